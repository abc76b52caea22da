"""Decides for a seat that software plays: the model if it can, else the house Keeper."""

from collections.abc import Callable
from dataclasses import dataclass

from gm.asides import Answer
from gm.history import By, PlayedMove
from gm.keeper.asking import Consultant, Unfinished
from gm.language import _
from gm.models.interface import Caller, ModelError
from gm.table import Change, Table
from gm.text import shortened, words
from rules.kernel.asks import Ask, Refusal
from rules.kernel.decision import Decision
from rules.kernel.shapes import Text

# Raise this when the same recorded calls would lead to different moves.
KEEPER_VERSION = 1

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


def decide_alone(table: Table, ask: Ask, seat: str) -> Decided:
    """With no model."""
    situation = table.situation(ask, seat)
    if table.arrangement.chair(seat).played_by == "bot":
        return Decided(table.keeper.bot(situation), "bot")
    return Decided(table.keeper.house(situation), "house")


async def decide(table: Table, ask: Ask, seat: str, caller: Caller | None, release: Release | None = None) -> Decided:
    if caller is None or table.arrangement.chair(seat).played_by == "bot":
        return decide_alone(table, ask, seat)
    situation = table.situation(ask, seat)
    try:
        decision = await table.keeper.consult(situation, Consultant(caller, release, table.arrangement.boundaries))
    except ModelError as error:
        house = decide_alone(table, ask, seat).decision
        shapes = [shape for option in situation.options if option.kind == house.kind for shape in option.shapes]
        text = next((shape for shape in shapes if isinstance(shape, Text)), None)
        if text and isinstance(error, Unfinished) and error.shown:
            # What was shown stands, and the house Keeper takes up the tale from there.
            whole = shortened(f"{error.shown} {house.args[text.name]}", text.longest)
            house = Decision(house.kind, house.args | {text.name: whole})
        return Decided(house, "house", error.reason)
    return Decided(decision, "model") if decision else decide_alone(table, ask, seat)


async def answer(
    table: Table, question: str, caller: Caller | None, release: Release | None = None, *, retelling: bool = False
) -> Answer:
    """Everyone hears the answer, so it is drawn from what a spectator may know."""
    view, boundaries = table.view(None), table.arrangement.boundaries

    remembered = _remembered(table, question)

    def house() -> str:
        text = remembered or table.keeper.house_answer(view, question)
        unwelcome = retelling or boundaries.line_crossed(text)
        return _("The Keeper lets that question pass.") if unwelcome else text

    try:
        consultant = Consultant(caller, release, boundaries, retelling) if caller and not remembered else None
        text = await table.keeper.consult_on(view, question, consultant) if consultant else None
        return Answer(text, "model") if text else Answer(house(), "house")
    except ModelError as error:
        shown = error.shown if isinstance(error, Unfinished) else ""
        return Answer(f"{shown} {house()}".strip(), "house", error.reason)


def _remembered(table: Table, question: str) -> str | None:
    """Someone or somewhere that only an earlier game of the campaign knows."""
    asked = f" {' '.join(words(question))} "
    named = [memory for memory in table.founding.memories if memory.kind in ("person", "place", "ending")]
    for memory in reversed(named):
        name = " ".join(words(memory.name)).removeprefix("the ")
        if name and f" {name} " in asked:
            here = " ".join(word for _label, text in table.guide.recap(table.view(None)).rows for word in words(text))
            return None if name in here else _("That was in an earlier tale: “{told}”", told=memory.text)
    return None
