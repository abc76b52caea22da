"""The line in which transactions wait for a thread. A database that has frozen cannot make it grow for ever."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from gm.base.language import _
from gm.store.failures import StoreFailed

T = TypeVar("T")

LONGEST_WAIT = 30.0


class ThreadQueue:
    def __init__(self, threads: int, address: str) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="store")
        self._threads = threads
        self._address = address
        self._busy_since: dict[int, float] = {}

    async def run(self, work: Callable[[], T]) -> T:
        """Work that is given up once it has begun may still be committed."""
        since = list(self._busy_since.values())
        if len(since) == self._threads and time.monotonic() - max(since) > LONGEST_WAIT:
            raise self._silence()
        async with self.bounded():
            return await asyncio.wrap_future(self._pool.submit(self._timed, work))

    @asynccontextmanager
    async def bounded(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                yield
        except TimeoutError:
            raise self._silence() from None

    def close(self) -> None:
        self._pool.shutdown()

    def _timed(self, work: Callable[[], T]) -> T:
        self._busy_since[threading.get_ident()] = time.monotonic()
        try:
            return work()
        finally:
            del self._busy_since[threading.get_ident()]

    def _silence(self) -> StoreFailed:
        return StoreFailed(self._address, _("it has not answered for {n:.0f} seconds", n=LONGEST_WAIT))
