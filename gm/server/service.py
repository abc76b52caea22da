"""One worker's share of a server. It keeps nothing of a game that the database lacks."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, closing, suppress
from typing import Any, TypeVar

from sqlalchemy import Connection

from gm.base import background
from gm.base.errors import Refused
from gm.base.language import speaking, spoken
from gm.catalog.installed import install
from gm.keeper.judge_chooser import Bench
from gm.models.available import Counsel
from gm.models.budget import limits_in
from gm.models.interface import Model
from gm.server.context import Caller, Visit
from gm.server.idempotency import A, Once
from gm.server.keeper_worker import Steward
from gm.server.notifier import Watch
from gm.settings import Settings
from gm.store import damage, signals, tables
from gm.store.health import Health
from gm.store.store import Store

T = TypeVar("T")

PATIENCE_AT_CLOSING = 5.0


class Hall:
    def __init__(self, store: Store, counsel: Counsel, public_url: str, lease: float) -> None:
        self.store = store
        self.watch = Watch(store)
        self.health = Health(store)
        self.closing = False
        self._gateway = counsel.gateway
        self._public_url = public_url
        self._steward = Steward(store, self.watch, counsel, lease)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        if self._gateway:
            self._gateway.model.warm_up()
        background = asyncio.gather(self.watch.run(), self._steward.run())
        try:
            yield
        finally:
            self.start_closing()
            await self._steward.stop(PATIENCE_AT_CLOSING)
            background.cancel()
            with suppress(asyncio.CancelledError):
                await background
            if self._gateway:
                await self._gateway.model.close()

    def start_closing(self) -> None:
        """Ends every wait, so that the callers go elsewhere and the server need not cut them off."""
        self.closing = True
        self.watch.ring()

    async def read(self, caller: Caller, work: Callable[[Visit], T], *, brief: bool = False) -> T:
        language = spoken()

        def visit(db: Connection) -> T:
            # A visit takes up its table's language, which must not stay with the thread.
            with speaking(language):
                return self._attend(Visit(db, caller, False, self._public_url, self._steward.outage), work)

        return await self.store.read(visit, brief=brief)

    async def write(self, caller: Caller, work: Callable[[Visit], T], *, brief: bool = False) -> T:
        """Returns once it is committed."""
        searched: dict[Hashable, Any] = {}
        language = spoken()

        def visit_and_announce(db: Connection) -> tuple[T, set[str]]:
            visit = Visit(db, caller, True, self._public_url, self._steward.outage)
            with background.knowing(searched), speaking(language):
                answer = self._attend(visit, work)
            signals.announce(db, visit.touched)
            return answer, visit.touched

        while True:
            try:
                answer, touched = await self.store.write(visit_and_announce, brief=brief)
                break
            except background.NotYet as needed:
                searched[needed.key] = await background.aside(needed.search)
        if touched:
            self.watch.ring(touched)
            self._steward.nudge()
        return answer

    async def write_once(
        self, caller: Caller, once: Once[A] | None, work: Callable[[Visit], A], *, brief: bool = False
    ) -> A:
        answer = await self.write(caller, lambda visit: once.run(visit, work) if once else work(visit), brief=brief)
        if isinstance(answer, Refused):
            raise answer
        return answer

    def _attend(self, visit: Visit, work: Callable[[Visit], T]) -> T:
        try:
            return work(visit)
        except damage.SYMPTOMS:
            with tables.reading(visit.db, visit.about or ""):
                raise


@asynccontextmanager
async def open_hall(
    settings: Settings, model: Model | None, public_url: str, *, migrated: bool = False
) -> AsyncIterator[Hall]:
    install(settings).check()
    counsel = Counsel.of(model, limits_in(settings, local_model=not model or model.local), Bench(settings))
    with closing(Store(settings.database_url, migrated=migrated)) as store:
        hall = Hall(store, counsel, public_url, settings.lease)
        async with hall.open():
            yield hall
