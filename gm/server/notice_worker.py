"""Delivers the notices that have come due. Each stays in the database until it has been accepted or given up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from gm.base.language import _, speaking
from gm.catalog.games import kit_for
from gm.play.open_table import hosting_of
from gm.server import sending
from gm.server.sending import SECONDS_TO_SEND, Message, Unwanted
from gm.server.showing import moment
from gm.settings import Settings
from gm.store import notices, tables
from gm.store.failures import StoreFailed
from gm.store.notices import Claimed
from gm.store.store import Store

POLL_SECONDS = 0.5
# Before each new try. After the last, about a day in all, it is given up.
PAUSES = (2, 10, 60, 600, 3600, 4 * 3600, 20 * 3600)
_MOST_AT_ONCE = 200

Sender = Callable[[Message], Awaitable[None]]

log = logging.getLogger("tablekeeper")


class NoticeWorker:
    def __init__(self, store: Store, settings: Settings, public_url: str) -> None:
        self._store, self._public_url, self._lease = store, public_url, settings.lease + SECONDS_TO_SEND
        by_http = partial(sending.by_http, may_be_private=settings.private_notices)
        # A frontend adds its own channel. A process that serves no pages cannot say where a table is.
        self.senders: dict[str, Sender] = {"webhook": by_http, "push": by_http} if public_url else {}
        self._sending: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            while True:
                channels = list(self.senders)
                with suppress(StoreFailed):
                    has_room = len(self._sending) < _MOST_AT_ONCE
                    if has_room and await self._store.read(partial(notices.any_due, channels=channels), brief=True):
                        for each in await self._store.write(
                            partial(notices.claim, channels=channels, seconds=self._lease)
                        ):
                            self._sending.add(task := group.create_task(self._deliver(each)))
                            task.add_done_callback(self._sending.discard)
                await asyncio.sleep(POLL_SECONDS)

    async def _deliver(self, claimed: Claimed) -> None:
        done: Callable[[Connection], None] = partial(notices.remove, notice_id=claimed.id)
        try:
            if message := await self._store.read(partial(self._message, claimed)):
                await asyncio.wait_for(self.senders[claimed.subscription.channel](message), SECONDS_TO_SEND)
        except Unwanted:
            done = partial(notices.unsubscribe, ids=[claimed.subscription.id])
        except Exception as error:
            # Its address may hold a secret, and so may what is said of it.
            log.warning(
                "a notice was not delivered: %s", type(error).__name__, extra={"table": claimed.notice.table_id}
            )
            if claimed.tries <= len(PAUSES):
                done = partial(notices.put_off, notice_id=claimed.id, seconds=PAUSES[claimed.tries - 1])
        with suppress(StoreFailed):
            await self._store.write(done)

    def _message(self, claimed: Claimed, db: Connection) -> Message | None:
        """None if the wait has ended. Only a program is still told of a turn then."""
        notice, to = claimed.notice, claimed.subscription
        row = tables.row(db, notice.table_id)
        if hosting_of(row).noticed.get(notice.seat) != notice.wait and (notice.kind, to.channel) != ("turn", "webhook"):
            return None
        with speaking(tables.founding_of(row).language):
            game = kit_for(row.game).title()
            turn, late = _("It is your turn in {game}.", game=game), _("Time is running out in {game}.", game=game)
        data = {
            "table": row.id,
            "game": row.game,
            "campaign": row.campaign_id,
            "seat": notice.seat,
            "deadline": notice.deadline and moment(notice.deadline).isoformat(),
            "text": turn if notice.kind == "turn" else late,
            "url": f"{self._public_url}/play/{row.game}/{row.id}" + f"?campaign={row.campaign_id}" * bool(to.member_id),
        }
        payload = {"type": f"table.{notice.kind}", "timestamp": moment(notice.made_at).isoformat(), "data": data}
        return Message(claimed.id, to, payload, sending.push_key(db) if to.channel == "push" else "", self._public_url)
