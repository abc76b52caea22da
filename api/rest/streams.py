"""A table's events, as server-sent events."""

from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager, aclosing, suppress

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.types import Receive, Scope, Send

from gm.base.errors import Refused
from gm.play import StoreFailed
from gm.server import Batches, Item, schemas

MEDIA_TYPE = "text/event-stream"
PING_SECONDS = 15
SECONDS_TO_READ = 30

EXAMPLE = """\
event: narration.delta
data: {"type":"narration.delta","text":"The gate swings open.","restart":false}

id: 14
event: story
data: {"seq":14,"game":"unbroken","type":"story","text":"The gate opens.","tone":"story","data":{"text":"…"}}
"""


class EventStream(EventSourceResponse):
    def __init__(
        self, events: AsyncGenerator[bytes | ServerSentEvent, None], line: AbstractContextManager[object]
    ) -> None:
        super().__init__(
            events,
            ping=PING_SECONDS,
            ping_message_factory=lambda: ServerSentEvent(comment="ping", sep="\n"),
            sep="\n",
            send_timeout=SECONDS_TO_READ,
            # The hall ends its streams itself, and cleanly.
            shutdown_grace_period=2,
        )
        self._line = line

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A client that has stopped reading is dropped, and can resume when it likes.
        with self._line, suppress(TimeoutError):
            await super().__call__(scope, receive, send)


async def framed(batches: Batches) -> AsyncGenerator[bytes, None]:
    # A client whose stream ends reconnects, and is then told what is wrong in the usual way.
    with suppress(Refused, StoreFailed):
        async with aclosing(batches):
            async for batch in batches:
                yield b"".join(map(_frame, batch))


def _frame(item: Item) -> bytes:
    seq = str(item.seq) if isinstance(item, schemas.Event) else None
    return ServerSentEvent(item.model_dump_json(), event=item.type, id=seq, sep="\n").encode()
