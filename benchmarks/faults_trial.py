"""Puts a server that is in use through one fault after another, and notes what came of each."""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass

import aiohttp
import psutil

from benchmarks.faults_crowd import PATIENCE, Regulars, regulars
from benchmarks.serving import Server


@dataclass(frozen=True)
class Outcome:
    acknowledged: int
    lost: int
    doubled: int
    stranded: int
    seconds_to_recover: float
    peak_megabytes: float
    refusals: Counter[str]
    fallbacks: Counter[str]
    # The log's lines, but for the one that each request has.
    logged: Counter[str]


class Trial:
    def __init__(self, server: Server, database: str, crowd: Regulars, session: aiohttp.ClientSession) -> None:
        self.server, self.database, self.crowd = server, database, crowd
        self._session = session

    async def suffer(self, fault: "Fault", seconds: float = 0) -> Outcome:
        """The fault lasts until it has been felt, and then for `seconds` more."""
        crowd, tally, peak = self.crowd, self.crowd.tally, [0.0]
        moves, refusals, fallbacks, logged = len(tally.acknowledged), +crowd.refusals, +tally.fallbacks, self._logged()
        weighing = asyncio.create_task(self._weigh(peak))
        try:
            async with fault(self) as mended:
                await asyncio.sleep(seconds)
            ended, asked, asked_again = time.monotonic(), crowd.turns(0), crowd.turns(1)
            await self.until_health_is("ok")
            if mended:
                await mended()
            await crowd.short_of(asked)
            recovery = time.monotonic() - ended
            stranded = await crowd.short_of(asked_again)
        finally:
            weighing.cancel()
        acknowledged = len(tally.acknowledged) - moves
        lost, doubled = await crowd.audit(self.database)
        news = crowd.refusals - refusals, tally.fallbacks - fallbacks, self._logged() - logged
        return Outcome(acknowledged, lost, doubled, stranded, recovery, peak[0], *news)

    async def until_health_is(self, code: str) -> None:
        await self._until("/healthz", lambda text: code in (json.loads(text).get(key) for key in ("status", "code")))

    async def until_idle(self) -> None:
        """By its own count, it has no stream open and no table in hand."""
        gauges = r"^tablekeeper_(?:open_streams|tables_tended) (\S+)$"
        await self._until("/metrics", lambda text: re.findall(gauges, text, re.MULTILINE) == ["0.0", "0.0"])

    def workers(self) -> list[psutil.Process]:
        found = []
        for each in self.server.family():
            # One may die while it is being looked at.
            with suppress(psutil.NoSuchProcess):
                found += [each] if "--multiprocessing-fork" in each.cmdline() else []
        return found

    async def _until(self, path: str, check: Callable[[str], bool]) -> None:
        give_up, text = time.monotonic() + PATIENCE, ""
        while time.monotonic() < give_up:
            with suppress(aiohttp.ClientError, TimeoutError):
                async with self._session.get(path) as response:
                    if check(text := await response.text()):
                        return
            await asyncio.sleep(0.1)
        raise TimeoutError(f"{path} still says {text[:300]}")

    async def _weigh(self, peak: list[float]) -> None:
        while True:
            with suppress(psutil.NoSuchProcess):
                peak[0] = max(peak[0], self.server.megabytes())
            await asyncio.sleep(0.25)

    def _logged(self) -> Counter[str]:
        messages = re.findall(r'"message": "(.*?)"[,}]', self.server.log.read_text())
        return Counter(message for message in messages if message != "request")


# It may yield something to wait for once it has passed, which shows that the server has noticed.
Mended = Callable[[], Awaitable[None]] | None
Fault = Callable[[Trial], AbstractAsyncContextManager[Mended]]


@asynccontextmanager
async def on_trial(server: Server, database: str, players: int, pace: float) -> AsyncIterator[Trial]:
    """Yields once everyone is playing."""
    # A new connection each time, so that any worker may answer.
    connector, patience = aiohttp.TCPConnector(force_close=True), aiohttp.ClientTimeout(PATIENCE)
    async with (
        regulars(server.url, players, pace) as crowd,
        aiohttp.ClientSession(server.url, connector=connector, timeout=patience) as session,
    ):
        if await crowd.short_of(crowd.turns(1)):
            raise RuntimeError(f"Play never began: {crowd.tally.errors}")
        yield Trial(server, database, crowd, session)
