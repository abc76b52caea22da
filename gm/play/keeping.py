"""Does all that software owes a table, one duty at a time, until the table waits for a person."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row

from gm.keeper.duties import Done, Duty, next_duty, perform
from gm.keeper.keeper import Release
from gm.models.available import AvailableModels
from gm.models.budget import Account
from gm.play.open_table import OpenTable
from gm.store import signals, tables
from gm.store.account import SavedAccount
from gm.store.retrying import Retrying
from gm.store.store import Store
from gm.table.table import Table


class Owed(NamedTuple):
    table: Table
    owner: str | None
    duty: Duty | None


class Keeping:
    """As it stands, for a process that has the table to itself and shows nothing. A frontend overrides the rest."""

    def __init__(self, store: Store, table_id: str, models: AvailableModels, retrying: Retrying) -> None:
        self.store = store
        self.table_id = table_id
        self._models = models
        self._retrying = retrying

    async def run(self) -> None:
        done: Done | None = None
        while owed := await self._retrying.insist(partial(self.store.write, partial(self._settle, done), brief=True)):
            await self.settled(owed.table)
            if owed.duty is None:
                return
            account = self._retrying.for_account(SavedAccount(self.store, self.table_id, owed.owner))
            caller, past = self._models.caller(self.counted(account)), partial(self.store.stretch, owed.table)
            async with self.working(owed.table, owed.duty) as release:
                done = await perform(owed.table, owed.duty, caller, past, release)

    def holds(self, row: Row[Any]) -> bool:
        return True

    def next_duty(self, table: Table) -> Duty | None:
        return next_duty(table)

    def counted(self, account: Account) -> Account:
        return account

    def took_effect(self, done: Done) -> None:
        """Called before it is committed."""

    async def settled(self, table: Table) -> None:
        """Called after each commit."""

    @asynccontextmanager
    async def working(self, table: Table, duty: Duty) -> AsyncIterator[Release | None]:
        """Yields a function that shows each sentence as it arrives."""
        yield None

    def _settle(self, done: Done | None, db: Connection) -> Owed | None:
        """Commits what was done, if the table has not moved on from it, and finds what is next."""
        row = tables.row(db, self.table_id, lock=True)
        if not self.holds(row):
            return None
        opened = OpenTable.load(db, row)
        if done and (change := done.change(opened.table)):
            opened.take(change)
            self.took_effect(done)
        opened.keep_deadline()
        duty = self.next_duty(opened.table)
        if done or (row.lease_holder and not duty) or opened.table.position.seq != row.seq:
            opened.save(draft=None, **({} if duty else {"lease_holder": None, "lease_until": None}))
            signals.announce(db, [self.table_id])
        return Owed(opened.table, row.owner, duty)
