"""Takes up the tables that are owed something, and keeps each until it waits for a person again."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection

from gm.base.codec import codec
from gm.base.errors import NotFound
from gm.keeper.duties import Done, Duty, ToAnswer, ToPlay, next_duty, perform
from gm.models.available import AvailableModels
from gm.play.open_table import OpenTable
from gm.server import metrics
from gm.server.draft_writer import DraftWriter
from gm.server.feed import Draft
from gm.server.notifier import ChangeNotifier
from gm.store import receipts, served, signals, tables
from gm.store.account import SavedAccount
from gm.store.failures import StoreFailed
from gm.store.retrying import Retrying
from gm.store.store import Store
from gm.table.table import Table

POLL_SECONDS = 0.25
SWEEP_SECONDS = 3600
MOST_TABLES_AT_ONCE = 1000
# How long a table is left alone after a fault of ours, so that it cannot take over the worker and the log.
REST_AFTER_A_FAULT = 30.0

log = logging.getLogger("tablekeeper")


class _Owed(NamedTuple):
    table: Table
    owner: str
    duty: Duty


class KeeperWorker:
    """A lease only saves two workers from paying for one call. The row's lock decides what takes effect."""

    def __init__(self, store: Store, notifier: ChangeNotifier, models: AvailableModels, lease: float) -> None:
        self._store = store
        self._notifier = notifier
        self._models = models
        self._lease = lease
        self._name = secrets.token_hex(8)
        self._tending: dict[str, asyncio.Task[None]] = {}
        self._nudged = asyncio.Event()
        self._stopping = False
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
            self._repeat(lambda: self._store.write(receipts.sweep), lambda: asyncio.sleep(SWEEP_SECONDS)),
        )

    async def stop(self, patience: float) -> None:
        """Lets what is in hand finish if it is quick, and hands the rest to other workers at once."""
        self._stopping = True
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
                self._report("", failure)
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
        overdue = await self._store.read(served.longest_overdue, brief=True)
        metrics.OVERDUE.set(overdue or 0)
        room = MOST_TABLES_AT_ONCE - len(self._tending)
        if overdue is not None and room and not self._stopping:
            claimed = await self._store.write(lambda db: served.claim(db, self._name, self._lease, room), brief=True)
            for table_id in claimed:
                self._tending[table_id] = asyncio.create_task(self._tend(table_id, self._tending.get(table_id)))
        if self._outages.pop("", None):
            self._notifier.ring()

    def _report(self, table_id: str, failure: StoreFailed) -> None:
        failure.log()
        self._outages[table_id] = failure
        self._notifier.ring([table_id] if table_id else None)

    def _retrying(self, table_id: str) -> Retrying:
        return Retrying(lambda: self._stopping, partial(self._report, table_id))

    async def _renew(self) -> None:
        if held := list(self._tending):
            await self._store.write(lambda db: served.renew(db, self._name, self._lease, held), brief=True)

    async def _tend(self, table_id: str, earlier: "asyncio.Task[None] | None") -> None:
        rest: float | None = 0
        try:
            with metrics.TENDING.track_inprogress():
                if earlier:
                    # It was just letting go, or its lease ran out under it.
                    await asyncio.wait([earlier])
                await self._do_what_is_owed(table_id)
            rest = None
        except NotFound:
            rest = None  # It has been deleted.
        except StoreFailed as failure:
            self._report("", failure)
            rest = 1
        except Exception:
            log.exception("the Keeper failed", extra={"table": table_id})
            rest = REST_AFTER_A_FAULT
        finally:
            if rest is not None:
                # If this fails too, the lease runs out by itself.
                with suppress(StoreFailed):
                    await self._store.write(lambda db: served.release(db, self._name, table_id, rest))
            self._outages.pop(table_id, None)
            self._notifier.ring([table_id])
            if self._tending.get(table_id) is asyncio.current_task():
                del self._tending[table_id]

    async def _do_what_is_owed(self, table_id: str) -> None:
        done: Done | None = None
        while True:
            settle = partial(self._store.write, partial(self._settle, table_id, done), brief=True)
            owed = await self._retrying(table_id).insist(settle)
            self._outages.pop(table_id, None)
            self._notifier.ring([table_id])
            if owed is None:
                return
            done = await self._perform(owed)

    def _settle(self, table_id: str, done: Done | None, db: Connection) -> _Owed | None:
        """Commits what was done, and finds what is next. With nothing next, it lets the table go."""
        row = tables.row(db, table_id, lock=True)
        if row.lease_holder != self._name:
            return None
        opened = OpenTable.load(db, row)
        if done and (change := done.change(opened.table)):
            opened.take(change)
            metrics.count_decision(done.outcome)
        opened.keep_deadline()
        duty = None if self._stopping else next_duty(opened.table)
        if done or not duty or opened.table.position.seq != row.seq:
            opened.save(draft=None, **({} if duty else {"lease_holder": None, "lease_until": None}))
            signals.announce(db, [table_id])
        return _Owed(opened.table, row.owner, duty) if duty else None

    async def _perform(self, owed: _Owed) -> Done:
        table = owed.table
        account = metrics.Counted(self._retrying(table.id).for_account(SavedAccount(self._store, table.id, owed.owner)))
        caller = self._models.caller(account)

        def publish(draft: Draft, db: Connection) -> None:
            served.write_draft(db, self._name, table.id, codec(Draft).dump_json(draft).decode())
            signals.announce(db, [table.id])

        async def write(text: str) -> None:
            with suppress(StoreFailed):
                await self._store.write(partial(publish, Draft(_event_type(owed.duty), text)), brief=True)
            self._notifier.ring([table.id])

        async with DraftWriter(write) as writer:
            return await perform(table, owed.duty, caller, partial(self._store.stretch, table), writer.add)


def _event_type(duty: Duty) -> str:
    if isinstance(duty, ToPlay | ToAnswer):
        return "narration" if isinstance(duty, ToPlay) else "answer"
    return duty.gap.type
