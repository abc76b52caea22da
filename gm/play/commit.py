"""Third step: carries an intent out on a table whose row is locked, in the caller's transaction."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from gm.base import background
from gm.base.errors import Conflict
from gm.base.language import _, speaking, spoken
from gm.keeper.retelling import Stretch
from gm.kit.readings import Withdrawal
from gm.play.act import act
from gm.play.interpret import Intent, Typed
from gm.play.open_table import OpenTable
from gm.reading.looking_back import digest
from gm.store import history
from gm.store.store import Store
from gm.story.care import Care
from gm.story.events import ToldEvent
from gm.table.asides import Asked

T = TypeVar("T")


def typed_at(opened: OpenTable, seat: str, text: str, ask: str | None = None) -> Typed:
    """All that interpreting a line needs, so that the transaction can end before that begins."""
    table, hosting = opened.table, opened.hosting
    return Typed(table.at(table.position), seat, text, ask, hosting.unfinished.get(seat), hosting.hints.get(seat, 0))


def commit(opened: OpenTable, intent: Intent) -> Intent:
    """Returns the intent as it turned out. The caller saves the table."""
    table, hosting, seat = opened.table, opened.hosting, intent.seat
    if isinstance(intent.deed, Care) and table.status == "lobby":
        hosting.unannounced = hosting.unannounced.joined(intent.deed)
        return intent
    if isinstance(intent.deed, Asked) and any(asker == seat for asker, _text in table.arrangement.unanswered):
        with speaking(table.founding.language):
            return Intent(seat, "illegal", reply=_("The Keeper is still answering your last question."))
    if intent.looks_back:
        with speaking(table.founding.language):
            missed = digest(history.since_a_person_moved(opened.db, table.id, seat), seat)
            return replace(intent, reply=missed if missed.rows else _("Nothing has happened yet."))
    try:
        changes = act(table, intent, _SavedHistory(opened))
    except Conflict as refused:
        if not isinstance(intent.deed, Withdrawal):
            raise
        return Intent(seat, "illegal", reply=str(refused))
    for change in changes:
        opened.take(change)
    # A query outlasts only a question, so that a later yes cannot answer it. A picked card waits for a move.
    left = hosting.unfinished.get(seat)
    if left and (intent.read_as == "move" or (left.needs != "words" and intent.read_as != "question")):
        del hosting.unfinished[seat]
    hosting.unfinished |= {seat: intent.unfinished} if intent.unfinished else {}
    hosting.hints |= {seat: hosting.hints.get(seat, 0) + 1} if intent.is_a_hint else {}
    return intent


class _SavedHistory(NamedTuple):
    opened: OpenTable

    def shown(self) -> list[ToldEvent]:
        return shown_so_far(self.opened)

    def whole(self) -> Stretch:
        db, table_id = self.opened.db, self.opened.table.id
        return Stretch(history.moves(db, table_id), history.told(db, table_id))


def shown_so_far(opened: OpenTable) -> list[ToldEvent]:
    return [shown for _first, shown in history.between(opened.db, opened.table.id, 0, opened.saved.seq)]


async def write(store: Store, work: Callable[[Connection], T], *, brief: bool = False) -> T:
    """One transaction. If it needs something slow worked out, it is undone, and run again once that is known."""
    known: dict[Hashable, Any] = {}
    language = spoken()

    def attempt(db: Connection) -> T:
        # It may take up its table's language, which must not stay with the thread.
        with background.knowing(known), speaking(language):
            return work(db)

    while True:
        try:
            return await store.write(attempt, brief=brief)
        except background.NotYet as needed:
            known[needed.key] = await background.on_a_thread(needed.search, lengthy=True)
