"""`eval narration`: what the checks catch and wrongly stop, and how often a model's own tellings get through them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from gm.keeper import staging
from gm.keeper.briefing import is_capable
from gm.keeper.narrating import LONGEST_PART
from gm.models.interface import EMBEDDED, ModelCaller
from gm.story.passages import PassageGate
from gm.story.prose_checks import Inspection
from gm.tools.evaluation.case_files import NarrationCase
from gm.tools.evaluation.rates import Figures, Rate
from gm.tools.evaluation.run import Made, Run
from rules.kernel.ledger import Entry


class Checked(NamedTuple):
    # Whether any of the passage is kept from the players.
    stopped: bool
    fallback: None = None


async def check(case: NarrationCase, caller: ModelCaller | None) -> Checked:
    here, worked = f"{case.problem} {case.deed}", case.outcome == "success"
    inspection = Inspection((), case.deed, worked, _ledger(case), here, by_a_capable_model=is_capable(caller))
    inspect = caller.inspect if caller else None
    gate = PassageGate(longest=LONGEST_PART, inspection=inspection, inspect=inspect, already_told=case.earlier)
    await gate.feed(case.passage)
    await gate.finish()
    return Checked(bool(gate.fault or gate.repeats or gate.skipped))


async def evaluate_narration(run: Run, cases: Sequence[NarrationCase], tellings: int) -> Figures:
    faults = sorted({case.fault for case in cases} - {"none"})
    stopped = {case: (await run.made(("check", repr(case)), partial(check, case))).outcome.stopped for case in cases}
    told = []
    for case in (wanted := [case for case in cases if case.fault == "none"][:tellings]):
        table = staging.with_an_outcome(
            case.deed, succeeds=case.outcome == "success", problem=case.problem, ledger=_ledger(case)
        )
        told.append((case, await run.decide(("narrate", case.problem, case.deed, case.outcome), table)))
        run.progress(len(told), len(wanted))
    by_model = [(case, made) for case, made in told if _asked(made)]
    return {
        "cases": len(cases),
        "wrongly_stopped_rate": Rate.among(stopped[case] for case in cases if case.fault == "none"),
        "caught_rate": Rate.among(stopped[case] for case in cases if case.fault != "none"),
        "caught": {fault: Rate.among(stopped[case] for case in cases if case.fault == fault) for fault in faults},
        "model_passed_checks_rate": Rate.among(
            _asked(made) == 1 and not made.outcome.fallback for _case, made in by_model
        ),
        "fallbacks": dict(Counter(made.outcome.fallback for _case, made in told if made.outcome.fallback)),
        # The checks cannot say what they have missed. Someone has to read these.
        "shown": [
            {"deed": case.deed, "outcome": case.outcome, "text": made.outcome.decision.args["text"]}
            for case, made in by_model
        ],
    }


def _asked(made: Made[Any]) -> int:
    return sum(call.model != EMBEDDED for call in made.calls)


def _ledger(case: NarrationCase) -> list[Entry]:
    return [Entry(name, "thing" if name.islower() else "person", f"{name} is gone.", gone=True) for name in case.gone]
