"""First step: works out what a typed line means. It may think or call a model, and holds no lock."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from gm.base.background import on_a_thread
from gm.base.language import _, speaking
from gm.base.text import folded, one_line, shortened
from gm.keeper import early_ruling
from gm.keeper.briefing import is_capable, story_of
from gm.keeper.duties import ToPlay, decided_move
from gm.kit.readings import (
    Command,
    Correction,
    Question,
    Reply,
    Speech,
    Strike,
    UnfinishedLine,
    Wish,
    Withdrawal,
)
from gm.models.caller import DecisionCaller, or_by_its_fallback
from gm.models.interface import Request
from gm.reading import from_the_state
from gm.reading.by_model import as_a_deed
from gm.reading.candidates import card_spent
from gm.reading.listening import Listening
from gm.reading.looking_back import asks_about_earlier_games
from gm.reading.lookups import look_up, look_up_while_waiting
from gm.reading.reader import LONGEST_QUESTION, Heard, hear
from gm.story.care import Care
from gm.story.display import Shown
from gm.table import campaign_sheet, table_status, table_wording
from gm.table.asides import Asked, Guided, Talk, Wished
from gm.table.care.explaining import explained
from gm.table.history import Moment, PlayedMove
from gm.table.levers import is_a_levers
from gm.table.table import Table
from rules.kernel.asks import Move
from rules.kernel.decision import Situation
from rules.kernel.shapes import One

ReadAs = Literal["move", "question", "talk", "ambiguous", "unreadable", "illegal"]
Deed = PlayedMove | Asked | Guided | Talk | Wished | Correction | Strike | Care | Withdrawal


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
    # The Keeper's ruling on the deed, if it came with the reading.
    ruling: PlayedMove | None = None
    # The reply is to be what has just happened, which only the store knows.
    looks_back: bool = False
    # They are leaving, which only a terminal can do for them.
    quits: bool = False

    @property
    def queries(self) -> bool:
        """Its reply asks whether to play a guess."""
        return self.unfinished is not None and self.unfinished.needs == "confirmation"


async def interpret(typed: Typed, caller: DecisionCaller | None) -> Intent:
    return await or_by_its_fallback(caller, partial(_interpreted, typed))


def listening(typed: Typed) -> list[Listening]:
    table, seat = typed.table, typed.seat
    open_asks = [each for each in table.put_to(seat, typed.hints_given) if typed.ask in (None, each.ask.id)]
    asks = [Listening(table, seat, each, typed.unfinished) for each in open_asks]
    # Free words are read against the first, and a lever is never pulled by a guess.
    guessed = open_asks and not (is_a_levers(first := open_asks[0].ask) or first.key in table.grammar.never_guessed)
    return asks if guessed else [Listening(table, seat), *asks]


async def _interpreted(typed: Typed, caller: DecisionCaller | None) -> Intent:
    table = typed.table
    with speaking(table.founding.language):
        story = story_of(table) if is_capable(caller) and table.arrangement.started else None
        heard = await hear(listening(typed), typed.text, caller, partial(ruling_wanted, caller), story)
        intent = await _intent(heard, one_line(typed.text), caller)
        if heard.fallback and isinstance(intent.reply, str):
            intent = replace(intent, reply=f"{intent.reply} ({table_wording.fallback(heard.fallback)})".strip())
    return replace(intent, ask=typed.ask, read_at=table.position.moment)


async def ruling_wanted(caller: DecisionCaller | None, at: Listening, line: str) -> Request | None:
    deed = as_a_deed(at, line)
    question = await early_ruling.question_about(at.table, deed) if deed and caller and not caller.small else None
    return question if question and caller and await caller.model_judges() else None


async def _intent(heard: Heard, line: str, caller: DecisionCaller | None) -> Intent:
    reading, at, table, seat = heard.reading, heard.at, heard.at.table, heard.at.seat
    has_model = caller is not None and caller.has_model
    looks_back = isinstance(reading, Question) or reading in (Command("recap"), Command("happened"))
    earlier = campaign_sheet.earlier_games(table) if looks_back and table.arrangement.started else None
    is_asked = earlier is not None and await on_a_thread(partial(asks_about_earlier_games, line))
    if earlier and is_asked:
        return Intent(seat, "question", reply=earlier)
    match reading:
        case Move():
            return await _move(heard, PlayedMove(seat, reading.ask, reading.kind, reading.args), line, caller)
        case Command(name="stand_in") if at.situation:
            standing_in = replace(caller, calls=[]) if caller else None
            return Intent(seat, "move", await decided_move(table, ToPlay(at.turn.ask, seat), standing_in))
        case Command():
            return await _command(table, seat, reading, at.situation)
        case Question() | Speech() | Wish() if not table.arrangement.started:
            # There is no story yet, so it is for the other people.
            return Intent(seat, "talk", _talk(table, seat, reading.text), table_status.waiting(table))
        case Question() | Speech() | Wish() if table.arrangement.phase == "abandoned":
            return Intent(seat, "illegal", reply=table_status.waiting(table))
        case Question():
            known = await on_a_thread(partial(from_the_state.answer, at, reading, has_model=has_model))
            return Intent(seat, "question", None if known else Asked(seat, reading.text), known)
        case Speech():
            return Intent(seat, "question", Asked(seat, reading.text, spoken=True))
        case Wish():
            cannot = _(
                "The house Keeper reads from written cards, so it has one style. "
                "To leave a subject out, type line: or veil: and its name."
            )
            return Intent(
                seat,
                "talk",
                Wished(seat, reading.text),
                _("The Keeper will tell it that way.") if has_model else cannot,
            )
        case Withdrawal():
            return Intent(seat, "talk", reading, _("Done."))
        case Correction():
            return Intent(seat, "talk", reading, _("The ledger is corrected. A correction earns no bonus."))
        case Strike():
            return Intent(seat, "talk", reading, _("That passage is struck, and nobody is told by whom."))
        case Care():
            meanings = await on_a_thread(partial(explained, reading, table))
            return Intent(seat, "talk", reading, " ".join(each.text for each in meanings))
        case Reply():
            text = reading.text or _("There was nothing to read in that.")
            return Intent(seat, reading.read_as, _talk(table, seat, reading.passed_on), text, unfinished=reading.draft)


async def _move(heard: Heard, played: PlayedMove, line: str, caller: DecisionCaller | None) -> Intent:
    at, ruling = heard.at, None
    if not at.situation or played.ask != at.turn.ask.id:
        return Intent(at.seat, "move", played)
    # A replay could not know what was left hanging, so such a reading is kept only as a call.
    if heard.by_model and caller and not at.pending:
        played = replace(played, calls=tuple(caller.calls), line=line)
        deed = as_a_deed(at, line)
        if deed and (deed.kind, _told(deed)) == (played.kind, _told(played)):
            ruling = await early_ruling.ruling_on(at.table, played, early_ruling.RulingGiven(caller.last_answer))
        ruling = (
            replace(ruling, calls=played.calls[-1:]) if ruling and not _tells_of_the_hand(at, played, ruling) else None
        )
    card = "" if heard.exact or at.pending else card_spent(at, played.move)
    spent = _("That spends “{card}”. To pick a card yourself, start with its number.", card=card) if card else ""
    return Intent(at.seat, "move", played, spent, ruling=ruling)


def _told(played: PlayedMove) -> list[object]:
    """A card is only a spark, and makes no difference to a ruling."""
    return [value for name, value in played.args.items() if name != "card"]


def _tells_of_the_hand(at: Listening, played: PlayedMove, ruling: PlayedMove) -> bool:
    """The model had the player's options in view, and a ruling is for everyone."""
    shapes = (shape for option in at.turn.options for shape in option.shapes if isinstance(shape, One))
    unplayed = [c.title for shape in shapes for c in shape.choices if c.title and c.value not in played.args.values()]
    return any(folded(title) in folded(str(ruling.args)) for title in unplayed)


