"""What a player types at a served table, in their turn or out of it."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeVar

from gm.base import background
from gm.base.errors import Conflict
from gm.base.language import _, speaking
from gm.base.text import one_line, shortened
from gm.keeper.keeper import decide_alone
from gm.kit.readings import Command, Correction, Question, Reading, Reply, Strike
from gm.play.open_table import OpenTable
from gm.reading.lookups import look_up, look_up_while_waiting
from gm.reading.reader import LONGEST_QUESTION, read, read_while_waiting
from gm.server import caring, feed, playing, schemas, showing
from gm.server.context import RequestContext
from gm.story import markdown
from gm.story.care import Care
from gm.story.display import Passage, Sheet, Shown
from gm.table import table_status
from gm.table.asides import Asked, Talk
from gm.table.care.explaining import explained
from gm.table.corrections import correction
from gm.table.history import PlayedMove
from gm.table.table import Table
from rules.kernel.asks import Move
from rules.kernel.decision import Situation

T = TypeVar("T")
ReadAs = Literal["move", "question", "talk", "ambiguous", "unreadable", "illegal"]


def hear(context: RequestContext, table_id: str, text: str, ask_id: str | None) -> schemas.Heard:
    """The reply to a question for the Keeper is left empty: see `awaits_answer`."""
    opened, access = context.table(table_id, "play")
    assert access.seat
    with speaking(opened.table.founding.language):
        read_as, said = Hearing(opened, access.seat).hear(text, ask_id)
        reply = markdown.shown(said)
        changed = feed.saved_changes(context, opened, access)
    note = showing.sheet(said) if isinstance(said, Sheet) else (said or None) if isinstance(said, str) else None
    reply = reply or (as_reply(changed.events) if read_as == "move" else "")
    return schemas.Heard(**dict(changed), read_as=read_as, reply=reply, note=note)


def awaits_answer(heard: schemas.Heard) -> bool:
    return heard.read_as == "question" and not heard.reply


def answer_will_follow(context: RequestContext, table_id: str) -> str:
    with speaking(context.table(table_id, "play")[0].table.founding.language):
        return _("The Keeper's answer will follow in the table's events.")


def as_reply(events: list[schemas.Event]) -> str:
    passages = [Passage(event.tone, event.text) for event in events if event.tone != "bookkeeping"]
    return "\n\n".join(block for passage in passages for block in markdown.passage_blocks(passage)) or _("Done.")


class Hearing:
    def __init__(self, opened: OpenTable, seat: str) -> None:
        self.opened = opened
        self.table = opened.table
        self.seat = seat

    def hear(self, text: str, ask_id: str | None) -> tuple[ReadAs, Shown]:
        reading, situation = self._read(text, ask_id)
        # Neither counts as coming back from a stand-in, which would tell who it was.
        if isinstance(reading, Strike):
            caring.strike(self.opened, reading.holding)
            return "talk", _("That passage is struck, and nobody is told by whom.")
        if isinstance(reading, Care):
            caring.add(self.opened, reading, just_arrived=self.table.status == "lobby")
            return "talk", " ".join(each.text for each in explained(reading, self.table))
        playing.welcome_back(self.opened, self.seat)
        match reading:
            case Move():
                playing.play(self.opened, PlayedMove(reading.seat, reading.ask, reading.kind, reading.args))
                return "move", ""
            case Question():
                return self._put(reading.text)
            case Correction():
                playing.check_words(self.opened, f"{reading.name} {reading.text}")
                self.opened.note(correction(self.table.ledger(self.seat), self.seat, reading.text, reading.name))
                return "talk", _("The ledger is corrected. A correction earns no bonus.")
            case Command():
                return self._obey(reading, situation)
            case Reply():
                if reading.draft:
                    self.opened.hosting.unfinished[self.seat] = reading.draft
                if reading.read_as == "talk":
                    self._pass_on(text)
                return reading.read_as, reading.text or _("There was nothing to read in that.")

    def _read(self, text: str, ask_id: str | None) -> tuple[Reading, Situation[Any] | None]:
        """A line that is no answer to the required ask may still be one to an optional ask."""
        table, hosting = self.table, self.opened.hosting
        put = table.put_to(self.seat, hosting.hints.get(self.seat, 0))
        situations = [each for each in put if ask_id in (None, each.ask.id)]
        if ask_id is not None and not situations:
            raise Conflict("ask_closed", _("That question has already been settled."))
        if not situations or not text.strip():
            return read_while_waiting(text, table_status.waiting(table)), None
        readings = [(read(table, each, text, hosting.unfinished.get(self.seat)), each) for each in situations]
        if not situations[0].ask.required and not isinstance(readings[0][0], Move):
            readings.insert(0, (read_while_waiting(text, table_status.waiting(table)), situations[0]))
        return next((pair for pair in readings if isinstance(pair[0], Move)), readings[0])

    def _put(self, question: str) -> tuple[ReadAs, Shown]:
        now = self.table.arrangement
        if not now.started:
            # There is no story yet to ask about, so it is for the other people.
            self._pass_on(question)
            return "talk", table_status.waiting(self.table)
        if now.phase == "abandoned":
            return "illegal", table_status.waiting(self.table)
        if any(seat == self.seat for seat, _question in now.unanswered):
            return "illegal", _("The Keeper is still answering your last question.")
        playing.check_words(self.opened, question)
        self.opened.note(Asked(self.seat, question))
        return "question", ""

    def _obey(self, command: Command, situation: Situation[Any] | None) -> tuple[ReadAs, Shown]:
        table, name = self.table, command.name
        if name == "quit":
            return "talk", _("Every move is saved, so leave whenever you like. Your seat will be here.")
        if name == "stand_in":
            if situation is None:
                return "illegal", table_status.waiting(table)
            ask = situation.ask
            decided = self._searching(name, situation, lambda now: decide_alone(now, ask, self.seat))
            playing.play(self.opened, decided.played(ask, self.seat))
            return "move", ""
        if name == "hint":
            self.opened.hosting.hints[self.seat] = self.opened.hosting.hints.get(self.seat, 0) + 1
        if situation is None:
            return "question", look_up_while_waiting(table, self.seat, name)
        if name == "hint":
            return "question", self._searching(name, situation, lambda now: look_up(now, situation, name))
        return "question", look_up(table, situation, name)

    def _searching(self, command: str, situation: Situation[Any], find: Callable[[Table], T]) -> T:
        table = self.table
        if situation.ask.key not in table.kit.searches:
            return find(table)
        key = command, table.position.step, situation.ask.id, self.seat
        return background.beforehand(key, partial(find, table.at(table.position)))

    def _pass_on(self, text: str) -> None:
        """Table talk is for the other people, and no model hears it."""
        if sum(chair.played_by == "person" for chair in self.table.arrangement.chairs) > 1:
            playing.check_words(self.opened, text)
            self.opened.note(Talk(self.seat, shortened(one_line(text).removeprefix("//").strip(), LONGEST_QUESTION)))
