"""Takes up the tables that are owed something, and keeps each until it waits for a person again."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row

from gm.base.codec import codec
from gm.base.errors import NotFound
from gm.keeper.duties import Done, Duty, ToAnswer, ToRetell
from gm.models.available import AvailableModels
from gm.models.budget import Account
from gm.play.keeping import Keeping, Owed
from gm.server import metrics
from gm.server.draft_writer import DraftWriter
from gm.server.feed import Draft
from gm.server.notifier import ChangeNotifier
from gm.store import receipts, served, signals
from gm.store.failures import StoreFailed
from gm.store.retrying import Retrying
from gm.store.store import Store
from gm.story.passages import Release
from gm.table.table import Table

POLL_SECONDS = 0.25
SWEEP_SECONDS = 3600
MOST_TABLES_AT_ONCE = 1000
# How long a table is left alone after a fault of ours, so that it cannot take over the worker and the log.
REST_AFTER_A_FAULT = 30.0

log = logging.getLogger("tablekeeper")


class KeeperWorker:
    """A lease only saves two workers from paying for one call. The row's lock decides what takes effect."""

    def __init__(self, store: Store, notifier: ChangeNotifier, models: AvailableModels, lease: float) -> None:
        self.store = store
        self.notifier = notifier
        self.models = models
        self._lease = lease
        self.name = secrets.token_hex(8)
        self._tending: dict[str, asyncio.Task[None]] = {}
        self._nudged = asyncio.Event()
        # A model's cache holds one table's prompt, so there is one of these at most.
        self.reading_ahead: asyncio.Task[None] | None = None
        self.stopping = False
        # Kept here, since the database that would hold it is what has failed. The key "" is every table.
        self._outages: dict[str, StoreFailed] = {}

    def outage(self, table_id: str) -> StoreFailed | None:
        return self._outages.get(table_id) or self._outages.get("")

    def nudge(self) -> None:
        self._nudged.set()

    async def run(self) -> None:
        await asyncio.gather(
            self._repeat(self._take_up, self._until_nudged),
            self._repeat(self._renew, lambda: asyncio.sleep(self._lease / 4)),
            self._repeat(lambda: self.store.write(receipts.sweep), lambda: asyncio.sleep(SWEEP_SECONDS)),
        )

    async def stop(self, patience: float) -> None:
        """Lets what is in hand finish if it is quick, and hands the rest to other workers at once."""
        self.stopping = True
        if self.reading_ahead and self.reading_ahead.cancel():
            await asyncio.wait([self.reading_ahead])
        if tending := list(self._tending.values()):
            for task in (await asyncio.wait(tending, timeout=patience))[1]:
                task.cancel()
            await asyncio.wait(tending)

    async def _repeat(
        self, work: Callable[[], Coroutine[Any, Any, None]], pause: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        while True:
            try:
                await work()
            except StoreFailed as failure:
                self.report("", failure)
                await asyncio.sleep(1)
            except Exception:
                # Were this loop to end, every table would be stranded at a server that looked well.
                log.exception("the steward failed")
                await asyncio.sleep(1)
            await pause()

    async def _until_nudged(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._nudged.wait(), POLL_SECONDS)
        self._nudged.clear()

    async def _take_up(self) -> None:
        overdue = await self.store.read(served.longest_overdue, brief=True)
        metrics.OVERDUE.set(overdue or 0)
        room = MOST_TABLES_AT_ONCE - len(self._tending)
        if overdue is not None and room and not self.stopping:
            claimed = await self.store.write(lambda db: served.claim(db, self.name, self._lease, room), brief=True)
            for table_id in claimed:
                self._tending[table_id] = asyncio.create_task(self._tend(table_id, self._tending.get(table_id)))
        if self._outages.pop("", None):
            self.notifier.ring()

    def report(self, table_id: str, failure: StoreFailed | None) -> None:
        """Wakes whoever follows the table, with or without an outage to show them."""
        if failure:
            failure.log()
            self._outages[table_id] = failure
        else:
            self._outages.pop(table_id, None)
        self.notifier.ring([table_id] if table_id else None)

    async def _renew(self) -> None:
        if held := list(self._tending):
            await self.store.write(lambda db: served.renew(db, self.name, self._lease, held), brief=True)

    async def _tend(self, table_id: str, earlier: "asyncio.Task[None] | None") -> None:
        rest: float | None = 0
        try:
            with metrics.TENDING.track_inprogress():
                if earlier:
                    # It was just letting go, or its lease ran out under it.
                    await asyncio.wait([earlier])
                await _Leased(self, table_id).run()
            rest = None
        except NotFound:
            rest = None  # It has been deleted.
        except StoreFailed as failure:
            self.report("", failure)
            rest = 1
        except Exception:
            log.exception("the Keeper failed", extra={"table": table_id})
            rest = REST_AFTER_A_FAULT
        finally:
            if rest is not None:
                # If this fails too, the lease runs out by itself.
                with suppress(StoreFailed):
                    await self.store.write(lambda db: served.release(db, self.name, table_id, rest))
            if rest is not None or table_id in self._outages:
                self.report(table_id, None)
            if self._tending.get(table_id) is asyncio.current_task():
                del self._tending[table_id]


class _Leased(Keeping):
    """While this worker holds the table's lease. Prose in progress goes to the row, for any worker to stream."""

    def __init__(self, worker: KeeperWorker, table_id: str) -> None:
        retrying = Retrying(lambda: worker.stopping, partial(worker.report, table_id))
        super().__init__(worker.store, table_id, worker.models, retrying)
        self._worker = worker

    def holds(self, row: Row[Any]) -> bool:
        return bool(row.lease_holder == self._worker.name)

    def next_duty(self, table: Table) -> Duty | None:
        return None if self._worker.stopping else super().next_duty(table)

    def counted(self, account: Account) -> Account:
        return metrics.Counted(account)

    def took_effect(self, done: Done) -> None:
        metrics.count_decision(done.outcome)

    async def settled(self, table: Table) -> None:
        # Each waking costs every stream a reading, and the first look at a table seldom changes it.
        if self._has_saved or self._worker.outage(self.table_id):
            self._worker.report(self.table_id, None)

    def went_idle(self, owed: Owed) -> None:
        async def in_place_of(earlier: "asyncio.Task[None] | None") -> None:
            if earlier and earlier.cancel():
                await asyncio.wait([earlier])
            await self.read_ahead(owed.table, owed.owner)

        if self._worker.models.have_a_slow_reader and not self._worker.stopping:
            self._worker.reading_ahead = asyncio.create_task(in_place_of(self._worker.reading_ahead))

    @asynccontextmanager
    async def working(self, table: Table, duty: Duty) -> AsyncIterator[Release]:
        def publish(text: str, db: Connection) -> None:
            draft = codec(Draft).dump_json(Draft(_event_type(duty), text)).decode()
            served.write_draft(db, self._worker.name, table.id, draft)
            signals.announce(db, [table.id])

        async def write(text: str) -> None:
            with suppress(StoreFailed):
                await self.store.write(partial(publish, text), brief=True)
            self._worker.notifier.ring([table.id])

        async with DraftWriter(write) as writer:
            yield writer.add


def _event_type(duty: Duty) -> str:
    if isinstance(duty, ToRetell):
        return duty.gap.type
    return "answer" if isinstance(duty, ToAnswer) else "narration"
