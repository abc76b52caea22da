"""Posts a table's story in its thread. What has been posted is stored, so a restart goes on from there."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from io import BytesIO
from weakref import WeakValueDictionary

import discord

from api.discord import controls, text
from gm import server
from gm.base.errors import Conflict, NotFound
from gm.base.language import _, speaking
from gm.channels import rooms
from gm.channels.rooms import Batch, Bulletin, Posted
from gm.play import Retrying, StoreFailed
from gm.server import Caller, GameService, Message, RequestContext
from gm.story import markdown

ROUND_SECONDS = 2.0
REST_AFTER_A_FAULT = 30.0
# The house Keeper makes several moves in a blink, which read better as one message.
_GATHERING_SECONDS = 1.0
_TYPING_SECONDS = 8.0
_BATCHES_KEPT = 60
_FORBIDDEN = 403
_UNKNOWN_CHANNEL, _ARCHIVED, _LOCKED = 10003, 50083, 160005

log = logging.getLogger("tablekeeper")


class ThreadPublisher:
    def __init__(
        self, client: discord.Client, service: GameService, caller: Caller, then: Callable[[str, int], Awaitable[None]]
    ) -> None:
        """`then` is told the room, and the id of its last message, each time that the table comes to rest."""
        self._client, self._service, self._caller, self._then = client, service, caller, then
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._resting_until: dict[str, float] = {}
        self._troubles_told: dict[str, int] = {}

    async def make_rounds(self) -> None:
        """For what nobody asked for just now: a deadline that passed, or what a crash or an outage left unsaid."""
        async with asyncio.TaskGroup() as group:
            while True:
                self._resting_until = {room: at for room, at in self._resting_until.items() if at > time.monotonic()}
                with suppress(StoreFailed):
                    behind = await self._service.read(self._caller, rooms.rooms_behind)
                    for room in behind if self._client.is_ready() else ():
                        if room not in self._turns and room not in self._resting_until:
                            group.create_task(self.catch_up(room))
                await asyncio.sleep(ROUND_SECONDS)

    async def mention(self, notice: Message) -> None:
        """The only message that can ping anyone, and only the one who asked for it."""
        data, user = notice.payload["data"], discord.Object(notice.to.address)
        if room := await self._service.read(self._caller, partial(rooms.room_of, table_id=data["table"])):
            await self._client.get_partial_messageable(int(room)).send(
                f"<@{user.id}> {text.escaped(data['text'])}",
                nonce=notice.id,
                allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=[user]),
            )

    async def catch_up(self, room: str) -> None:
        """Whatever goes wrong is left for a later round."""
        try:
            await self._follow_or_reopen(room)
        except NotFound:
            pass  # It has been closed, or its campaign deleted.
        except StoreFailed as failure:
            failure.log()
        except Exception as error:
            if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_CHANNEL:
                with suppress(StoreFailed, NotFound):
                    await self._service.write(self._caller, partial(_give_up, room=room))
                return
            log.exception("could not post", extra={"status": getattr(error, "status", None)})
            self._resting_until[room] = time.monotonic() + REST_AFTER_A_FAULT

    async def _follow_or_reopen(self, room: str) -> None:
        """Discord archives a quiet thread. A locked one is a moderator's doing, so there the table rests."""
        for reopened in (False, True):
            try:
                if reopened:
                    await self._client.http.edit_channel(int(room), archived=False)
                await self.follow(room)
            except discord.HTTPException as refused:
                if refused.code not in (_ARCHIVED, _LOCKED) and not (reopened and refused.status == _FORBIDDEN):
                    raise
                if refused.code == _ARCHIVED and not reopened:
                    continue
                await self._service.write(self._caller, partial(_rest_the_table, room=room))
            return

    async def follow(self, room: str) -> None:
        """Returns once the table waits for people, and the thread says so."""
        async with self._turns.setdefault(room, asyncio.Lock()):
            news = await self._news(room)
            with speaking(news.language):
                await self._follow(room, news.table_id or "")

    async def _follow(self, room: str, table_id: str) -> None:
        thread = self._client.get_partial_messageable(int(room))
        looks = self._service.follow(
            self._caller, table_id, partial(rooms.bulletin, room_id=room), every=_GATHERING_SECONDS
        )
        told_at, typing_at = time.monotonic(), 0.0
        async with aclosing(looks):
            async for news in looks:
                if not news.foot and time.monotonic() < told_at + _GATHERING_SECONDS:
                    continue
                # First, since with a full disk nothing else can be marked as posted.
                if news.trouble and self._troubles_told.get(room) != news.seq:
                    await _send(thread, text.escaped(news.trouble), once=f"{news.table_id} trouble {news.seq}")
                    self._troubles_told[room] = news.seq
                posted, told_at = await self._tell(thread, room, news), time.monotonic()
                if news.foot:
                    self._troubles_told.pop(room, None)
                    await self._rest(thread, room, replace(news, posted=posted))
                    return
                if news.passages or told_at > typing_at + _TYPING_SECONDS:
                    await thread.typing()
                    typing_at = told_at

    async def _news(self, room: str) -> Bulletin:
        return await self._service.read(self._caller, partial(rooms.bulletin, room_id=room))

    async def _tell(self, thread: discord.PartialMessageable, room: str, news: Bulletin) -> Posted:
        posted = news.posted
        for batch, passages in news.amended:
            await _rewrite(thread, batch.messages, text.messages(text.told(passages)))
        if not (news.passages or news.amended):
            return replace(posted, seq=news.seq)
        sent = await _send(thread, text.told(news.passages), once=f"{news.table_id} {posted.seq}")
        batches = (*posted.batches, Batch(posted.seq, news.seq, sent))[-_BATCHES_KEPT:]
        # The foot is no longer last, so it must be posted again.
        return await self._save(room, replace(posted, batches=batches, seq=news.seq, foot=""))

    async def _rest(self, thread: discord.PartialMessageable, room: str, news: Bulletin) -> None:
        assert news.foot
        posted, ended = news.posted, news.status in ("over", "abandoned")
        foot = "" if ended else markdown.shown(news.foot, text.escaped)
        if foot and posted.foot and len(posted.foot_messages) == len(parts := text.messages(foot)):
            if foot != posted.foot and not await _rewrite(thread, posted.foot_messages, parts):
                posted = replace(posted, foot="")
        else:
            posted = replace(posted, foot="")
        if not posted.foot:
            view = controls.for_a_lobby() if news.status == "lobby" else controls.for_the_thread()
            sent = await _send(thread, foot, view=view, once=f"foot {posted.foot_messages} {room}")
            await _rewrite(thread, posted.foot_messages, [])
            posted = replace(posted, foot_messages=sent)
        if ended and news.table_id and not posted.farewell:
            await self._say_farewell(thread, news.table_id)
        await self._save(room, replace(posted, foot=foot, farewell=ended), pulse=None if ended else news.pulse)
        await self._then(room, max(posted.foot_messages, default=0))

    async def _say_farewell(self, thread: discord.PartialMessageable, table_id: str) -> None:
        kept = await self._service.read(self._caller, partial(rooms.keepsakes, table_id=table_id))
        files = [discord.File(BytesIO(content.encode()), name) for name, content in kept.items()]
        words = _("Here is the tale, and the record, which `tablekeeper replay` checks. Use /start for another game.")
        try:
            await thread.send(words, files=files, nonce=f"end {table_id}")
        except discord.Forbidden:
            await thread.send(_("I may not attach files here, so I cannot post the tale. Use /start for another game."))

    async def _save(self, room: str, posted: Posted, **pulse: int | None) -> Posted:
        """It waits out an outage, as what is posted and not noted would be posted again."""
        save = partial(
            self._service.write, self._caller, lambda context: rooms.note_posted(context, room, posted, **pulse)
        )
        await Retrying(run_out=lambda: self._service.closing, seconds=math.inf).insist(save)
        return posted


