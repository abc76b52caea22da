"""Whether the database would keep a move now. One whose disk is full can still be read."""

import asyncio
import secrets
import time

from sqlalchemy import delete, insert

from gm.store import served
from gm.store.rows import receipts
from gm.store.store import Store

SECONDS_BETWEEN_TRIALS = 60
# More than a move takes, since a small write may fit in room that the database already has.
_TRIAL_BYTES = 128 * 1024


class Health:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._one_trial = asyncio.Lock()
        self._failures_allowed_for = 0
        self._trusted_until = 0.0

    async def check(self) -> None:
        """Raises StoreFailed. Anyone may ask, and often, so it writes only now and then, or after a failure."""
        await self._store.read(served.longest_overdue)
        async with self._one_trial:
            failures = self._store.failures
            if failures > self._failures_allowed_for or time.monotonic() > self._trusted_until:
                await self._write_and_remove()
                self._failures_allowed_for, self._trusted_until = failures, time.monotonic() + SECONDS_BETWEEN_TRIALS

    async def _write_and_remove(self) -> None:
        """As a receipt that is long out of date, so that one which is left behind is swept up."""
        scope, filling = secrets.token_hex(16), secrets.token_hex(_TRIAL_BYTES // 2)
        trial = {"scope": scope, "fingerprint": "", "nonce": "", "answer": filling, "created_at": 0}
        await self._store.write(lambda db: db.execute(insert(receipts), trial).close())
        await self._store.write(lambda db: db.execute(delete(receipts).where(receipts.c.scope == scope)).close())
