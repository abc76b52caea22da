"""A reply in OpenAI's shapes, whole or as a stream."""

import asyncio
import json
from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager, aclosing
from dataclasses import dataclass
from typing import Any

from fastapi.responses import StreamingResponse
from sse_starlette import ServerSentEvent
from starlette.types import Receive, Scope, Send

from api.rest import streams

Pieces = AsyncGenerator[str, None]


@dataclass(frozen=True)
class Envelope:
    id: str
    created: int
    model: str
    # Of the whole history.
    characters_sent: int

    def of(self, kind: str, choice: dict[str, Any] | None, **more: object) -> str:
        choices = [{"index": 0, "logprobs": None, "finish_reason": None} | choice] if choice else []
        head = {"id": self.id, "object": kind, "created": self.created, "model": self.model}
        return json.dumps(head | {"choices": choices} | more)

    def usage(self, reply: str) -> dict[str, int]:
        """An estimate for the client's meters. What the Keeper's own model used is in the record."""
        sent, written = -(-self.characters_sent // 4), -(-len(reply) // 4)
        return {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written}


async def chunks(envelope: Envelope, pieces: Pieces, *, usage: bool) -> AsyncGenerator[ServerSentEvent, None]:
    def chunk(choice: dict[str, Any] | None, used: dict[str, int] | None = None) -> ServerSentEvent:
        return ServerSentEvent(
            envelope.of("chat.completion.chunk", choice, **({"usage": used} if usage else {})), sep="\n"
        )

    reply, role = "", {"role": "assistant"}
    async with aclosing(pieces):
        async for piece in pieces:
            yield chunk({"delta": role | {"content": piece}})
            reply, role = reply + piece, {}
    yield chunk({"delta": {}, "finish_reason": "stop"})
    if usage:
        yield chunk(None, envelope.usage(reply))
    yield ServerSentEvent("[DONE]", sep="\n")


async def whole(envelope: Envelope, pieces: Pieces) -> Pieces:
    """JSON may start with spaces, which keep a proxy from giving up on a slow model."""

    async def gathered() -> str:
        return "".join([piece async for piece in pieces])

    writing = asyncio.create_task(gathered())
    try:
        while not (await asyncio.wait([writing], timeout=streams.PING_SECONDS))[0]:
            yield " "
        reply = writing.result()
    finally:
        writing.cancel()
    message = {"role": "assistant", "content": reply, "refusal": None}
    yield envelope.of("chat.completion", {"message": message, "finish_reason": "stop"}, usage=envelope.usage(reply))


class Whole(StreamingResponse):
    def __init__(self, body: Pieces, line: AbstractContextManager[object]) -> None:
        super().__init__(body, media_type="application/json")
        self._line = line

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._line:
            await super().__call__(scope, receive, send)
