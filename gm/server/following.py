"""Waiting on a table: for a change, for its events as they come, or for the answer to a question."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import partial

from gm.server import feed, hearing, schemas, showing
from gm.server.context import Caller, RequestContext
from gm.server.feed import Draft
from gm.server.idempotency import Idempotent
from gm.server.service import GameService
from gm.story import markdown

LONGEST_WAIT = 60.0
LONGEST_WAIT_FOR_AN_ANSWER = 120.0
_STREAM_PAGE = 100
_STREAMED = ("narration", "answer")

Item = schemas.Event | schemas.Delta | schemas.Version
# All that one reading of the table found comes together, so that it can be sent in one piece.
Batches = AsyncGenerator[list[Item], None]


async def state_after(
    service: GameService, caller: Caller, table_id: str, version: int, wait: float
) -> schemas.TableState:
    """A wait also ends when the Keeper runs into trouble, or gets out of it."""
    progress = partial(feed.progress, table_id=table_id)
    with service.notifier.bell(table_id) as bell, suppress(TimeoutError):
        async with asyncio.timeout(min(wait, LONGEST_WAIT)):
            first = now = await service.read(caller, progress, brief=True)
            while not service.closing and now[0] <= version and now[1] == first[1]:
                await bell.wait()
                bell.clear()
                now = await service.read(caller, progress, brief=True)
    return await service.read(caller, partial(showing.look, table_id=table_id), brief=True)


async def stream(service: GameService, caller: Caller, table_id: str, after: int, *, versions: bool = False) -> Batches:
    """Ends with the game or the server. The token is checked at every change, so revoking it ends this too."""
    pieces, live, version = _Pieces(), False, None
    with service.notifier.bell(table_id) as bell:
        while not service.closing:
            bell.clear()
            next_page = partial(feed.page, table_id=table_id, after=after, most=_STREAM_PAGE)
            page = await service.read(caller, next_page, brief=True)
            found: list[Item | None] = []
            for event in page.events:
                found += pieces.before(event, live=live), event
                after = event.seq
            if not (more := len(page.events) == _STREAM_PAGE):
                found.append(pieces.up_to(page.draft))
                if versions and (latest := schemas.Version(version=page.version, trouble=page.trouble)) != version:
                    found.append(version := latest)
            if batch := [item for item in found if item]:
                yield batch
            if more:
                continue
            if page.finished:
                return
            live = True
            await bell.wait()


async def message(
    service: GameService,
    caller: Caller,
    once: Idempotent[schemas.Heard] | None,
    table_id: str,
    text: str,
    ask: str | None,
) -> schemas.Heard:
    """A question is committed first, so it is answered even if this caller or this worker goes away."""
    heard = await service.write_once(caller, once, partial(hearing.hear, table_id=table_id, text=text, ask_id=ask))
    if not hearing.awaits_answer(heard):
        return heard
    answer = await _answer_to(service, caller, table_id, heard.events[-1])
    will_follow = partial(hearing.answer_will_follow, table_id=table_id)
    answered = schemas.Heard(
        version=await service.read(caller, partial(feed.version, table_id=table_id)),
        events=heard.events + ([answer] if answer else []),
        read_as="question",
        reply=markdown.escaped(answer.text) if answer else await service.read(caller, will_follow),
    )
    if once is None:
        return answered

    def amend(context: RequestContext) -> schemas.Heard:
        context.about = table_id
        return once.amend(context, heard, answered)

    return await service.write(caller, amend)


async def _answer_to(
    service: GameService, caller: Caller, table_id: str, question: schemas.Event
) -> schemas.Event | None:
    with suppress(TimeoutError):
        async with (
            asyncio.timeout(LONGEST_WAIT_FOR_AN_ANSWER),
            aclosing(stream(service, caller, table_id, question.seq)) as batches,
        ):
            async for batch in batches:
                for item in batch:
                    if not isinstance(item, schemas.Event) or item.type != "answer" or "replaces" in item.data:
                        continue
                    if item.data.get("to") == question.data["seat"]:
                        return item
    return None


class _Pieces:
    """What one stream has been sent of the passage in progress. Joined, its pieces are always the stored text."""

    def __init__(self) -> None:
        self._sent: Draft | None = None

    def before(self, event: schemas.Event, *, live: bool) -> schemas.Delta | None:
        """A quick model finishes between two readings of its draft, and the house Keeper may add an ending."""
        begun = self._sent is not None and self._sent.type == event.type
        if not (begun or (live and event.type in _STREAMED and event.data.get("by") == "model")):
            return None
        rest = self.up_to(Draft(event.type, event.data.get("text", "")))
        self._sent = None
        return rest

    def up_to(self, draft: Draft | None) -> schemas.Delta | None:
        sent, self._sent = self._sent, draft
        if sent == draft:
            return None
        if draft is None:
            return schemas.Delta(type=f"{sent.type}.delta", text="", restart=True) if sent else None
        continues = sent is not None and sent.type == draft.type and draft.text.startswith(sent.text)
        text = draft.text.removeprefix(sent.text) if sent and continues else draft.text
        return schemas.Delta(type=f"{draft.type}.delta", text=text, restart=sent is not None and not continues)
