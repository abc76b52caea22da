"""First step: works out what a typed line means. It may think or call a model, and holds no lock."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from gm.base.background import on_a_thread
from gm.base.language import _, speaking
from gm.base.text import one_line, shortened
from gm.keeper.duties import ToPlay, decided_move
from gm.kit.readings import Command, Correction, Question, Reading, Reply, Strike, UnfinishedLine
from gm.models.gateway import DecisionCaller
from gm.reading.lookups import look_up, look_up_while_waiting
from gm.reading.reader import LONGEST_QUESTION, read, read_while_waiting
from gm.story.care import Care
from gm.story.display import Shown
from gm.table import table_status
from gm.table.asides import Asked, Talk
from gm.table.care.explaining import explained
from gm.table.history import Moment, PlayedMove
from gm.table.table import Table
from rules.kernel.asks import Move
from rules.kernel.decision import Situation

ReadAs = Literal["move", "question", "talk", "ambiguous", "unreadable", "illegal"]
Deed = PlayedMove | Asked | Talk | Correction | Strike | Care


@dataclass(frozen=True)
class Typed:
    """A line, with the table as it stood when the line arrived."""

    table: Table
    seat: str
    text: str
    # The ask that it must answer, if its sender named one.
    ask: str | None = None
    unfinished: UnfinishedLine | None = None
    hints_given: int = 0


@dataclass(frozen=True)
class Intent:
    seat: str
    read_as: ReadAs
    # What is to happen at the table, if anything.
    deed: Deed | None = None
    # What the player alone is told.
    reply: Shown = ""
    ask: str | None = None
    read_at: Moment | None = None
    unfinished: UnfinishedLine | None = None
    is_a_hint: bool = False
    # They are leaving, which only a terminal can do for them.
    quits: bool = False


async def interpret(typed: Typed, caller: DecisionCaller | None) -> Intent:
    with speaking(typed.table.founding.language):
        reading, situation = _read(typed)
        intent = await _intent(typed, reading, situation, caller)
    return replace(intent, ask=typed.ask, read_at=typed.table.position.moment)


def _read(typed: Typed) -> tuple[Reading, Situation[Any] | None]:
    """A line that is no answer to the required ask may still be one to an optional ask."""
    table = typed.table
    situations = [each for each in table.put_to(typed.seat, typed.hints_given) if typed.ask in (None, each.ask.id)]
    if not situations:
        return read_while_waiting(typed.text, table_status.waiting(table)), None
    readings = [(read(table, each, typed.text, typed.unfinished), each) for each in situations]
    if not situations[0].ask.required and not isinstance(readings[0][0], Move):
        readings.insert(0, (read_while_waiting(typed.text, table_status.waiting(table)), situations[0]))
    return next((pair for pair in readings if isinstance(pair[0], Move)), readings[0])


async def _intent(
    typed: Typed, reading: Reading, situation: Situation[Any] | None, caller: DecisionCaller | None
) -> Intent:
    table, seat = typed.table, typed.seat
    match reading:
        case Move():
            return Intent(seat, "move", PlayedMove(seat, reading.ask, reading.kind, reading.args))
        case Command(name="stand_in") if situation:
            return Intent(seat, "move", await decided_move(table, ToPlay(situation.ask, seat), caller))
        case Command():
            return await _command(table, seat, reading, situation)
        case Question():
            return _question(table, seat, reading.text)
        case Correction():
            return Intent(seat, "talk", reading, _("The ledger is corrected. A correction earns no bonus."))
        case Strike():
            return Intent(seat, "talk", reading, _("That passage is struck, and nobody is told by whom."))
        case Care():
            meanings = await on_a_thread(partial(explained, reading, table))
            return Intent(seat, "talk", reading, " ".join(each.text for each in meanings))
        case Reply():
            talk = _talk(table, seat, typed.text) if reading.read_as == "talk" else None
            text = reading.text or _("There was nothing to read in that.")
            return Intent(seat, reading.read_as, talk, text, unfinished=reading.draft)


async def _command(table: Table, seat: str, command: Command, situation: Situation[Any] | None) -> Intent:
    name = command.name
    if name == "quit":
        leaving = _("Every move is saved, so leave whenever you like. Your seat will be here.")
        return Intent(seat, "talk", reply=leaving, quits=True)
    if name == "stand_in":
        return Intent(seat, "illegal", reply=table_status.waiting(table))
    if situation is None:
        found = look_up_while_waiting(table, seat, name)
    elif name == "hint" and situation.ask.key in table.kit.searches:
        found = await on_a_thread(partial(look_up, table, situation, name))
    else:
        found = look_up(table, situation, name)
    return Intent(seat, "question", reply=found, is_a_hint=name == "hint")


def _question(table: Table, seat: str, text: str) -> Intent:
    if not table.arrangement.started:
        # There is no story yet to ask about, so it is for the other people.
        return Intent(seat, "talk", _talk(table, seat, text), table_status.waiting(table))
    if table.arrangement.phase == "abandoned":
        return Intent(seat, "illegal", reply=table_status.waiting(table))
    return Intent(seat, "question", Asked(seat, text))


def _talk(table: Table, seat: str, text: str) -> Talk | None:
    """Table talk is for the other people, and no model hears it."""
    if sum(chair.played_by == "person" for chair in table.arrangement.chairs) < 2:
        return None
    return Talk(seat, shortened(one_line(text).removeprefix("//").strip(), LONGEST_QUESTION))
