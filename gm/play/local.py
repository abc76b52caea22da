"""A table that is played in this process, with no server: at a terminal, or by `gm.testing`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from gm.models.available import AvailableModels
from gm.models.calls import Call
from gm.play.commit import commit, typed_at, write
from gm.play.interpret import Intent, interpret
from gm.play.keeping import Keeping
from gm.play.open_table import OpenTable
from gm.store import history, seen, tables
from gm.store.account import SavedAccount
from gm.store.retrying import NO_RETRIES, Retrying
from gm.store.store import Store
from gm.story.events import ToldEvent
from gm.table.asides import Resumed, Returned, SeatTaken, Started
from gm.table.care.agreeing import catching_up
from gm.table.table import Table

T = TypeVar("T")


class LocalTable(Keeping):
    def __init__(self, store: Store, table: Table, models: AvailableModels, retrying: Retrying = NO_RETRIES) -> None:
        super().__init__(store, table.id, models, retrying)
        # As it stood after the last commit.
        self.table = table

    async def settled(self, table: Table) -> None:
        self.table = table

    async def interpret(self, seat: str, text: str) -> Intent:
        """Against the table as its player was last shown it."""
        typed = await self._read(lambda db: typed_at(OpenTable.load(db, tables.row(db, self.table_id)), seat, text))
        account = self._retrying.for_account(SavedAccount(self.store, self.table_id))
        table = self.table
        if self._models.want_the_story:
            table = await self._retrying.insist(partial(self.store.with_its_story, table))
        return await interpret(replace(typed, table=table), self._models.caller(account, to_rule=True))

    async def commit(self, intent: Intent) -> Intent:
        return await self.change(partial(commit, intent=intent)) or intent

    async def change(self, work: Callable[[OpenTable], T]) -> T | None:
        """None if a commit that seemed to fail proves to have worked."""
        tried: list[Table] = []

        def attempt(db: Connection) -> tuple[T | None, Table]:
            opened = OpenTable.load(db, tables.row(db, self.table_id, lock=True))
            if any(opened.table.position == each.position for each in tried):
                return None, opened.table
            result = work(opened)
            opened.save()
            tried.append(opened.table)
            return result, opened.table

        result, table = await self._retrying.insist(partial(write, self.store, attempt, brief=True))
        await self.settled(table)
        return result

    async def events_after(self, seq: int) -> list[ToldEvent]:
        span = await self._read(lambda db: history.between(db, self.table_id, seq, self.table.position.seq))
        return [shown for _first, shown in span]

    async def gather_everyone(self) -> None:
        """An imported table may have been left in its lobby, paused, or with players away."""
        await self.change(_gather_everyone)

    async def _read(self, work: Callable[[Connection], T]) -> T:
        return await self._retrying.insist(partial(self.store.read, work, brief=True))


def dealt_for_its_players(store: Store, table: Table) -> Table:
    with store.transaction() as db:
        return seen.dealt_for_its_players(db, table, None)


def save_new(store: Store, table: Table, campaign_id: str | None = None, calls: Sequence[Call] = ()) -> None:
    with store.transaction(writes=True) as db:
        OpenTable.found(db, table, None, campaign_id, table.id, calls).save()


def _gather_everyone(opened: OpenTable) -> None:
    table = opened.table
    opened.note(*catching_up(table))
    for chair in table.arrangement.chairs:
        if chair.open or chair.stand_in:
            opened.note(SeatTaken(chair.seat, chair.name, chair.name) if chair.open else Returned(chair.seat))
    if table.status in ("lobby", "paused"):
        opened.note(Started() if table.status == "lobby" else Resumed())
