"""A short trial of whether a model is up to judging. Its result is kept, so each model sits it once."""

import json
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import ValidationError

from gm.base.codec import codec
from gm.keeper import staging
from gm.keeper.keeper import decide
from gm.models.budget import Account, UnsavedAccount
from gm.models.gateway import Gateway
from gm.models.interface import ModelError

CASES = Path(__file__).with_name("trial.jsonl")
# Of twelve. A model must do better than the embedded judge would.
MISTAKES_ALLOWED = 1
_ITS_OWN_FAULT = (None, "unusable", "silent", "too_long")


@dataclass(frozen=True)
class Result:
    right: int
    asked: int

    @property
    def passed(self) -> bool:
        return self.asked - self.right <= MISTAKES_ALLOWED


async def result_for(gateway: Gateway, server: str, payer: Account | None = None) -> Result:
    """Raises ModelError, and keeps nothing, if the model cannot be reached."""
    sitting = f"{gateway.model.name} {gateway.model.small} {server}".encode() + CASES.read_bytes()
    kept = user_cache_path("tablekeeper") / "trials" / f"{sha256(sitting).hexdigest()[:16]}.json"
    with suppress(OSError, ValidationError):
        return codec(Result).validate_json(kept.read_bytes())
    result = await _sit(gateway, payer)
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(codec(Result).dump_json(result))
    return result


async def _sit(gateway: Gateway, payer: Account | None) -> Result:
    result = Result(0, 0)
    for case in map(json.loads, CASES.read_text("utf-8").splitlines()):
        table = staging.at_a_problem(case["problem"], case.get("facts", ()))
        staging.propose(table, case["solution"])
        ask = table.asks()[0]
        ruled = await decide(table, ask, ask.seats[0], gateway.caller(UnsavedAccount(payer=payer)))
        if ruled.fallback not in _ITS_OWN_FAULT:
            raise ModelError(ruled.fallback or "")
        passed = ruled.decision.args.get("verdict", "sound") == "sound"
        right = not ruled.fallback and passed == (case["verdict"] == "sound")
        result = Result(result.right + right, result.asked + 1)
        if not result.passed:
            break
    return result
