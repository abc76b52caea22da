"""Makes every model call: budgets, turns, timeouts, retries, and a record of each."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from typing import Protocol

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt, wait_random_exponential

from gm.models.budget import Account, Limits, Spend
from gm.models.calls import Call
from gm.models.circuit_breaker import CircuitBreaker
from gm.models.dialect import Dialect
from gm.models.interface import (
    CUT_OFF,
    LEAST_CONTEXT,
    OVER_BUDGET,
    READING_AHEAD,
    Listener,
    Model,
    ModelError,
    Request,
    Usage,
    prompt_budget,
)
from prompts.render import Prompt
from prompts.tokens import estimate_tokens

ATTEMPTS = 3
LONGEST_RETRY_WAIT = 15.0
LONGEST_ANSWER = 60_000
# A stream's counts come last, so one that we have heard enough of is given this long to end.
SECONDS_FOR_THE_COUNTS = {"local": 0.1, "hosted": 1.0}

# A whole pack takes longer to write than a passage.
_TOKENS_IN_A_TIMEOUT = 2000
_TRANSIENT = {"unreachable", "rate_limited", "server_error", "dropped"}


class Gateway:
    """One for each model in a process: what it learns of the provider holds for every table."""

    def __init__(self, model: Model, limits: Limits) -> None:
        self.model = model
        self.limits = limits
        self.rest = CircuitBreaker()
        # A table makes one call at a time and then joins the back of this queue, so tables take turns.
        self._turns = asyncio.Semaphore(limits.calls_at_once)
        self.last_error: ModelError | None = None
        self._dialect = Dialect()
        self._context: int | None = None
        self._calls_in_hand = 0
        self._reading_ahead: asyncio.Task[str] | None = None
        self._last_read_ahead = ""

    async def prompt_budget(self) -> int:
        if not (self._context or self.model.small):
            await self.model.ready()
            self._context = max(await asyncio.to_thread(self.model.context), LEAST_CONTEXT)
        return prompt_budget(self._context or 0, small=self.model.small)

    async def call(self, request: Request, listener: Listener | None, caller: "Caller") -> str:
        if Prompt(request.system, request.user).tokens > await self.prompt_budget():
            raise ModelError("too_long")
        await self.model.ready()
        if self._reading_ahead:
            self._reading_ahead.cancel()
        self._calls_in_hand += 1
        try:
            with self.rest.call() as unless_resting:
                return await self._in_its_dialect(_Exchange(listener, caller, unless_resting), request)
        finally:
            self._calls_in_hand, self._last_read_ahead = self._calls_in_hand - 1, ""

    @property
    def wants_to_read_ahead(self) -> bool:
        """Only a free model does. A small one's prompts hold no story."""
        return self.model.reads_slowly and not (self.model.small or self.model.price(Usage(1, 1)))

    async def read_ahead(self, request: Request, caller: "Caller") -> None:
        """Leaves the start of a prompt in the model's cache, if nobody is waiting. Any real call cuts it short."""
        text = request.system + request.user
        busy = self._calls_in_hand or (self._reading_ahead and not self._reading_ahead.done())
        if busy or not self.rest.is_closed or self._last_read_ahead.startswith(text):
            return
        request = replace(self._dialect.of(replace(request, schema=None)), question=READING_AHEAD, max_tokens=1)
        self._reading_ahead = task = asyncio.create_task(self._once(_Exchange(None, caller, lambda: None), request))
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
            # It is recorded even if it is cut short.
            await asyncio.gather(task, return_exceptions=True)
        self._last_read_ahead = "" if task.cancelled() or task.exception() else text

    async def _in_its_dialect(self, exchange: "_Exchange", request: Request) -> str:
        """Asks more plainly each time that the provider rejects the request, and remembers what worked."""
        dialect = self._dialect
        while True:
            try:
                answer = await self._with_retries(exchange, sent := dialect.of(request))
            except ModelError as error:
                other = self._learn_from(error, sent, dialect)
                if exchange.heard or not other:
                    raise
                dialect = other
            else:
                self._dialect = replace(dialect, room=max(dialect.room, self._dialect.room))
                return answer

    def _learn_from(self, error: ModelError, sent: Request, dialect: Dialect) -> Dialect | None:
        """Returns another way to ask, if one might work."""
        if error.reason == "too_long":
            # Nobody told us its window. The next prompt is shorter, for every table.
            tokens = Prompt(sent.system, sent.user).tokens
            self._context = max(min(self._context or tokens, tokens * 3 // 4), LEAST_CONTEXT)
        if error.reason == CUT_OFF and (roomier := dialect.roomier()):
            self._dialect = replace(self._dialect, room=max(roomier.room, self._dialect.room))
            return roomier
        return dialect.plainer(sent, error.detail) if error.reason == "rejected" else None

    async def _with_retries(self, exchange: "_Exchange", request: Request) -> str:
        def worth_retrying(error: BaseException) -> bool:
            # Words that have been heard cannot be taken back, so a stream is never restarted after them.
            if not isinstance(error, ModelError) or exchange.heard:
                return False
            return error.reason in _TRANSIENT and (error.retry_after or 0) <= LONGEST_RETRY_WAIT

        def wait(state: RetryCallState) -> float:
            error = state.outcome.exception() if state.outcome else None
            asked_for = error.retry_after if isinstance(error, ModelError) else None
            return asked_for or wait_random_exponential(self.limits.first_backoff)(state)

        retrying = AsyncRetrying(
            retry=retry_if_exception(worth_retrying), wait=wait, stop=stop_after_attempt(ATTEMPTS), reraise=True
        )
        return await retrying(self._in_turn, exchange, request)

    async def _in_turn(self, exchange: "_Exchange", request: Request) -> str:
        try:
            async with asyncio.timeout(self.limits.timeout):
                await self._turns.acquire()
        except TimeoutError:
            raise ModelError("busy") from None
        try:
            exchange.unless_resting()
            return await self._once(exchange, request)
        finally:
            self._turns.release()

    async def _once(self, exchange: "_Exchange", request: Request) -> str:
        schema_tokens = estimate_tokens(json.dumps(request.schema)) if request.format == "schema" else 0
        prompt_tokens, limits = Prompt(request.system, request.user).tokens + schema_tokens, self.limits
        most = Spend(prompt_tokens + request.max_tokens, self.model.price(Usage(prompt_tokens, request.max_tokens)))
        if not limits.allow(most, await exchange.caller.account.spent()):
            raise ModelError(OVER_BUDGET)
        exchange.attempts += 1
        reply, started = _Reply(), time.monotonic()
        failure: str | None = "interrupted"
        try:
            await self._listen(exchange, request, reply)
            failure = None
            return reply.text
        except ModelError as error:
            failure, self.last_error = error.reason, error
            raise
        finally:
            usage = reply.usage or self._at_most(reply, failure, Usage(prompt_tokens, request.max_tokens))
            # The call that it is read for will count the same tokens.
            usage = Usage(0, 0) if request.question == READING_AHEAD else usage
            call = Call(
                number=0,
                question=request.question,
                model=self.model.name,
                small=exchange.caller.small,
                attempt=exchange.attempts,
                system=request.system,
                user=request.recorded,
                format=request.format,
                answer=reply.text,
                error=failure,
                prompt_tokens=usage.prompt_tokens,
                answer_tokens=usage.answer_tokens,
                tokens_estimated=reply.usage is None,
                cost=self.model.price(usage) if usage.cost is None else usage.cost,
                seconds=round(time.monotonic() - started, 3),
            )
            exchange.caller.calls.append(await exchange.caller.account.record(call))

    def _at_most(self, reply: "_Reply", failure: str | None, allowed: Usage) -> Usage:
        """With no counts. A provider may write on after we have gone, and charges for unseen reasoning."""
        if not reply.text and failure not in (None, "timed_out", "interrupted", "dropped", CUT_OFF):
            return Usage(0, 0)
        seen = estimate_tokens(reply.text)
        all_seen = self.model.local and not (failure or reply.cut_short)
        return allowed._replace(answer_tokens=seen if all_seen else max(seen, allowed.answer_tokens))

    async def _listen(self, exchange: "_Exchange", request: Request, reply: "_Reply") -> None:
        clock, patience = asyncio.get_running_loop().time, self.limits.timeout
        latest = clock() + patience * max(2, request.max_tokens / _TOKENS_IN_A_TIMEOUT)
        # An answer that is not streamed is silent until it is whole.
        first = patience if request.streamed else 2 * patience
        try:
            async with asyncio.timeout(first) as silence, aclosing(self.model.answer(request)) as pieces:
                async for piece in pieces:
                    silence.reschedule(min(clock() + patience, latest))
                    if isinstance(piece, Usage):
                        reply.usage = piece
                        continue
                    # Lone surrogates and NULs are legal in JSON, and not in a database.
                    text = piece.encode(errors="replace").decode().replace("\0", "")[: LONGEST_ANSWER - len(reply.text)]
                    reply.text += text
                    if not await exchange.pass_on(text) or len(reply.text) == LONGEST_ANSWER:
                        silence.reschedule(None)
                        await self._wait_for_the_counts(pieces, reply)
                        return
        except TimeoutError:
            raise ModelError("timed_out") from None
        except ModelError as error:
            # A small model that rambles would only ramble on, and its whole sentences are as good as they get.
            rambled = self.model.small and reply.text.strip() and not self.model.thinks
            if not (error.reason == CUT_OFF and (rambled or request.question == READING_AHEAD)):
                raise

    async def _wait_for_the_counts(self, pieces: AsyncIterator[str | Usage], reply: "_Reply") -> None:
        # Counts that came along the way are not the last.
        reply.cut_short, reply.usage, latest = True, None, None
        with suppress(TimeoutError, ModelError):
            async with asyncio.timeout(SECONDS_FOR_THE_COUNTS["local" if self.model.local else "hosted"]):
                async for piece in pieces:
                    latest = piece if isinstance(piece, Usage) else latest
                    # A stream that never pauses would never let the time run out.
                    await asyncio.sleep(0)
            reply.usage = latest


class Caller(Protocol):
    """Whoever a call is made for."""

    account: Account
    calls: list[int]
    small: bool


@dataclass
class _Exchange:
    listener: Listener | None
    caller: Caller
    unless_resting: Callable[[], None]
    attempts: int = 0
    heard: bool = False

    async def pass_on(self, text: str) -> bool:
        if self.listener is None or not text:
            return True
        self.heard = True
        return await self.listener(text)


@dataclass
class _Reply:
    text: str = ""
    usage: Usage | None = None
    cut_short: bool = False
