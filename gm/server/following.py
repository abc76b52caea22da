"""Waiting on a table: for a change, for its events as they come, or for the answer to a question."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import partial

from gm.server import feed, schemas, showing
from gm.server.context import Caller, RequestContext
from gm.server.feed import Draft
from gm.server.service import GameService

LONGEST_WAIT = 60.0
LONGEST_WAIT_FOR_AN_ANSWER = 120.0
_STREAM_PAGE = 100
_STREAMED = ("narration", "answer")

Item = schemas.Event | schemas.Delta | schemas.Version
# All that one reading of the table found comes together, so that it can be sent in one piece.
Batches = AsyncGenerator[list[Item], None]


async def state_after(
    service: GameService, caller: Caller, table_id: str, version: int, wait: float, *, detail: bool = False
) -> schemas.TableState:
    """A wait also ends when the Keeper runs into trouble, or gets out of it."""
    troubles = set()
    with suppress(TimeoutError):
        async with (
            asyncio.timeout(min(wait, LONGEST_WAIT)),
            aclosing(service.follow(caller, table_id, partial(feed.progress, table_id=table_id), brief=True)) as looks,
        ):
            async for latest, trouble in looks:
                troubles.add(trouble)
                if latest > version or len(troubles) > 1:
                    break
    return await service.read(caller, partial(showing.read_table, table_id=table_id, detail=detail), brief=True)


async def stream_events(
    service: GameService, caller: Caller, table_id: str, after: int, *, versions: bool = False
) -> Batches:
    """Ends with the game or the server. The token is checked at every change, so revoking it ends this too."""
    pieces, live, version = _Pieces(), False, None

    def next_page(context: RequestContext) -> feed.Page:
        return feed.events_page(context, table_id, after, _STREAM_PAGE)

    def is_full(page: feed.Page) -> bool:
        return len(page.events) == _STREAM_PAGE

    async with aclosing(service.follow(caller, table_id, next_page, unfinished=is_full, brief=True)) as pages:
        async for page in pages:
            found: list[Item | None] = []
            for event in page.events:
                found += pieces.before(event, live=live), event
                after = event.seq
            if not is_full(page):
                found.append(pieces.up_to(page.draft))
                if versions and (latest := schemas.Version(version=page.version, trouble=page.trouble)) != version:
                    found.append(version := latest)
                live = True
            if batch := [item for item in found if item]:
                yield batch
            if page.finished and not is_full(page):
                return


async def answer_to(
    service: GameService, caller: Caller, table_id: str, question: schemas.Event
) -> schemas.Event | None:
    with suppress(TimeoutError):
        async with (
            asyncio.timeout(LONGEST_WAIT_FOR_AN_ANSWER),
            aclosing(stream_events(service, caller, table_id, question.seq)) as batches,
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
