"""Runs a saved table. Nothing is shown to anyone until it has been committed."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gm.history import Asked, PlayedMove, ToldEvent
from gm.keeper import keeper
from gm.keeper.keeper import Release
from gm.models.gateway import Gateway, Limits
from gm.models.interface import Model
from gm.table import Change, Table
from rules.kernel.asks import Ask, Move, Refusal

if TYPE_CHECKING:
    from gm.store.store import Store


class Runner:
    def __init__(self, table: Table, store: "Store", model: Model | None = None, limits: Limits | None = None) -> None:
        self.table = table
        self.store = store
        self.gateway = None
        if model:
            self.gateway = Gateway(model, limits or Limits(), partial(store.add_call, table.id), store.calls(table.id))

    def submit(self, move: Move) -> list[ToldEvent] | Refusal:
        """A person's move."""
        change = self.table.work_out(PlayedMove(move.seat, move.ask, move.kind, move.args))
        return change if isinstance(change, Refusal) else self._commit(change)

    async def play_for(self, ask: Ask, seat: str, release: Release | None = None) -> list[ToldEvent]:
        """The Keeper or a bot answers for a seat: its own, or a person's as a stand-in."""
        errand = self.gateway.errand() if self.gateway else None
        decided = await keeper.decide(self.table, ask, seat, errand, release)
        return self._commit(decided.work_out(self.table, ask, seat, tuple(errand.calls) if errand else ()))

    def put_question(self, seat: str, question: str) -> list[ToldEvent]:
        """Questions and answers are kept with the story, and change nothing in the game."""
        return self._commit(self.table.aside(Asked(seat, question)))

    async def answer(self, question: str, release: Release | None = None) -> list[ToldEvent]:
        errand = self.gateway.errand() if self.gateway else None
        answered = await keeper.answer(self.table, question, errand, release)
        return self._commit(self.table.aside(replace(answered, calls=tuple(errand.calls) if errand else ())))

    def _commit(self, change: Change) -> list[ToldEvent]:
        self.store.commit(self.table, change)
        self.table.position = change.position
        return change.events
