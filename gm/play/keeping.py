"""Does all that software owes a table, one duty at a time, until the table waits for a person."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row

from gm.base.errors import TablekeeperError
from gm.base.language import speaking
from gm.keeper.briefing import is_capable
from gm.keeper.duties import Done, Duty, ToPlay, ToSummarise, next_duty, perform
from gm.keeper.summarising import chapter_ends_at
from gm.models.available import AvailableModels
from gm.models.budget import Account
from gm.models.interface import ModelError
from gm.play.open_table import OpenTable
from gm.play.reading_ahead import read_ahead
from gm.store import signals, tables
from gm.store.account import SavedAccount
from gm.store.retrying import Retrying
from gm.store.store import Store
from gm.story.passages import Release
from gm.table.asides import NarratorSet
from gm.table.table import Table
from rules.kernel.seating import KEEPER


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
        self._has_saved = False

    async def run(self) -> None:
        done: Done | None = None
        may_summarise = True
        while owed := await self._retrying.insist(partial(self.store.write, partial(self._settle, done), brief=True)):
            await self.settled(owed.table)
            if owed.duty is None:
                self.went_idle(owed)
                return
            account = self._retrying.for_account(SavedAccount(self.store, self.table_id, owed.owner))
            table, duty, past = owed.table, owed.duty, partial(self.store.stretch, owed.table)
            caller = self._models.caller(self.counted(account))
            if self._models.want_the_story and not _is_a_bots(table, duty):
                table = await self._retrying.insist(partial(self.store.with_its_story, table))
                if caller and is_capable(caller) and may_summarise:
                    with speaking(table.founding.language):
                        duty = ToSummarise(until) if (until := await chapter_ends_at(table, caller)) else duty
            if isinstance(duty, ToPlay) and duty.ask.key in table.kit.rulings:
                caller = self._models.caller(self.counted(account), to_rule=True)
            async with self.working(table, duty) as release:
                done = await perform(table, duty, caller, past, release)
            may_summarise &= not (isinstance(duty, ToSummarise) and done.outcome.fallback)

    async def read_ahead(self, table: Table, owner: str | None = None) -> None:
        """For while the table waits for a person. It may be cancelled at any time, and nothing depends on it."""
        caller = self._models.caller(SavedAccount(self.store, self.table_id, owner), to_rule=True)

        async def has_moved_on() -> bool:
            row = await self.store.read(partial(tables.row, table_id=table.id), brief=True)
            return (row.step, row.seq) != table.position.moment

        try:
            if caller and self._models.have_a_slow_reader and table.status == "playing":
                await read_ahead(await self.store.with_its_story(table), caller, has_moved_on)
        except (ModelError, TablekeeperError):
            pass  # If it matters, the player's own line will meet it too.
        except Exception:
            logging.getLogger("tablekeeper").exception("reading ahead failed", extra={"table": table.id})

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

    def went_idle(self, owed: Owed) -> None:
        """Called when nothing more is owed."""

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
        if done and (changes := done.changes(opened.table)):
            for change in changes:
                opened.take(change)
            self.took_effect(done)
        opened.keep_deadline()
        duty = self.next_duty(opened.table)
        if duty and (narrated := self._narrates(opened.table)) != opened.table.arrangement.narrated:
            opened.note(NarratorSet(narrated))
        if done or (row.lease_holder and not duty) or opened.table.position.seq != row.seq:
            opened.save(draft=None, **({} if duty else {"lease_holder": None, "lease_until": None}))
            signals.announce(db, [self.table_id])
            self._has_saved = True
        return Owed(opened.table, row.owner, duty)

    def _narrates(self, table: Table) -> bool:
        able = self._models.capable and table.kit.outline is not None
        return able and table.arrangement.chair(KEEPER).played_by == "keeper"


def _is_a_bots(table: Table, duty: Duty) -> bool:
    return isinstance(duty, ToPlay) and table.arrangement.chair(duty.seat).played_by == "bot"
