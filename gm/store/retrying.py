"""Waits out an outage, for what would be dear to do over: a model's answer, a post, or a player's words."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from gm.models.budget import Account, Spent
from gm.models.calls import Call
from gm.store.failures import StoreFailed

T = TypeVar("T")

_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 2.0


@dataclass(frozen=True)
class Retrying:
    run_out: Callable[[], bool] = lambda: False
    # Hears of the first failure of each thing that is waited for.
    tell: Callable[[StoreFailed], None] = StoreFailed.log
    # Longer than a restart, and an end to a write that can never succeed.
    seconds: float = 300.0

    async def insist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """A commit that seems to fail may have worked, so `attempt` must bear repeating."""
        pause, latest = _FIRST_PAUSE, time.monotonic() + self.seconds
        while True:
            try:
                return await attempt()
            except StoreFailed as failure:
                if self.run_out() or time.monotonic() > latest:
                    raise
                if pause == _FIRST_PAUSE:
                    self.tell(failure)
            await asyncio.sleep(random.uniform(pause / 2, pause))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def for_account(self, account: Account) -> Account:
        """Otherwise a call that could not be recorded would be made again and again, and no budget would notice."""
        return _PatientAccount(account, self)


@dataclass(frozen=True)
class _PatientAccount:
    account: Account
    retrying: Retrying

    async def spent(self) -> Spent:
        return await self.retrying.insist(self.account.spent)

    async def record(self, call: Call) -> int:
        return await self.retrying.insist(partial(self.account.record, call))


NO_RETRIES = Retrying(run_out=lambda: True)
