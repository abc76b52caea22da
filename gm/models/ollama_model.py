"""A model in Ollama, asked directly. It is what `play` finds unaided, and litellm would add seconds to its launch."""

import json
import os
from collections.abc import AsyncGenerator, AsyncIterator
from typing import TYPE_CHECKING, Any

from gm.base.certificates import certificates
from gm.models.interface import CUT_OFF, ModelError, Request, Usage
from gm.models.provider_errors import ErrorStatus, translated
from gm.models.real_model import RealModel, are_believable

if TYPE_CHECKING:
    import httpx

OLLAMA = "ollama_chat/"

# In nanoseconds, as Ollama counts.
_SLOW_READING = 1e9


class OllamaModel(RealModel):
    async def answer(self, request: Request) -> AsyncGenerator[str | Usage, None]:
        await self._before_a_call()
        key = os.environ.get("OLLAMA_API_KEY", "").strip() if self._key is None else self._key
        headers, started = {"Authorization": f"Bearer {key}"} if key else {}, False
        text = ""
        last: dict[str, Any] = {}
        try:
            async with (
                self._client() as client,
                client.stream("POST", f"{self.api_base}/api/chat", json=self._body(request), headers=headers) as reply,
            ):
                if not reply.is_success:
                    raise ErrorStatus((await reply.aread()).decode(errors="replace"), reply)
                async for line in _lines(reply):
                    if "error" in (last := json.loads(line)):
                        raise ValueError(last["error"])
                    started = True
                    if last.get("done") and (usage := self._usage(last)):
                        yield usage
                    # Empty pieces count too: a model that is thinking aloud elsewhere is not silent.
                    yield (piece := str(last["message"].get("content") or ""))
                    if request.enough and request.enough(text := text + piece):
                        return
            if not last.get("done"):
                raise ValueError("The answer stopped short.")
        except Exception as error:  # A bad reply can be of any shape.
            raise translated(error, [key], started=started) from None
        if last.get("done_reason") == "length":
            raise ModelError(CUT_OFF)

    def _client(self) -> "httpx.AsyncClient":
        """One for each call, since it belongs to an event loop. The gateway keeps the time."""
        import httpx

        secure = str(self.api_base).startswith("https:")
        verify = certificates(trust_env=secure)
        # A proxy in the environment is for the internet.
        return httpx.AsyncClient(
            timeout=None, verify=verify, follow_redirects=True, trust_env=secure and not self.local
        )

    def _body(self, request: Request) -> dict[str, Any]:
        options = {
            # Ollama cuts a prompt that overflows its context without a word.
            "num_ctx": (8192 if self.thinks else 4096) if self.small else self.context(),
            "num_predict": request.max_tokens,
            "temperature": request.temperature,
            "stop": request.stop or None,
        }
        body: dict[str, Any] = {
            "model": self.name.removeprefix(OLLAMA),
            "messages": [{"role": "system", "content": request.system}, {"role": "user", "content": request.user}],
            "stream": request.streamed or bool(self.reads_slowly and request.enough and request.may_stream),
            "options": {name: value for name, value in options.items() if value is not None},
        }
        if request.format != "text":
            body["format"] = request.schema if request.format == "schema" else "json"
        if self.thinks and request.asks_for_low_effort:
            # Told not to think, some do it in their answer. gpt-oss takes only levels.
            body["think"] = "low" if "gpt-oss" in self.name else True
        return body

    def _usage(self, last: dict[str, Any]) -> Usage | None:
        self.reads_slowly |= last.get("prompt_eval_duration", 0) > _SLOW_READING
        counts = last.get("prompt_eval_count", 0), last.get("eval_count", 0)
        return Usage(*counts) if are_believable(*counts) else None


async def _lines(reply: "httpx.Response") -> AsyncIterator[bytes]:
    """httpx's own would also end a line at characters that JSON may hold."""
    unread = b""
    async for chunk in reply.aiter_bytes():
        *lines, unread = (unread + chunk).split(b"\n")
        for line in filter(bytes.strip, lines):
            yield line
    if unread.strip():
        yield unread