async def _send(
    thread: discord.PartialMessageable, words: str, *, once: str, view: discord.ui.View | None = None
) -> tuple[int, ...]:
    """For some minutes, Discord drops a message whose nonce it has seen. That covers a crash before we note it."""
    parts, sent = text.messages(words), []
    for number, part in enumerate(parts, 1):
        nonce = sha256(f"{once} {number} {part}".encode()).hexdigest()[:25]
        more = {"view": view} if view and number == len(parts) else {}
        sent.append((await thread.send(part, nonce=nonce, suppress_embeds=True, **more)).id)  # type: ignore[call-overload]
    return tuple(sent)


async def _rewrite(thread: discord.PartialMessageable, messages: Sequence[int], parts: Sequence[str]) -> bool:
    """Deletes any message that is left over. False if someone has deleted one already."""
    whole = True
    for at, message in enumerate(map(thread.get_partial_message, messages)):
        try:
            await (message.edit(content=parts[at]) if at < len(parts) else message.delete())
        except discord.NotFound as missing:
            if missing.code == _UNKNOWN_CHANNEL:
                raise
            whole = False
    return whole


def _give_up(context: RequestContext, room: str) -> None:
    """Its thread has been deleted, so stand-ins must not go on playing to nobody."""
    news = rooms.bulletin(context, room)
    if news.table_id:
        with suppress(Conflict):
            server.change_table(context, news.table_id, server.TableChange("abandoned"))
    rooms.note_posted(context, room, news.posted, pulse=None)


def _rest_the_table(context: RequestContext, room: str) -> None:
    """What is unposted waits for the table's next change, such as /resume."""
    if table_id := rooms.bulletin(context, room).table_id:
        with suppress(Conflict):
            server.change_table(context, table_id, server.TableChange("paused"))
    news = rooms.bulletin(context, room)
    rooms.note_posted(context, room, news.posted, pulse=news.pulse)
