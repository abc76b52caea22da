"""A short trial of whether a model is up to judging. Its result is kept, so each model sits it once."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from platformdirs import user_cache_path
from pydantic import ValidationError

from gm.codec import codec
from gm.evaluation.case_files import BUILT_IN, SolutionCase, read_cases
from gm.evaluation.judging import rule
from gm.evaluation.run import Run
from gm.models.budget import Account
from gm.models.counsel import Counsel
from gm.models.gateway import Gateway
from gm.models.interface import ModelError

CASES = BUILT_IN / "trial.jsonl"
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
    result = await _sit(Run(Counsel(gateway), payer=payer))
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(codec(Result).dump_json(result))
    return result


async def _sit(run: Run) -> Result:
    result = Result(0, 0)
    for case in read_cases(CASES, SolutionCase):
        ruled = await rule(run, case)
        if ruled.fallback not in _ITS_OWN_FAULT:
            raise ModelError(ruled.fallback or "")
        right = not ruled.fallback and ruled.passed == (case.verdict == "sound")
        result = Result(result.right + right, result.asked + 1)
        if not result.passed:
            break
    return result
