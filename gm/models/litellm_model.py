"""A real model, reached through litellm."""

import asyncio
import gc
import os
import re
import threading
import time
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import Future
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any

from gm.models.calls import MOST_TOKENS
from gm.models.interface import CONTEXT_TOKENS, Model, ModelError, Request, Usage
from gm.models.prices import CAUTIOUS, FREE, Price, listed_price, listing, runs_locally

BLOCK_SWITCH = "TABLEKEEPER_BLOCK_MODEL_CALLS"
OLLAMA = "ollama_chat/"

_REASONS = {400: "rejected", 401: "unauthorised", 402: "unauthorised", 403: "unauthorised", 404: "not_found"}
_REASONS |= {408: "timed_out", 413: "rejected", 422: "rejected", 429: "rate_limited"}


class RealCallBlocked(RuntimeError):
    pass


class LiteLLMModel(Model):
    def __init__(
        self,
        name: str,
        api_base: str | None = None,
        *,
        small: bool = False,
        stated_price: tuple[float | None, float | None] = (None, None),
        most_context: int = CONTEXT_TOKENS,
        window: Callable[[], int | None] = lambda: None,
    ) -> None:
        """`window` asks its server how many tokens it can take."""
        self.name = name
        self.api_base = api_base
        self.small = small
        self.local = runs_locally(name, api_base)
        self._stated_price = stated_price
        self._most_context = most_context
        self._window = cache(window)

    def warm_up(self) -> None:
        _loading()

    async def ready(self) -> None:
        await asyncio.shield(asyncio.wrap_future(_loading()))

    def context(self) -> int:
        listed = listing(_loading().result().model_cost, self.name).get("max_input_tokens")
        return min(self._most_context, self._window() or listed or self._most_context)

    def price(self, usage: Usage) -> float:
        return self.rates(usage.prompt_tokens).of(usage)

    def rates(self, prompt_tokens: int = 0) -> Price:
        """A listed model is paid for even at a local address, which may be a proxy's."""
        listed = listed_price(_loading().result().model_cost, self.name, prompt_tokens)
        usual = listed or (FREE if self.local else CAUTIOUS)
        prompt, answer = self._stated_price
        answer = usual.answer if answer is None else answer
        return usual._replace(answer=answer) if prompt is None else Price(prompt, answer)

    async def answer(self, request: Request) -> AsyncGenerator[str | Usage, None]:
        if os.environ.get(BLOCK_SWITCH):
            raise RealCallBlocked(f"{BLOCK_SWITCH} is set, and something called {self.name}")
        await self.ready()
        litellm, stream, started = _loading().result(), None, False
        try:
            response = await litellm.acompletion(**self._arguments(request))
            if request.schema:
                yield response.choices[0].message.content or ""
                if usage := _usage(response):
                    yield usage
                return
            stream, finished = response, False
            async for chunk in stream:
                started, finished = True, finished or any(choice.finish_reason for choice in chunk.choices)
                # Empty pieces count too: a model that is thinking aloud elsewhere is not silent.
                yield (chunk.choices[0].delta.content or "") if chunk.choices else ""
                if usage := _usage(chunk):
                    yield usage
                    if finished:
                        # Asked for more, litellm would only put the whole answer together again.
                        return
        except Exception as error:  # litellm lets many kinds through, and a bad reply can break its parsing.
            raise _translated(error, started) from None
        finally:
            if stream is not None:
                with suppress(Exception):
                    await stream.aclose()

    async def close(self) -> None:
        if _loading.cache_info().currsize and _loading().done():
            await _loading().result().close_litellm_async_clients()

    def _arguments(self, request: Request) -> dict[str, Any]:
        arguments: dict[str, Any] = {
            "model": self.name,
            "api_base": self.api_base,
            "messages": _messages(request, marked="claude" in self.name.lower()),
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "stop": list(request.stop) or None,
            "drop_params": True,
            # The gateway retries. These would multiply its attempts.
            "num_retries": 0,
            "max_retries": 0,
        }
        if request.schema is None:
            arguments |= {"stream": True, "stream_options": {"include_usage": True}}
        elif request.format == "schema":
            schema = {"name": "answer", "schema": request.schema, "strict": True}
            arguments["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.format == "json":
            arguments["response_format"] = {"type": "json_object"}
        if self.name.startswith(OLLAMA):
            # Ollama cuts a prompt that overflows its context without a word.
            arguments |= {"num_ctx": 4096 if self.small else self.context(), "think": False}
            # litellm looks up any Ollama model that it does not know at the default address, whatever `api_base` says.
            _loading().result().model_cost.setdefault(self.name, {"litellm_provider": "ollama_chat", "mode": "chat"})
        elif self.api_base and self.name.startswith("openai/") and not os.environ.get("OPENAI_API_KEY"):
            # Local servers need no key, but the client refuses to start without one.
            arguments["api_key"] = "none"
        return arguments


def _messages(request: Request, *, marked: bool) -> list[dict[str, Any]]:
    """Claude caches only up to a mark, whoever serves it. Other models' providers find a repeated start unaided."""
    if not (marked and request.story):
        return [{"role": "system", "content": request.system}, {"role": "user", "content": request.user}]
    mark = {"cache_control": {"type": "ephemeral"}}
    *earlier, latest, rest = ({"type": "text", "text": text} for text in (*request.story, request.after_the_story))
    return [
        {"role": "system", "content": [{"type": "text", "text": request.system} | mark]},
        {"role": "user", "content": [*earlier, latest | mark, rest]},
    ]


@cache
def _loading() -> Future[Any]:
    """Importing litellm takes seconds, so it happens on a thread while the player reads the opening."""
    loaded: Future[Any] = Future()

    def load() -> None:
        try:
            # Without these, importing it fetches a price list and reads `.env` by itself.
            os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
            os.environ["LITELLM_MODE"] = "PRODUCTION"
            import litellm

            litellm.suppress_debug_info = True
            litellm.telemetry = False
            litellm.disable_hf_tokenizer_download = True
            litellm.verbose_logger.disabled = True
            _keep_no_books(litellm.Logging)
            # It has made so many objects that each full collection would stall a server for a third of a second.
            gc.freeze()
            loaded.set_result(litellm)
        except Exception as error:
            loaded.set_exception(error)

    threading.Thread(target=load, name="import-litellm", daemon=True).start()
    return loaded


def _keep_no_books(logging: Any) -> None:
    """litellm prices and logs each call several times, which is a third of its work. The gateway has its own books."""

    async def nothing(*_arguments: object, **_keywords: object) -> None:
        pass

    logging.async_success_handler = nothing
    logging.success_handler = logging.response_cost_calculator = lambda *_arguments, **_keywords: None


def _usage(response: Any) -> Usage | None:
    usage = getattr(response, "usage", None)
    if not (usage and usage.prompt_tokens):
        return None
    prompt, answer, cost = usage.prompt_tokens, usage.completion_tokens or 0, getattr(usage, "cost", None)
    # Some providers count reasoning only in the total.
    counts = prompt, answer, (usage.total_tokens or 0) - prompt
    if not (min(prompt, answer) >= 0 and max(counts) <= MOST_TOKENS):
        return None
    said = isinstance(cost, int | float) and 0 <= cost <= MOST_TOKENS
    details = getattr(usage, "prompt_tokens_details", None)
    cached = min(max(getattr(details, "cached_tokens", None) or 0, 0), prompt)
    stored = min(max(getattr(usage, "cache_creation_input_tokens", None) or 0, 0), prompt - cached)
    return Usage(prompt, max(counts[1:]), cost if said else None, cached, stored)


def _translated(error: Exception, started: bool) -> ModelError:
    detail, status = _without_secrets(str(error)), getattr(error, "status_code", None)
    if started:
        return ModelError("dropped", detail)
    if isinstance(error, _loading().result().ContextWindowExceededError):
        return ModelError("too_long", detail)
    if re.search(r"missing credentials|api[_ ]key.{0,40}(must be set|missing)|missing.{0,30}api[_ ]key", detail, re.I):
        return ModelError("unauthorised", detail)
    if "Provider NOT provided" in detail or re.search(r"model .{1,80} not found", detail):
        return ModelError("not_found", detail)
    if status in _REASONS:
        return ModelError(_REASONS[status], detail, _retry_after(error))
    unreachable = re.search(r"connection error|cannot connect|connect call failed|connection attempts", detail, re.I)
    return ModelError("unreachable" if unreachable else "server_error", detail, _retry_after(error))


def _retry_after(error: Exception) -> float | None:
    response_headers = getattr(getattr(error, "response", None), "headers", None)
    headers = getattr(error, "litellm_response_headers", None) or response_headers or {}
    value = str(headers.get("retry-after", "")).strip()
    if re.fullmatch(r"\d{1,6}(\.\d+)?", value):
        return float(value)
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    return None


def _without_secrets(text: str) -> str:
    for name, value in os.environ.items():
        if len(value) >= 8 and re.search("KEY|TOKEN|SECRET", name):
            text = text.replace(value, "[hidden]")
    return re.sub(r"//[^/@\s]+@", "//[hidden]@", text)
