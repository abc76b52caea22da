"""Wakes whoever waits on a table when it may have changed, in this worker or another."""

import asyncio
import logging
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from gm.store import served, signals
from gm.store.database import is_postgres
from gm.store.failures import StoreFailed
from gm.store.store import Store

SQLITE_POLL_SECONDS = 0.1
# PostgreSQL announces changes, so this only catches announcements that were lost.
POSTGRES_POLL_SECONDS = 2.0

log = logging.getLogger("tablekeeper")


class ChangeNotifier:
    """A bell carries no news. Whoever hears one reads the database, so a slow reader holds no backlog in memory."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._bells: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._pulses: dict[str, int] = {}
        self._changes: int | None = None

    @contextmanager
    def bell(self, table_id: str) -> Iterator[asyncio.Event]:
        """Clear it, then read, then wait: that way no change falls between the reading and the waiting."""
        bell = asyncio.Event()
        self._bells[table_id].add(bell)
        try:
            yield bell
        finally:
            self._bells[table_id].remove(bell)
            if not self._bells[table_id]:
                del self._bells[table_id]

    def ring(self, table_ids: Iterable[str] | None = None) -> None:
        for table_id in self._bells if table_ids is None else table_ids:
            for bell in self._bells.get(table_id, ()):
                bell.set()

    async def run(self) -> None:
        loop, stop, postgres = asyncio.get_running_loop(), threading.Event(), is_postgres(self._store.engine)

        def heard(table_id: str) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(self.ring, [table_id])

        if postgres:
            threading.Thread(target=signals.listen, args=(self._store.engine, heard, stop), daemon=True).start()
        try:
            while True:
                await asyncio.sleep(POSTGRES_POLL_SECONDS if postgres else SQLITE_POLL_SECONDS)
                try:
                    await self._poll()
                except StoreFailed as failure:
                    failure.log()
                except Exception:
                    log.exception("the watch failed")
        finally:
            stop.set()

    async def _poll(self) -> None:
        watched, changes = list(self._bells), self._store.changes_elsewhere()
        # This worker rings for its own changes as it makes them.
        if changes is not None and changes == self._changes:
            return
        pulses = await self._store.read(lambda db: served.pulses(db, watched)) if watched else {}
        self.ring([each for each in watched if each not in pulses or pulses[each] != self._pulses.get(each)])
        self._pulses, self._changes = pulses, changes
