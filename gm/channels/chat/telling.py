"""Writes a reply as the table makes it: the marker, what happened, and what the player can do next."""

import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial

from gm.base.errors import Refused
from gm.base.language import _, speaking
from gm.channels.chat import lobby, page, turns
from gm.channels.chat.turns import ChatReply
from gm.server import feed
from gm.server.context import Caller, RequestContext
from gm.server.premises import watch_draft
from gm.server.service import GameService
from gm.store import bookmarks, tables
from gm.store.failures import StoreFailed
from gm.story.events import ToldEvent

# Well past the gateway's own patience, so it is reached only if no worker is tending the table.
LONGEST_SILENCE = 600.0
_PERCENT_A_MARK = 10


@dataclass(frozen=True)
class _SoFar:
    events: list[ToldEvent]
    draft: str
    # None while the Keeper still owes the table something.
    what_next: str | None
    told: bool
    trouble: str | None = None


async def tell(service: GameService, caller: Caller, reply: ChatReply, *, live: bool) -> AsyncGenerator[str, None]:
    """The move is committed by now, so whatever goes wrong from here is said in words."""
    yield (f"`{reply.marker}`" * bool(reply.marker) + page.block(reply.note)).lstrip()
    try:
        follow = _follow_a_draft if reply.draft else _follow
        async for piece in follow(service, caller, reply, _Pen(reply.typed, live)):
            if piece:
                yield piece
    except (TimeoutError, StoreFailed):
        with speaking(reply.language):
            cut_off = _("*The Keeper was cut off. Your move is saved: send anything to hear the rest.*")
        yield page.block(cut_off)
    except Refused as refused:
        yield page.block(page.escaped(str(refused)))


async def _follow_a_draft(
    service: GameService, caller: Caller, reply: ChatReply, pen: "_Pen"
) -> AsyncGenerator[str, None]:
    pitched, percent = False, 0
    async for pack in watch_draft(service, caller, reply.draft):
        if pack.about and not pitched:
            pitched = True
            yield page.block(f"## {page.escaped(pack.title)}") + page.block(page.escaped(pack.about))
        if pack.status != "drafting":
            with speaking(reply.language):
                ended = lobby.draft_ended(pack)
            yield page.block(ended)
        elif pen.live and pack.percent and pack.percent >= percent + _PERCENT_A_MARK:
            yield f" {pack.percent}%…" if percent else page.block(f"{pack.percent}%…")
            percent = pack.percent


async def _follow(service: GameService, caller: Caller, reply: ChatReply, pen: "_Pen") -> AsyncGenerator[str, None]:
    look = partial(_so_far, marker=reply.marker)
    mark = await service.read(caller, lambda context: bookmarks.find(context.db, reply.marker, context.owners()))
    if mark is None:
        return
    before, changed_at = None, time.monotonic()
    async with aclosing(service.follow(caller, mark.table_id, look, every=LONGEST_SILENCE)) as looks:
        async for now in looks:
            if now is None:
                return
            with speaking(reply.language):
                written = "".join(pen.write(now))
            yield written
            if now.what_next is not None:
                # First, so that whoever has read the question is never told that they missed it.
                if not now.told:
                    await service.write(caller, lambda context: bookmarks.mark_told(context.db, reply.marker))
                yield page.block(now.what_next)
                return
            if now != before:
                before, changed_at = now, time.monotonic()
            if now.trouble or time.monotonic() >= changed_at + LONGEST_SILENCE:
                yield page.block(page.escaped(now.trouble or ""))
                break
    raise TimeoutError


def _so_far(context: RequestContext, marker: str) -> _SoFar | None:
    if (mark := bookmarks.find(context.db, marker, context.owners())) is None:
        return None
    row, context.about = tables.row(context.db, mark.table_id), mark.table_id
    since, until = mark.turn.since, mark.left_at[1] if mark.left_at else row.seq
    events = [] if since is None else feed.in_reading_order(context.db, row, mark.seat, since, until)
    if mark.left_at or feed.at_rest(row):
        table = turns.table_at(context, mark)
        with speaking(table.founding.language):
            return _SoFar(events, "", page.what_next(table, mark.seat), mark.told)
    gaps = {gap.seq for gap in tables.arrangement_of(row).untold}
    ready = next((at for at, event in enumerate(events) if event.seq in gaps), len(events))
    draft = feed.draft_of(row)
    return _SoFar(events[:ready], draft.text if draft else "", None, mark.told, feed.trouble(context, row))


class _Pen:
    """Remembers what has been sent, since a stream cannot take words back."""

    def __init__(self, typed: str, live: bool) -> None:
        self._typed = typed
        self.live = live
        self._sent: set[int] = set()
        self._begun = ""

    def write(self, now: _SoFar) -> Iterator[str]:
        new = [event for event in now.events if event.seq not in self._sent]
        self._sent.update(event.seq for event in new)
        if self._begun and (finished := next((e for e in new if self._begun in e.text), None)):
            new.remove(finished)
            yield self._ending(finished)
        if new or not now.draft.startswith(self._begun):
            self._begun = ""
        yield from (page.block(page.event(event, self._typed)) for event in new)
        if self.live and (more := now.draft.removeprefix(self._begun)):
            yield _going_on(more if self._begun else f"\n{more}")
            self._begun = now.draft

    def _ending(self, event: ToldEvent) -> str:
        """A draft does not say who is speaking, so that comes after."""
        heading, _begun, rest = event.text.partition(self._begun)
        self._begun = ""
        return _going_on(rest) + (f" *({page.escaped(heading)})*" if heading.strip() else "")


def _going_on(text: str) -> str:
    """The rest of a paragraph that has been begun, and any further ones."""
    rest, *paragraphs = map(page.escaped, text.split("\n"))
    return f" {rest}" * bool(rest) + "".join(map(page.block, paragraphs))
