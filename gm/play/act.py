"""Second step: works out what an intent does to a table as it stands now. It changes and stores nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from gm.base.errors import Conflict, Invalid
from gm.base.language import _, speaking
from gm.base.text import one_line
from gm.keeper.retelling import Stretch
from gm.keeper.withdrawing import withdrawal
from gm.kit.readings import Correction, Strike, Withdrawal
from gm.play.interpret import Intent
from gm.story.care import Care
from gm.story.events import ToldEvent
from gm.table import table_wording
from gm.table.asides import Aside, Asked, Guided, Returned, Talk, Wished
from gm.table.care import agreeing
from gm.table.corrections import correction
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.table import Table
from rules.kernel.asks import Refusal
from rules.kernel.shapes import Json

# Keeps a record within what `import` will read.
MOST_EVENTS_FOR_TALK = 10_000

_A_MATTER_OF_TIMING = ("not_started", "paused", "abandoned", "game_over", "ask_closed", "not_asked")


def sent_move(seat: str, ask: str, kind: str, args: Json) -> Intent:
    """A move from a form or a program needs no interpreting. Its line breaks and stray spaces are no fault."""
    tidied = {name: one_line(value) if isinstance(value, str) else value for name, value in args.items()}
    return Intent(seat, "move", PlayedMove(seat, ask, kind, tidied))


class History(Protocol):
    """Fetched only by the few intents that need it."""

    def shown(self) -> Sequence[ToldEvent]:
        """The table's events, as they are shown now."""

    def whole(self) -> Stretch: ...


def act(table: Table, intent: Intent, past: History) -> list[Change]:
    """Raises Conflict or Invalid."""
    now, changes = table.at(table.position), []
    with speaking(table.founding.language):
        if intent.ask is not None and not any(each.ask.id == intent.ask for each in table.put_to(intent.seat)):
            raise Conflict("ask_closed", _("That question has already been settled."))
        for step in _steps(now, intent, past):
            changes.append(_played(now, step) if isinstance(step, PlayedMove) else now.aside(step))
            now.position = changes[-1].position
    return changes


def _steps(table: Table, intent: Intent, past: History) -> Iterator[Aside | PlayedMove]:
    """Each is taken before the next is worked out."""
    deed, seat = intent.deed, intent.seat
    # A strike or a line does not count as coming back from a stand-in, which would tell who it was.
    if not isinstance(deed, Strike | Care) and table.playable and table.arrangement.chair(seat).stand_in:
        yield Returned(seat)
    match deed:
        case PlayedMove():
            yield from agreeing.catching_up(table)
            moved_on = intent.read_at != table.position.moment
            yield replace(deed, decided_at=intent.read_at) if moved_on and (deed.by != "person" or deed.line) else deed
            if intent.ruling and not moved_on:
                yield intent.ruling
        case Guided():
            yield deed
        case Withdrawal():
            yield withdrawal(table, seat, past.whole(), past_dice=deed.past_dice)
        case Asked() | Talk() | Wished():
            _check_words(table, deed.text)
            yield deed
        case Correction():
            _check_words(table, f"{deed.name} {deed.text}")
            yield correction(table.ledger(seat), seat, deed.text, deed.name, deed.gone)
        case Strike():
            yield from agreeing.striking_the_latest(table, past.shown(), deed.holding)
        case Care():
            yield from agreeing.agreeing(table, table.arrangement.care.joined(deed))


def _played(table: Table, played: PlayedMove) -> Change:
    crossed = table.line_crossed_by(played.move) if played.by == "person" else None
    change = crossed or table.work_out(played)
    if isinstance(change, Refusal):
        raise (Conflict if change.code in _A_MATTER_OF_TIMING else Invalid)(change.code, table_wording.refusal(change))
    return change


def _check_words(table: Table, text: str) -> None:
    if crossed := table.line_crossed(text):
        raise Invalid(crossed.code, table_wording.refusal(crossed))
    if table.position.seq >= MOST_EVENTS_FOR_TALK:
        message = _("This table has passed {n:,} events, and now takes only moves.", n=MOST_EVENTS_FOR_TALK)
        raise Conflict("table_full", message)
