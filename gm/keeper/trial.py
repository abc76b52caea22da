"""A short trial of whether a model is up to judging."""

from pathlib import Path

from gm.keeper import staging
from gm.keeper.keeper import decide
from gm.models.interface import ModelCaller, ModelError
from gm.models.trials import ITS_OWN_FAULT, Trial
from rules.kernel.shapes import Json


async def _rules_rightly(case: Json, caller: ModelCaller) -> bool:
    table = staging.at_a_problem(case["problem"], case.get("facts", ()))
    staging.propose(table, case["solution"])
    ask = table.asks()[0]
    ruled = await decide(table, ask, ask.seats[0], caller)
    if ruled.fallback not in ITS_OWN_FAULT:
        raise ModelError(ruled.fallback or "")
    passed = ruled.decision.args.get("verdict", "sound") == "sound"
    return bool(not ruled.fallback and passed == (case["verdict"] == "sound"))


JUDGING = Trial(Path(__file__).with_name("trial.jsonl"), _rules_rightly)
