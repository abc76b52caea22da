"""What the Keeper is doing, for Prometheus. No label holds an id or anything that a caller chose."""

import logging
from dataclasses import dataclass

from prometheus_client import Counter, Gauge, Histogram

from gm.keeper.duties import Outcome
from gm.models.budget import Account, Spent
from gm.models.calls import Call

DECISIONS = Counter("tablekeeper_decisions", "Moves, answers and retellings made by software.", ["by", "fallback"])
CALLS = Histogram(
    "tablekeeper_model_call_seconds", "Model calls.", ["outcome"], buckets=(0.25, 0.5, 1, 2, 5, 10, 20, 40, 80, 160)
)
TOKENS = Counter("tablekeeper_model_tokens", "Tokens sent to the model, and received.", ["direction"])
COST = Counter("tablekeeper_model_dollars", "What the model has cost, by litellm's price list.")
TENDING = Gauge("tablekeeper_tables_tended", "Tables that software is deciding for now.", multiprocess_mode="livesum")
OVERDUE = Gauge(
    "tablekeeper_overdue_seconds", "The longest that a table has waited for a worker.", multiprocess_mode="livemax"
)

log = logging.getLogger("tablekeeper")


@dataclass(frozen=True)
class Counted:
    account: Account

    async def spent(self) -> Spent:
        return await self.account.spent()

    async def record(self, call: Call) -> int:
        CALLS.labels(call.error or "ok").observe(call.seconds)
        TOKENS.labels("sent").inc(call.prompt_tokens)
        TOKENS.labels("received").inc(call.answer_tokens)
        COST.inc(call.cost)
        if call.error:
            log.warning("model call failed", extra={"cause": call.error})
        return await self.account.record(call)


def count_decision(outcome: Outcome) -> None:
    DECISIONS.labels(outcome.by, outcome.fallback or "none").inc()
