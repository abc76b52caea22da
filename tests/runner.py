"""Steps a saved table by hand, by the same road as a terminal."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from gm.base.errors import Refused
from gm.keeper.duties import next_duty
from gm.kit.readings import Strike
from gm.models.available import AvailableModels
from gm.models.budget import Limits
from gm.play.act import sent_move
from gm.play.interpret import Intent
from gm.play.local import LocalTable
from gm.store.retrying import NO_RETRIES
from rules.kernel.asks import Refusal


class Runner(LocalTable):
    def __init__(self, table, store, model=None, limits=None, judges=None, retrying=NO_RETRIES):
        super().__init__(store, table, AvailableModels.of(model, limits or Limits(), judges), retrying)
        self._told, self._duty, self._release = [], None, None

    async def settled(self, table):
        """The test's own table moves on too."""
        since, self.table.position = self.table.position.seq, table.position
        self._told += await self.events_after(since)

    def next_duty(self, table):
        duty, self._duty = self._duty, None
        return duty

    def working(self, table, duty):
        return nullcontext(self._release)

    def owed(self):
        return next_duty(self.table)

    async def perform(self, duty, release=None):
        """That duty alone, whether or not it is owed."""
        self._told, self._duty, self._release = [], duty, release
        await self.run()
        return self._told

    def submit(self, move):
        try:
            return self._do(self.commit(sent_move(move.seat, move.ask, move.kind, move.args)))
        except Refused as refused:
            return Refusal(refused.code)

    def note(self, *asides):
        return self._do(self.change(lambda opened: opened.note(*asides)))

    def strike(self, holding=""):
        return self._do(self.commit(Intent("", "talk", Strike(holding))))

    def gather(self):
        return self._do(self.gather_everyone())

    def _do(self, work):
        """On a thread, since a test may be in an event loop of its own."""
        self._told = []
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, work).result()
        return self._told
