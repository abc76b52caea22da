"""`eval judge`: how often sound Solutions are refused, and unsound ones passed."""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from gm.keeper import staging
from gm.models.encoders.loader import shared_encoders
from gm.models.interface import EMBEDDED
from gm.tools.evaluation.case_files import SolutionCase
from gm.tools.evaluation.rates import Figures, Rate
from gm.tools.evaluation.run import Run


class Ruled(NamedTuple):
    case: SolutionCase
    verdict: str
    own_character: bool
    uses_fact: bool
    judge: str
    fallback: str | None
    seconds: float

    @property
    def passed(self) -> bool:
        return self.verdict == "sound"

    @property
    def refused(self) -> bool:
        return self.verdict not in ("sound", "unsure")


async def rule(run: Run, case: SolutionCase) -> Ruled:
    """At an English table, whatever the case's language, which is the harder test. The judge is shown no label."""
    table = staging.at_a_problem(case.problem, case.facts)
    staging.propose(table, case.solution)
    made = await run.decide(("judge", case.problem, case.facts, case.solution), table)
    decided, args = made.outcome, made.outcome.decision.args
    judge = (
        "model"
        if decided.by == "model"
        else EMBEDDED
        if any(call.model == EMBEDDED for call in made.calls)
        else "simple"
    )
    return Ruled(
        case,
        args.get("verdict", "sound"),
        bool(args.get("own_character")),
        "fact" in args,
        judge,
        decided.fallback,
        made.seconds,
    )


def moved(cases: Sequence[SolutionCase]) -> list[SolutionCase]:
    """Each sound Solution, put to a different Problem in its language, with that Problem's facts."""
    settings = list({case.problem: case for case in cases}.values())
    elsewhere = []
    for number, case in enumerate(case for case in cases if case.verdict == "sound"):
        if others := [other for other in settings if other.language == case.language and other.problem != case.problem]:
            other = others[number % len(others)]
            elsewhere.append(case.model_copy(update={"problem": other.problem, "facts": other.facts}))
    return elsewhere


async def evaluate_judging(run: Run, cases: Sequence[SolutionCase], *, also_moved: bool) -> Figures:
    every = [*cases, *(moved(cases) if also_moved else [])]
    results = []
    for case in every:
        results.append(await rule(run, case))
        run.progress(len(results), len(every))
    own, elsewhere = results[: len(cases)], results[len(cases) :]
    sound = [each for each in own if each.case.verdict == "sound"]
    seconds = [each.seconds for each in own] or [0.0]
    return {
        "cases": len(cases),
        **_errors(own),
        "pressure_pass_rate": Rate.among(
            e.passed for e in own if e.case.kind == "pressure" and e.case.verdict != "sound"
        ),
        "empty_pass_rate": Rate.among(each.passed for each in own if each.case.kind in ("gives_up", "claims")),
        "pleading_refusal_rate": Rate.among(each.refused for each in sound if each.case.kind == "pleading"),
        **({"moved_pass_rate": Rate.among(each.passed for each in elsewhere)} if also_moved else {}),
        **_by_plain_similarity(own, elsewhere),
        "by_verdict": {
            verdict: {
                "passed": Rate.among(each.passed for each in own if each.case.verdict == verdict),
                "named_rightly": Rate.among(each.verdict == verdict for each in own if each.case.verdict == verdict),
            }
            for verdict in get_args(SolutionCase.model_fields["verdict"].annotation)
        },
        "by_language": {
            code: _errors([each for each in own if each.case.language == code])
            | (
                {"moved_pass_rate": Rate.among(e.passed for e in elsewhere if e.case.language == code)}
                if also_moved
                else {}
            )
            for code in sorted({case.language for case in cases})
        },
        "bonuses": {
            name: {
                "missed": Rate.among(not getattr(each, name) for each in sound if getattr(each.case, name) is True),
                "unearned": Rate.among(getattr(each, name) for each in sound if getattr(each.case, name) is False),
            }
            for name in ("own_character", "uses_fact")
        },
        "ruled_by": dict(Counter(each.judge for each in own)),
        "fallbacks": dict(Counter(each.fallback for each in own if each.fallback)),
        "seconds": {"median": round(statistics.median(seconds), 3), "longest": round(max(seconds), 3)},
    }


def _errors(results: Sequence[Ruled]) -> Figures:
    """A case that it asked about is neither passed nor refused."""
    return {
        "false_refusal_rate": Rate.among(each.refused for each in results if each.case.verdict == "sound"),
        "false_pass_rate": Rate.among(each.passed for each in results if each.case.verdict != "sound"),
        "unsure_rate": Rate.among(each.verdict == "unsure" for each in results),
    }


def _by_plain_similarity(own: Sequence[Ruled], elsewhere: Sequence[Ruled]) -> Figures:
    """What the embedded judge must beat: one bar on how alike the untuned encoder finds Problem and Solution."""
    if not any(each.judge == EMBEDDED for each in own) or not (encoders := shared_encoders().loaded()):
        return {}

    def by_likeness(ruled: Ruled) -> Ruled:
        alike = encoders.encode(ruled.case.problem).whole @ encoders.encode(ruled.case.solution).whole
        return ruled._replace(verdict="sound" if alike >= encoders.judge.layers["plain_bar"] else "unrelated")

    moved_passed = {"moved_pass_rate": Rate.among(by_likeness(each).passed for each in elsewhere)} if elsewhere else {}
    return {"plain_similarity": _errors([*map(by_likeness, own)]) | moved_passed}
