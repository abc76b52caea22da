"""A stub of Ollama that takes as long as a model on a laptop, and keeps its last prompt in a cache."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from aiohttp import web
from aiohttp.test_utils import TestServer

from gm.models.litellm_model import loaded_litellm
from gm.testing.stub_server import valid_answer

# In tokens a second.
READS, WRITES = 200, 20
# It reads so many tokens at a time, and only then notices that its client has gone.
_BATCH = 512


@dataclass
class PacedModel:
    # Its next answers. With none, it invents one.
    script: list[str] = field(default_factory=list)
    # While nobody is timing it, it need not keep anyone waiting.
    timed: bool = False
    url: str = ""
    # The tokens that it has read afresh and written while it was timed.
    read: int = 0
    written: int = 0
    _cached: list[int] = field(default_factory=list)
    _one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator["PacedModel"]:
        app = web.Application(client_max_size=1 << 24)
        app.router.add_post("/api/chat", self._chat)
        async with TestServer(app) as server:
            self.url = f"http://127.0.0.1:{server.port}"
            yield self

    async def _chat(self, request: web.Request) -> web.StreamResponse:
        body, response = await request.json(), web.StreamResponse()
        await asyncio.shield(self._answer(request, body, response))
        return response

    async def _answer(self, request: web.Request, body: dict[str, Any], response: web.StreamResponse) -> None:
        encoding = loaded_litellm().result().encoding
        prompt = encoding.encode("\n".join(message["content"] for message in body["messages"]))
        only_reads = body["options"]["num_predict"] == 1
        text = "." if only_reads else self.script.pop(0) if self.script else valid_answer(body)
        async with self._one_at_a_time:
            kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(prompt, self._cached, strict=False))))
            for start in range(kept, len(prompt), _BATCH):
                self._cached = prompt[: start + _BATCH]
                await self._spend(read=len(self._cached) - start)
                if not request.transport:
                    return
            with suppress(ConnectionError):
                await response.prepare(request)
                _text, starts = encoding.decode_with_offsets(encoding.encode(text))
                for start, end in zip(starts, [*starts[1:], None], strict=False):
                    await self._spend(written=1)
                    if body["stream"]:
                        await response.write(_line(text[start:end], done=False))
                counts = {"prompt_eval_count": len(prompt), "eval_count": len(starts)}
                counts["prompt_eval_duration"] = (len(prompt) - kept) * 10**9 // READS
                await response.write(_line("" if body["stream"] else text, done=True, **counts))

    async def _spend(self, read: int = 0, written: int = 0) -> None:
        if self.timed:
            self.read, self.written = self.read + read, self.written + written
            await asyncio.sleep(read / READS + written / WRITES)


def _line(text: str, **more: object) -> bytes:
    return json.dumps({"message": {"role": "assistant", "content": text}, **more}).encode() + b"\n"