async def _command(table: Table, seat: str, command: Command, situation: Situation[Any] | None) -> Intent:
    name = command.name
    if name == "quit":
        leaving = _("Every move is saved, so leave whenever you like. Your seat will be here.")
        return Intent(seat, "talk", reply=leaving, quits=True)
    if name == "happened":
        return Intent(seat, "question", looks_back=True)
    if name == "stand_in":
        return Intent(seat, "illegal", reply=table_status.waiting(table))
    if name == "guide":
        return _guide(table, seat)
    assert name != "undo"
    if situation is None:
        found = look_up_while_waiting(table, seat, name)
    elif name == "hint" and situation.ask.key in table.kit.searches:
        found = await on_a_thread(partial(look_up, table, situation, name), lengthy=True)
    else:
        found = look_up(table, situation, name)
    return Intent(seat, "question", reply=found, is_a_hint=name == "hint")


def _guide(table: Table, seat: str) -> Intent:
    if not table.guide.teaches:
        return Intent(seat, "question", reply=_("This game needs no guide. Type hint for an idea, or rules."))
    on = seat not in table.arrangement.guided
    said = _("The guide is on. Type guide again to stop it.") if on else _("The guide is off.")
    return Intent(seat, "talk", Guided(seat, on), said)


def _talk(table: Table, seat: str, text: str) -> Talk | None:
    """Table talk is for the other people, and is no part of the story."""
    if not text or sum(chair.played_by == "person" for chair in table.arrangement.chairs) < 2:
        return None
    return Talk(seat, shortened(text, LONGEST_QUESTION))
