"""What one decision may ask: a model, the one that stands in for it, and the encoders."""

import json
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from gm.models.budget import Account, UnsavedAccount
from gm.models.calls import Call
from gm.models.gateway import Gateway
from gm.models.interface import EMBEDDED, INSPECTION, NO_CREDIT, Listener, Model, ModelError, Request

T = TypeVar("T")

# The provider is at fault, so another may do better. What one has refused to write is not taken to another.
_DOWN = {
    *("unreachable", "timed_out", "rate_limited", "server_error", "dropped", "resting", "busy"),
    *("unauthorised", "not_found", "rejected", NO_CREDIT),
}


class Judges(Protocol):
    async def model_judges(self, gateway: Gateway, account: Account) -> bool: ...

    async def model_reads(self, gateway: Gateway, account: Account) -> bool: ...

    async def embedded(self, case: dict[str, Any]) -> dict[str, Any] | None: ...

    def size_up(self, model: Model) -> None: ...


@dataclass
class DecisionCaller:
    """The calls behind one decision, so that its move can point to them."""

    gateway: Gateway | None
    account: Account = field(default_factory=UnsavedAccount)
    judges: Judges | None = None
    fallback: Gateway | None = None
    calls: list[int] = field(default_factory=list)
    last_answer: str = ""
    # Why its model last failed, and whether any of its prose may have been shown.
    failure: str | None = None
    heard: bool = False
    # A trial may find that a model is no small one, but not in the middle of a decision.
    small: bool = field(init=False)

    def __post_init__(self) -> None:
        self.small = self.gateway is not None and self.gateway.model.small

    @property
    def has_model(self) -> bool:
        return self.gateway is not None

    async def prompt_budget(self) -> int:
        assert self.gateway
        return await self.gateway.prompt_budget()

    async def call(self, request: Request, listener: Listener | None = None) -> str:
        assert self.gateway

        async def hear(piece: str) -> bool:
            assert listener
            self.heard = True
            return await listener(piece)

        with self._noting_a_failure():
            self.last_answer = await self.gateway.call(request, hear if listener else None, self)
        return self.last_answer

    async def model_reads(self) -> bool:
        if self.gateway is None:
            return False
        with self._noting_a_failure():
            return await self.judges.model_reads(self.gateway, self.account) if self.judges else not self.small

    async def model_judges(self) -> bool:
        if self.gateway is None:
            return False
        with self._noting_a_failure():
            return self.judges is None or await self.judges.model_judges(self.gateway, self.account)

    async def embedded(self, case: dict[str, Any]) -> dict[str, Any] | None:
        started = time.monotonic()
        ruling = await self.judges.embedded(case) if self.judges else None
        if ruling is not None:
            await self._record(EMBEDDED, case, ruling, started)
        return ruling

    async def inspect(self, case: dict[str, Any]) -> str | None:
        """Only what it finds is recorded, since most sentences are sound."""
        started = time.monotonic()
        try:
            found = await self.judges.embedded(case) if self.judges else None
        except ModelError:
            return None
        if not (found and found["fault"]):
            return None
        await self._record(INSPECTION, case, found, started)
        return str(found["fault"])

    @contextmanager
    def _noting_a_failure(self) -> Iterator[None]:
        try:
            yield
        except ModelError as error:
            self.failure = error.reason
            raise

    async def _record(self, question: str, case: dict[str, Any], found: dict[str, Any], started: float) -> None:
        asked, answer = json.dumps(case, ensure_ascii=False), json.dumps(found)
        seconds = round(time.monotonic() - started, 3)
        call = Call(0, question, EMBEDDED, self.small, 1, "", asked, "json", answer, None, 0, 0, False, 0.0, seconds)
        self.calls.append(await self.account.record(call))


async def or_by_its_fallback(caller: DecisionCaller | None, work: Callable[[DecisionCaller | None], Awaitable[T]]) -> T:
    """The whole decision is made again, so that its calls are all one model's, and replay as such."""
    done = await work(caller)
    if caller and caller.fallback and caller.failure in _DOWN and not caller.heard:
        return await work(DecisionCaller(caller.fallback, caller.account, caller.judges))
    return done
