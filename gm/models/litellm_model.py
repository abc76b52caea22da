"""A real model, reached through litellm."""

import asyncio
import gc
import os
import re
import threading
from collections.abc import AsyncGenerator
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import Any

from gm.models.calls import MOST_TOKENS
from gm.models.interface import CUT_OFF, ModelError, Request, Usage
from gm.models.prices import known_models, listing
from gm.models.provider_errors import translated
from gm.models.real_model import RealModel, are_believable

# Without these, litellm reads `.env` by itself, and fetches its lists from GitHub.
_SWITCHES = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_OFFLINE_MODE": "True",
    "LITELLM_MODE": "PRODUCTION",
}
_UNFINISHED = {"length": CUT_OFF, "content_filter": "blocked"}

# Asking these for an effort would switch on thinking that is otherwise off.
_THINK_ONLY_IF_ASKED = re.compile("claude|deepseek|flash-lite", re.IGNORECASE)


class LiteLLMModel(RealModel):
    def warm_up(self) -> None:
        os.environ.update(_SWITCHES)
        loaded_litellm()

    async def ready(self) -> None:
        self.warm_up()
        await asyncio.shield(asyncio.wrap_future(loaded_litellm()))
        await super().ready()

    async def answer(self, request: Request) -> AsyncGenerator[str | Usage, None]:
        await self._before_a_call()
        litellm, stream, started, finish = loaded_litellm().result(), None, False, None
        try:
            response = await litellm.acompletion(**self._arguments(request))
            if request.streamed:
                async for chunk in (stream := response):
                    started, finish = True, finish or (chunk.choices[0].finish_reason if chunk.choices else None)
                    # Empty pieces count too: a model that is thinking aloud elsewhere is not silent.
                    yield (chunk.choices[0].delta.content or "") if chunk.choices else ""
                    if usage := _usage(chunk):
                        yield usage
                        if finish:
                            # Asked for more, litellm would only put the whole answer together again.
                            break
            else:
                finish = response.choices[0].finish_reason
                if usage := _usage(response):
                    yield usage
                yield response.choices[0].message.content or ""
        except Exception as error:  # litellm lets many kinds through, and a bad reply can break its parsing.
            raise translated(error, [self._key or ""], started=started) from None
        finally:
            if stream is not None:
                with suppress(Exception):
                    await stream.aclose()
        if finish in _UNFINISHED:
            raise ModelError(_UNFINISHED[finish])

    async def close(self) -> None:
        if loaded_litellm.cache_info().currsize and loaded_litellm().done():
            await loaded_litellm().result().close_litellm_async_clients()

    def _arguments(self, request: Request) -> dict[str, Any]:
        arguments: dict[str, Any] = {
            "model": self.name,
            "api_base": self.api_base,
            "messages": _messages(request, marked="claude" in self.name.lower()),
            request.cap_is_called: request.max_tokens,
            "temperature": request.temperature,
            "stop": list(request.stop) or None,
            "drop_params": True,
            # The gateway retries. These would multiply its attempts.
            "num_retries": 0,
            "max_retries": 0,
        }
        if request.streamed:
            arguments |= {"stream": True, "stream_options": {"include_usage": True}}
        elif request.format == "schema":
            schema = {"name": "answer", "schema": request.schema, "strict": True}
            arguments["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.format == "json":
            arguments["response_format"] = {"type": "json_object"}
        if request.asks_for_low_effort and self._reasons_unasked():
            arguments |= {"reasoning_effort": "low", "allowed_openai_params": ["reasoning_effort"]}
        keyless = self.api_base and self.name.startswith("openai/") and not os.environ.get("OPENAI_API_KEY")
        if self._key is not None or keyless:
            # Local servers need no key, but the client refuses to start without one.
            arguments["api_key"] = self._key or "none"
        return arguments

    def _reasons_unasked(self) -> bool:
        reasons = listing(known_models(), self.name).get("supports_reasoning") or "gpt-oss" in self.name
        return bool(reasons) and not _THINK_ONLY_IF_ASKED.search(self.name)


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
def loaded_litellm() -> Future[Any]:
    """Importing litellm takes seconds, so it happens on a thread while the player reads the opening."""
    loaded: Future[Any] = Future()

    def load() -> None:
        try:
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
    written = max(answer, (usage.total_tokens or 0) - prompt)
    if not are_believable(prompt, answer, written):
        return None
    said = isinstance(cost, int | float) and 0 <= cost <= MOST_TOKENS
    details = getattr(usage, "prompt_tokens_details", None)
    cached = min(max(getattr(details, "cached_tokens", None) or 0, 0), prompt)
    stored = min(max(getattr(usage, "cache_creation_input_tokens", None) or 0, 0), prompt - cached)
    return Usage(prompt, written, cost if said else None, cached, stored)
