"""Makes an evaluation's decisions, keeping the calls behind each, so that it can resume or be rerun with no model."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar

from pydantic import ValidationError

from gm.base.codec import codec, dumped
from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.keeper import keeper
from gm.keeper.answering import answer
from gm.models.available import AvailableModels
from gm.models.budget import UnsavedAccount
from gm.models.calls import Call
from gm.models.interface import EMBEDDED, ModelCaller
from gm.models.recorded import RecordedCaller
from gm.reading.listening import Listening
from gm.reading.reader import Heard, hear
from gm.table.asides import Answer
from gm.table.table import Table


class Outcome(Protocol):
    @property
    def fallback(self) -> str | None: ...


T = TypeVar("T", bound=Outcome)


@dataclass(frozen=True)
class _Kept:
    key: str
    calls: tuple[Call, ...]
    fallback: str | None


class Made(NamedTuple, Generic[T]):
    outcome: T
    calls: tuple[Call, ...]

    @property
    def seconds(self) -> float:
        return sum(call.seconds for call in self.calls)


class Run:
    def __init__(
        self,
        models: AvailableModels | None,
        journal: Path | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        """With no models, everything must already be in the journal."""
        self.progress = progress or (lambda done, total: None)
        self._models = models
        self._journal = journal
        self._kept: dict[str, _Kept] = {}
        for line in journal.read_bytes().splitlines() if journal and journal.exists() else ():
            try:
                kept = codec(_Kept).validate_json(line)
            except ValidationError:
                continue  # A line that was cut short is simply decided again.
            self._kept[kept.key] = kept

    @property
    def capable(self) -> bool:
        if self._models:
            return self._models.capable
        return any(call.model != EMBEDDED and not call.small for kept in self._kept.values() for call in kept.calls)

    async def decide(self, about: object, table: Table) -> Made[keeper.Decided]:
        """Answers the table's open ask. `about` is all that tells this decision from the others."""
        ask = table.asks()[0]
        return await self.made(about, lambda caller: keeper.decide(table, ask, ask.seats[0], caller))

    async def answer(self, about: object, table: Table, question: str) -> Made[Answer]:
        return await self.made(about, lambda caller: answer(table, question, caller))

    async def hear(self, about: object, at: Listening, line: str) -> Made[Heard]:
        return await self.made(about, lambda caller: hear([at], line, caller))

    async def made(self, about: object, work: Callable[[ModelCaller | None], Awaitable[T]]) -> Made[T]:
        key = sha256(repr(about).encode()).hexdigest()[:16]
        if kept := self._kept.get(key):
            return Made(await work(RecordedCaller(kept.calls, kept.fallback)), kept.calls)
        if self._models is None:
            raise TablekeeperError(_("{path} has no recording of one of these cases.", path=self._journal))
        account = UnsavedAccount()
        outcome = await work(caller := self._models.caller(account))
        # The account also pays for a model's trial, which is no part of the decision.
        kept = _Kept(
            key, tuple(account.calls[number - 1] for number in caller.calls) if caller else (), outcome.fallback
        )
        if self._journal:
            with self._journal.open("a", encoding="utf-8") as file:
                # It starts a line of its own, in case the last was cut short.
                file.write("\n" + json.dumps(dumped(kept), ensure_ascii=False))
        return Made(outcome, kept.calls)
