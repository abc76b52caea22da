"""What model calls may cost, and the account of what they have."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from gm.models.calls import Call
from gm.settings import Settings


class Spend(NamedTuple):
    tokens: int = 0
    # In US dollars.
    cost: float = 0.0

    @classmethod
    def on(cls, calls: Sequence[Call]) -> "Spend":
        return cls(sum(call.prompt_tokens + call.answer_tokens for call in calls), sum(call.cost for call in calls))

    def with_more(self, more: "Spend") -> "Spend":
        return Spend(self.tokens + more.tokens, self.cost + more.cost)

    def exceeds(self, budget: "Spend") -> bool:
        return self.tokens > budget.tokens or self.cost > budget.cost


class Spent(NamedTuple):
    by_the_table: Spend = Spend()
    # By the table's owner.
    today: Spend = Spend()
    # By everyone who uses the database.
    this_month: Spend = Spend()


@dataclass(frozen=True)
class Limits:
    for_a_table: Spend = Spend(5_000_000, 10.0)
    # For all of one API key's tables.
    for_a_day: Spend = Spend(100_000_000, 20.0)
    dollars_for_a_month: float = 200.0
    # The longest silence, and the longest wait for a turn. A whole answer may take twice as long.
    timeout: float = 120.0
    first_backoff: float = 0.5
    calls_at_once: int = 1

    def allow(self, more: Spend, spent: Spent) -> bool:
        """A free model goes on when the month's money is gone."""
        return not (
            spent.by_the_table.with_more(more).exceeds(self.for_a_table)
            or spent.today.with_more(more).exceeds(self.for_a_day)
            or (more.cost and spent.this_month.cost + more.cost > self.dollars_for_a_month)
        )


def limits_in(settings: Settings, *, local_model: bool = True) -> Limits:
    """A model on one's own machine answers no faster for being asked many things at once."""
    return Limits(
        for_a_table=Spend(settings.token_budget, settings.cost_budget),
        for_a_day=Spend(settings.daily_token_budget, settings.daily_cost_budget),
        dollars_for_a_month=settings.monthly_cost_budget,
        timeout=settings.timeout,
        calls_at_once=settings.model_calls or (2 if local_model else 32),
    )


class Account(Protocol):
    """One table's account."""

    async def spent(self) -> Spent: ...

    async def record(self, call: Call) -> int:
        """Stores a call, and returns its number."""


@dataclass
class UnsavedAccount:
    """For calls that belong to no move of a saved table."""

    calls: list[Call] = field(default_factory=list)
    # The table on whose behalf they are made, if there is one.
    payer: Account | None = None

    async def spent(self) -> Spent:
        return await self.payer.spent() if self.payer else Spent(Spend.on(self.calls))

    async def record(self, call: Call) -> int:
        if self.payer:
            await self.payer.record(call)
        self.calls.append(call)
        return len(self.calls)
