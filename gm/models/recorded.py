"""Answers the Keeper from a record's calls."""

import json
from collections.abc import Sequence
from typing import Any

from gm.models.calls import Call
from gm.models.interface import (
    CONTEXT_TOKENS,
    EMBEDDED,
    INSPECTION,
    NO_ENCODER,
    Listener,
    ModelError,
    Request,
    prompt_budget,
)


class RecordedCaller:
    """Serves one decision's calls in order. It never matches on the prompt, so templates may change."""

    def __init__(self, calls: Sequence[Call], fallback: str | None = None) -> None:
        self.has_model = any(call.model != EMBEDDED for call in calls) or fallback not in (None, NO_ENCODER)
        self._fallback = fallback
        self.small = bool(calls) and calls[0].small
        self.reworded_prompts = 0
        self.requests: list[Request] = []
        self._inspected = {call.user: call.answer for call in calls if call.question == INSPECTION}
        calls = [call for call in calls if call.question != INSPECTION]
        # A call that was retried never reached the Keeper.
        followers = [*calls[1:], None]
        self._calls = [call for call, after in zip(calls, followers, strict=False) if not after or after.attempt == 1]

    async def prompt_budget(self) -> int:
        return prompt_budget(CONTEXT_TOKENS, small=self.small)

    async def call(self, request: Request, listener: Listener | None = None) -> str:
        if not self._calls or self._calls[0].question != request.question:
            raise ModelError("not_recorded")
        call = self._calls.pop(0)
        self.requests.append(request)
        self.reworded_prompts += (call.system, call.user) != (request.system, request.recorded)
        if listener and call.answer:
            await listener(call.answer)
        if call.error:
            raise ModelError(call.error)
        return call.answer

    async def model_judges(self) -> bool:
        return self.has_model

    async def model_reads(self) -> bool:
        return self.has_model

    async def embedded(self, case: dict[str, Any]) -> dict[str, Any] | None:
        if self._calls and self._calls[0].model == EMBEDDED:
            try:
                return dict(json.loads(self._calls.pop(0).answer))
            except (ValueError, TypeError):
                raise ModelError("not_recorded") from None
        if self._fallback == NO_ENCODER:
            raise ModelError(NO_ENCODER)
        return None

    async def inspect(self, case: dict[str, Any]) -> str | None:
        try:
            found = json.loads(self._inspected.get(json.dumps(case, ensure_ascii=False), "null"))
            return str(found["fault"]) if found else None
        except (ValueError, TypeError, KeyError):
            raise ModelError("not_recorded") from None
