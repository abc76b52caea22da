"""Decides for a seat that software plays: the model if it can, else the house Keeper."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from gm.base import background
from gm.base.language import _, foreign_name
from gm.base.text import shortened
from gm.keeper import replying
from gm.kit.asking import Asker, Unfinished
from gm.kit.books import Books, Topic
from gm.kit.commands import asks_what_it_does, command_help
from gm.kit.phrasing import capital
from gm.models.interface import ModelCaller, ModelError
from gm.story.ledger.entries import named_in
from gm.table.asides import Answer
from gm.table.history import By, PlayedMove
from gm.table.position import Change
from gm.table.table import Table
from prompts.render import Style
from rules.kernel.asks import Ask, Refusal
from rules.kernel.decision import Decision, Situation
from rules.kernel.ledger import Entry
from rules.kernel.shapes import Text

# Raise this when the same recorded calls would lead to different moves.
KEEPER_VERSION = 4

T = TypeVar("T")
Release = Callable[[str], None]


@dataclass(frozen=True)
class Decided:
    decision: Decision
    by: By
    fallback: str | None = None

    def played(self, ask: Ask, seat: str) -> PlayedMove:
        return PlayedMove(seat, ask.id, self.decision.kind, self.decision.args, self.by, self.fallback)

    def work_out(self, table: Table, ask: Ask, seat: str) -> Change:
        """Software chooses among the options offered, so a refusal here is our own bug."""
        change = table.work_out(self.played(ask, seat))
        if isinstance(change, Refusal):
            raise RuntimeError(f"{self.by} made an illegal move at '{ask.key}': {change}")
        return change


def asker_for(
    table: Table, caller: ModelCaller, release: Release | None, ledger: tuple[Entry, ...], *, gently: bool = False
) -> Asker:
    now = table.arrangement
    style = Style(foreign_name(table.founding.language), table.founding.manner, now.voice, now.wishes)
    return Asker(caller, release, table.arrangement.boundaries, gently, ledger, style)


def decide_alone(table: Table, ask: Ask, seat: str) -> Decided:
    """With no model."""
    situation = table.situation(ask, seat)
    if table.arrangement.chair(seat).played_by == "bot":
        return Decided(table.keeper.bot(situation), "bot")
    return Decided(table.keeper.house(situation), "house")


async def decide(
    table: Table, ask: Ask, seat: str, caller: ModelCaller | None, release: Release | None = None
) -> Decided:
    if caller is None or table.arrangement.chair(seat).played_by == "bot":
        return await _thinking(table, ask, partial(decide_alone, table, ask, seat))
    situation = table.situation(ask, seat)
    asker = asker_for(table, caller, release, situation.ledger)
    try:
        decision = await table.keeper.consult(situation, asker) if caller.has_model else None
    except ModelError as error:
        house = (await _by_the_house(table, situation, caller)).decision
        shapes = [shape for option in situation.options if option.kind == house.kind for shape in option.shapes]
        text = next((shape for shape in shapes if isinstance(shape, Text)), None)
        if text and isinstance(error, Unfinished) and error.shown:
            # What was shown stands, and the house Keeper takes up the tale from there.
            whole = shortened(f"{error.shown} {house.args[text.name]}", text.longest)
            house = Decision(house.kind, house.args | {text.name: whole})
        return Decided(house, "house", error.reason)
    return Decided(decision, "model") if decision else await _by_the_house(table, situation, caller)


async def _by_the_house(table: Table, situation: Situation[Any], caller: ModelCaller) -> Decided:
    house = partial(_thinking, table, situation.ask, partial(table.keeper.house, situation))
    try:
        return Decided(await table.keeper.consult_embedded(situation, caller) or await house(), "house")
    except ModelError as error:
        return Decided(await house(), "house", error.reason)


async def _thinking(table: Table, ask: Ask, choose: Callable[[], T]) -> T:
    return await background.on_a_thread(choose) if ask.key in table.kit.searches else choose()


async def answer(
    table: Table,
    question: str,
    caller: ModelCaller | None,
    release: Release | None = None,
    *,
    retelling: bool = False,
    speaker: str | None = None,
) -> Answer:
    """Everyone hears the answer, so it is drawn from what a spectator may know.

    With a `speaker`, the question is what that seat said to someone in the story.
    """
    view, boundaries = table.view(None), table.arrangement.boundaries

    remembered = _remembered(table, question)

    def house() -> str:
        text = remembered or (replying.by_the_house if speaker else Books.answer)(books_of(table), question)
        unwelcome = retelling or boundaries.line_crossed(text)
        return _("The Keeper lets that question pass.") if unwelcome else text

    try:
        asker = (
            asker_for(table, caller, release, table.ledger(None), gently=retelling)
            if caller and caller.has_model and not remembered
            else None
        )
        if asker and speaker:
            text: str | None = await replying.by_a_model(table, speaker, question, asker)
        else:
            text = await table.keeper.consult_on(view, question, asker) if asker else None
        return Answer(text, "model") if text else Answer(house(), "house")
    except ModelError as error:
        shown = error.shown if isinstance(error, Unfinished) else ""
        return Answer(f"{shown} {house()}".strip(), "house", error.reason)


def books_of(table: Table) -> Books:
    """A game that keeps no books is answered for from its sheet of rules."""
    books = table.keeper.books(table.view(None))
    if books == Books():
        books = Books(otherwise=" ".join(text for _title, text in table.guide.rules().rows))
    commands = [
        Topic(row.typed, f"{row.typed}: {row.meaning}.", (row.typed.split()[0],), needs=asks_what_it_does())
        for row in reversed(command_help())
    ]
    return replace(books, rules=[*commands, *books.rules])


def _remembered(table: Table, question: str) -> str | None:
    """What is gone, was corrected, or is known only from an earlier game. A model would make up something else."""
    entry = next(iter(named_in(table.ledger(None), question)), None)
    if entry and entry.gone:
        return _("{name}: gone for good. “{told}”", name=capital(entry.name), told=entry.text)
    if entry and entry.corrected:
        return _("The ledger was corrected on that: “{told}”", told=entry.text)
    earlier = entry and any(memory.text == entry.text for memory in table.founding.memories)
    if entry and earlier and not any(entry.name in text for _label, text in table.guide.recap(table.view(None)).rows):
        return _("That was in an earlier tale: “{told}”", told=entry.text)
    return None
