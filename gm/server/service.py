"""One worker's share of a server. It keeps nothing of a game that the database lacks."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from gm.base.errors import Refused
from gm.base.language import speaking, spoken
from gm.catalog.installation import install, is_a_library_id
from gm.models.available import AvailableModels
from gm.models.interface import Model
from gm.play.commit import write
from gm.play.handing_on import caught_up
from gm.play.interpret import Intent, Typed, interpret
from gm.play.judge_chooser import JudgeChooser
from gm.play.premises import may_draft
from gm.server import metrics
from gm.server.connecting import Connector, Start
from gm.server.context import Caller, RequestContext
from gm.server.draft_worker import DraftWorker
from gm.server.idempotency import A, Idempotent
from gm.server.keeper_worker import KeeperWorker
from gm.server.notice_worker import NoticeWorker
from gm.server.notifier import ChangeNotifier
from gm.settings import Settings
from gm.store import campaigns, damage, signals, tables
from gm.store.account import SavedAccount
from gm.store.failures import StoreFailed
from gm.store.health import Health
from gm.store.store import Store

T = TypeVar("T")

PATIENCE_AT_CLOSING = 5.0


class GameService:
    def __init__(
        self, store: Store, models: AvailableModels, settings: Settings, public_url: str, start: Start
    ) -> None:
        self.store = store
        self.notifier = ChangeNotifier(store)
        self.health = Health(store)
        self.closing = False
        self._models = models
        self.settings = settings
        self.connector = Connector(store, models, settings, start)
        self._public_url = public_url
        self._keeper_worker = KeeperWorker(store, self.notifier, models, settings.lease)
        self._draft_worker = DraftWorker(store, self.notifier, models, settings.lease)
        self.notices = NoticeWorker(store, settings, public_url)

    @property
    def may_draft(self) -> bool:
        return may_draft(self._models)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        self._models.warm_up()
        workers = self.notifier, self._keeper_worker, self._draft_worker, self.notices, self.connector
        background = asyncio.gather(self._catch_up(), *(each.run() for each in workers))
        try:
            yield
        finally:
            self.start_closing()
            await self._keeper_worker.stop(PATIENCE_AT_CLOSING)
            background.cancel()
            with suppress(asyncio.CancelledError):
                await background
            await self._models.close()

    async def _catch_up(self) -> None:
        """One that is missed here is caught up when it is next changed."""

        def catch_up(campaign_id: str, db: Connection) -> None:
            if campaign := campaigns.find(db, campaign_id, lock=True):
                caught_up(db, campaign)

        with suppress(StoreFailed):
            for campaign_id in await self.store.read(campaigns.not_caught_up):
                await self.store.write(partial(catch_up, campaign_id))

    def start_closing(self) -> None:
        """Ends every wait, so that the callers go elsewhere and the server need not cut them off."""
        self.closing = True
        self.notifier.ring()

    async def read(self, caller: Caller, work: Callable[[RequestContext], T], *, brief: bool = False) -> T:
        language = spoken()

        def context(db: Connection) -> T:
            # A visit takes up its table's language, which must not stay with the thread.
            with speaking(language):
                return self._attend(
                    RequestContext(db, caller, False, self._public_url, self._keeper_worker.outage, self.may_draft),
                    work,
                )

        return await self.store.read(context, brief=brief)

    async def write(self, caller: Caller, work: Callable[[RequestContext], T], *, brief: bool = False) -> T:
        """Returns once it is committed."""

        def write_and_announce(db: Connection) -> tuple[T, set[str]]:
            context = RequestContext(db, caller, True, self._public_url, self._keeper_worker.outage, self.may_draft)
            answer = self._attend(context, work)
            signals.announce(db, context.touched)
            return answer, context.touched

        answer, touched = await write(self.store, write_and_announce, brief=brief)
        if touched:
            self.notifier.ring(touched)
            (self._draft_worker if any(map(is_a_library_id, touched)) else self._keeper_worker).nudge()
        return answer

    async def write_once(
        self, caller: Caller, once: Idempotent[A] | None, work: Callable[[RequestContext], A], *, brief: bool = False
    ) -> A:
        answer = await self.write(
            caller, lambda context: once.run(context, work) if once else work(context), brief=brief
        )
        if isinstance(answer, Refused):
            raise answer
        return answer

    async def hear(
        self,
        caller: Caller,
        once: Idempotent[A] | None,
        arrived: Callable[[RequestContext], Typed],
        carry_out: Callable[[RequestContext, Intent], A],
    ) -> A:
        """A typed line: read the table, interpret with no transaction open, and commit."""

        def first_time(context: RequestContext) -> tuple[Typed, str] | None:
            if once and once.has_an_answer(context):
                return None
            typed = arrived(context)
            return typed, tables.row(context.db, typed.table.id).owner

        found = await self.read(caller, first_time, brief=True)
        intent = await self.interpret(*found) if found else None

        def work(context: RequestContext) -> A:
            assert intent, "a repeat is answered from its receipt"
            return carry_out(context, intent)

        return await self.write_once(caller, once, work)

    async def interpret(self, typed: Typed, owner: str) -> Intent:
        account = metrics.Counted(SavedAccount(self.store, typed.table.id, owner))
        if self._models.want_the_story:
            typed = replace(typed, table=await self.store.with_its_story(typed.table))
        return await interpret(typed, self._models.caller(account, to_rule=True))

    async def follow(
        self,
        caller: Caller,
        table_id: str,
        look: Callable[[RequestContext], T],
        *,
        every: float | None = None,
        unfinished: Callable[[T], bool] = lambda seen: False,
        brief: bool = False,
    ) -> AsyncGenerator[T, None]:
        """Looks now, and again whenever the table may have changed, until the server closes."""
        with self.notifier.bell(table_id) as bell:
            while not self.closing:
                bell.clear()
                yield (seen := await self.read(caller, look, brief=brief))
                if not unfinished(seen):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(bell.wait(), every)

    def _attend(self, context: RequestContext, work: Callable[[RequestContext], T]) -> T:
        try:
            return work(context)
        except damage.SYMPTOMS:
            with tables.reading(context.db, context.about or ""):
                raise


@asynccontextmanager
async def open_service(
    settings: Settings, model: Model | None, public_url: str, start: Start | None = None, *, migrated: bool = False
) -> AsyncIterator[GameService]:
    install(settings).check()
    models = AvailableModels.beside(model, settings, JudgeChooser(settings))
    with closing(Store(settings.database_url, migrated=migrated)) as store:
        service = GameService(store, models, settings, public_url, start or Start(secrets.token_hex(8)))
        async with service.open():
            yield service
