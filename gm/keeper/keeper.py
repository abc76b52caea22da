"""Decides for a seat that software plays: the model if it can, else the house Keeper."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from gm.base import background
from gm.base.language import _
from gm.base.text import shortened
from gm.keeper import casting, chronicling, replying
from gm.keeper.briefing import asker_for, is_capable
from gm.keeper.notes import losses_in
from gm.kit.asking import Unfinished
from gm.kit.books import Person
from gm.models.interface import ModelCaller, ModelError
from gm.story.passages import Release
from gm.table.casting import is_casting
from gm.table.history import By, PlayedMove
from gm.table.position import Change
from gm.table.seasons import is_a_seasons
from gm.table.table import Table
from rules.kernel.asks import Ask, Refusal
from rules.kernel.chronicling import CHRONICLE
from rules.kernel.decision import Decision, Situation
from rules.kernel.ledger import Entry
from rules.kernel.seasons import THREAD
from rules.kernel.shapes import Text

# Raise this when the same recorded calls would lead to different moves.
KEEPER_VERSION = 5

T = TypeVar("T")


@dataclass(frozen=True)
class Decided:
    decision: Decision
    by: By
    fallback: str | None = None
    notes: tuple[Entry, ...] = ()

    def played(self, ask: Ask, seat: str) -> PlayedMove:
        kind, args = self.decision.kind, self.decision.args
        return PlayedMove(seat, ask.id, kind, args, self.by, self.fallback, notes=self.notes)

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
        return Decided(_at_any_game(table, situation) or table.keeper.bot(situation), "bot")
    if not is_a_seasons(ask) and (spoken := table.keeper.spoken_to(situation)):
        return Decided(_saying(situation, _evasion(table, spoken[0])), "house")
    return Decided(by_the_house(table, situation), "house")


def by_the_house(table: Table, situation: Situation[Any]) -> Decision:
    return _at_any_game(table, situation) or table.keeper.house(situation)


def _at_any_game(table: Table, situation: Situation[Any]) -> Decision | None:
    """Software settles an old thread, and leaves the season's other choices to people."""
    if is_casting(situation.ask):
        return casting.by_its_words(table, situation)
    if situation.ask.key == CHRONICLE:
        return chronicling.by_the_house(table)
    return Decision(situation.options[-(situation.ask.key != THREAD)].kind) if is_a_seasons(situation.ask) else None


async def decide(
    table: Table, ask: Ask, seat: str, caller: ModelCaller | None, release: Release | None = None
) -> Decided:
    by_rote = (is_a_seasons(ask) and ask.key != CHRONICLE) or table.game.has_orders(table.position.state, ask, seat)
    if caller is None or by_rote or table.arrangement.chair(seat).played_by == "bot":
        return await _thinking(table, ask, partial(decide_alone, table, ask, seat))
    situation = table.situation(ask, seat)
    if is_casting(ask):
        return await _cast(table, situation, caller)
    if ask.key == CHRONICLE:
        return await _chronicle(table, situation, caller)
    if not is_capable(caller) and (written := await _written_reply(table, situation, caller)):
        return Decided(written, "house")
    decided = await _decided(table, situation, caller, release)
    deed = "" if table.arrangement.narrated else table.keeper.deed_done(situation)
    return replace(decided, notes=await losses_in(deed, table, caller)) if deed else decided


async def _cast(table: Table, situation: Situation[Any], caller: ModelCaller) -> Decided:
    fallback = None
    try:
        asker = replace(asker_for(table, caller, None), story=None, ledger=()) if caller.has_model else None
        if asker and (decision := await casting.by_a_model(table, situation, asker)):
            return Decided(decision, "model")
    except ModelError as error:
        fallback = error.reason
    decision = await casting.by_its_meaning(table, situation, caller)
    return Decided(decision or by_the_house(table, situation), "house", fallback)


async def _chronicle(table: Table, situation: Situation[Any], caller: ModelCaller) -> Decided:
    try:
        written = is_capable(caller) and await chronicling.by_a_model(table, situation, asker_for(table, caller, None))
    except ModelError as error:
        return Decided(by_the_house(table, situation), "house", error.reason)
    return Decided(written, "model") if written else Decided(by_the_house(table, situation), "house")


async def _written_reply(table: Table, situation: Situation[Any], caller: ModelCaller) -> Decision | None:
    """If it is asked what someone answers. A small model is left to answer what no written line does."""
    if not (spoken := table.keeper.spoken_to(situation)):
        return None
    person, said = spoken
    subject = await replying.subject_of(said, table, caller)
    line = replying.unsaid(table, person, subject) if subject else None
    if line or not caller.has_model:
        return _saying(situation, line or _evasion(table, person))
    return None


def _evasion(table: Table, person: Person) -> str:
    return replying.unsaid(table, person, None) or _("I have nothing to say to that.")


def _saying(situation: Situation[Any], line: str) -> Decision:
    return Decision(situation.options[0].kind, {"text": line})


async def _decided(table: Table, situation: Situation[Any], caller: ModelCaller, release: Release | None) -> Decided:
    try:
        asker = asker_for(table, caller, release, situation.seat) if caller.has_model else None
        decision = await table.keeper.consult(situation, asker) if asker else None
    except ModelError as error:
        house = (await _with_the_encoders(table, situation, caller)).decision
        shapes = [shape for option in situation.options if option.kind == house.kind for shape in option.shapes]
        text = next((shape for shape in shapes if isinstance(shape, Text)), None)
        if text and isinstance(error, Unfinished) and error.shown:
            # What was shown stands, and the house Keeper takes up the tale from there.
            whole = shortened(f"{error.shown} {house.args[text.name]}", text.longest)
            house = Decision(house.kind, house.args | {text.name: whole})
        return Decided(house, "house", error.reason)
    return Decided(decision, "model") if decision else await _with_the_encoders(table, situation, caller)


async def _with_the_encoders(table: Table, situation: Situation[Any], caller: ModelCaller) -> Decided:
    house = partial(_thinking, table, situation.ask, partial(table.keeper.house, situation))
    try:
        return Decided(await table.keeper.consult_embedded(situation, caller) or await house(), "house")
    except ModelError as error:
        return Decided(await house(), "house", error.reason)


async def _thinking(table: Table, ask: Ask, choose: Callable[[], T]) -> T:
    return await background.on_a_thread(choose, lengthy=True) if ask.key in table.kit.searches else choose()
