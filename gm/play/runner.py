"""Runs a saved table for one process alone. Nothing is shown to anyone until it has been committed."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from gm.base.errors import Conflict
from gm.keeper.duties import Duty, next_duty, perform
from gm.keeper.keeper import Release
from gm.models.available import AvailableModels
from gm.models.budget import Limits
from gm.models.gateway import Judges
from gm.models.interface import Model
from gm.store.account import SavedAccount
from gm.story.events import ToldEvent
from gm.table.asides import Aside, Resumed, Returned, SeatTaken, Started
from gm.table.care import agreeing
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.redaction import without_struck
from gm.table.table import Table
from rules.kernel.asks import Move, Refusal

if TYPE_CHECKING:
    from gm.store.retrying import Retrying
    from gm.store.store import Store


class Runner:
    def __init__(
        self,
        table: Table,
        store: "Store",
        model: Model | None = None,
        limits: Limits | None = None,
        judges: Judges | None = None,
        retrying: "Retrying | None" = None,
    ) -> None:
        """With `patience` it waits out an outage, and `submit` and `note` cannot be called from a coroutine."""
        self._retrying = retrying
        self.table = table
        self.store = store
        self.models = AvailableModels.of(model, limits or Limits(), judges)

    def submit(self, move: Move) -> list[ToldEvent] | Refusal:
        """A person's move."""
        self.note(*agreeing.catching_up(self.table))
        change = self.table.work_out(PlayedMove(move.seat, move.ask, move.kind, move.args))
        return change if isinstance(change, Refusal) else self._commit(change)

    def note(self, *asides: Aside) -> list[ToldEvent]:
        return [event for aside in asides for event in self._commit(self.table.aside(aside))]

    def strike(self, holding: str = "") -> list[ToldEvent]:
        shown = without_struck(self.store.record(self.table.id).events)
        return self.note(*agreeing.striking_the_latest(self.table, shown, holding))

    def gather_everyone(self) -> None:
        """An imported table may have been left in its lobby, paused, or with players away."""
        self.note(*agreeing.catching_up(self.table))
        for chair in self.table.arrangement.chairs:
            if chair.open or chair.stand_in:
                self.note(SeatTaken(chair.seat, chair.name, chair.name) if chair.open else Returned(chair.seat))
        if self.table.status in ("lobby", "paused"):
            self.note(Started() if self.table.status == "lobby" else Resumed())

    def owed(self) -> Duty | None:
        return next_duty(self.table)

    async def perform(self, duty: Duty, release: Release | None = None) -> list[ToldEvent]:
        account = SavedAccount(self.store, self.table.id)
        caller = self.models.caller(self._retrying.for_account(account) if self._retrying else account)
        past = partial(self.store.stretch, self.table)
        change = (await perform(self.table, duty, caller, past, release)).change(self.table)
        assert change, "nothing else moves this table"
        return await self._commit_patiently(change, self._retrying) if self._retrying else self._commit(change)

    def _commit(self, change: Change) -> list[ToldEvent]:
        if self._retrying:
            return asyncio.run(self._commit_patiently(change, self._retrying))
        self.store.commit(self.table, change)
        self.table.position = change.position
        return change.events

    async def _commit_patiently(self, change: Change, retrying: "Retrying") -> list[ToldEvent]:
        async def attempt() -> None:
            try:
                self.store.commit(self.table, change)
            except Conflict:
                # An earlier attempt may have been committed as the connection went.
                if self.store.load(self.table.id).position != change.position:
                    raise

        await retrying.insist(attempt)
        self.table.position = change.position
        return change.events
