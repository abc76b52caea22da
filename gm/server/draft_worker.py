"""Writes the packs that are waiting to be drafted. One whose worker has died is taken up once more."""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from gm.base.language import speaking
from gm.drafting import Drafted, Progress
from gm.models.available import AvailableModels
from gm.play.commit import write
from gm.play.premises import draft_pack
from gm.server.library import with_its_check
from gm.server.notifier import ChangeNotifier
from gm.store import library
from gm.store.account import SavedAccount
from gm.store.failures import StoreFailed
from gm.store.library import Shelved
from gm.store.store import Store

LONGEST_PAUSE = 2.0
# Each time is paid for.
MOST_TIMES_TAKEN_UP = 2

log = logging.getLogger("tablekeeper")


class _Superseded(Exception):
    """It has been deleted, edited or asked for afresh."""


class DraftWorker:
    def __init__(self, store: Store, notifier: ChangeNotifier, models: AvailableModels, lease: float) -> None:
        self._store, self._notifier, self._models, self._lease = store, notifier, models, lease
        self._nudged = asyncio.Event()
        self._holders: set[str] = set()

    def nudge(self) -> None:
        self._nudged.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            while True:
                with suppress(StoreFailed):
                    if self._holders:
                        await self._store.write(partial(library.renew, holders=[*self._holders], seconds=self._lease))
                    for pack_id in await self._store.read(library.unattended, brief=True):
                        holder = secrets.token_hex(8)
                        claim = partial(library.claim, pack_id=pack_id, holder=holder, seconds=self._lease)
                        if pack := await self._store.write(claim):
                            self._holders.add(holder)
                            group.create_task(self._attend(pack, holder))
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._nudged.wait(), min(LONGEST_PAUSE, self._lease / 4))
                self._nudged.clear()

    async def _attend(self, pack: Shelved, holder: str) -> None:
        async def report(progress: Progress) -> None:
            with suppress(StoreFailed):
                await self._store.write(lambda db: library.save(db, replace(held(db), progress=progress)))
            self._notifier.ring([pack.id])

        def held(db: Connection) -> Shelved:
            if found := library.find(db, pack.id, lock=True, held_by=holder):
                return found
            raise _Superseded

        try:
            assert pack.wanted
            made = Drafted({}, None, "dropped")
            if pack.times_taken_up <= MOST_TIMES_TAKEN_UP:
                made = await draft_pack(
                    pack.wanted, self._models, SavedAccount(self._store, pack.id, pack.owner), report
                )
            with speaking(pack.language):
                await write(
                    self._store, lambda db: library.save(db, _finished(held(db), made), made.document, made.calls)
                )
        except _Superseded:
            pass
        except Exception:
            log.exception("the draft failed")
        finally:
            self._holders.discard(holder)
            self._notifier.ring([pack.id])


def _finished(pack: Shelved, made: Drafted) -> Shelved:
    """What a failed draft wrote is kept, with its faults, for the editor."""
    pack = with_its_check(pack, made.document) if made.document else pack
    if not made.pack:
        return replace(pack, status="undrafted", undrafted=made.undrafted)
    return replace(pack, progress=Progress(100, made.pack.title, made.pack.pinned.data["setting"]["text"]))
