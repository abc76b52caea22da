"""`eval memory`: a fact is planted in the first turn, and asked for long afterwards."""

from collections.abc import Sequence

from gm.base.text import folded
from gm.keeper import staging
from gm.table.table import Table
from gm.tools.evaluation.case_files import MemoryCase
from gm.tools.evaluation.rates import Figures, Rate
from gm.tools.evaluation.run import Run
from rules.dark_amulet.context import PROBLEMS

TURNS_BETWEEN = 50


def long_after(plant: str) -> Table:
    """The house Keeper runs the turns between. Most are passes, or the game would be over."""
    table = staging.with_an_outcome(plant, succeeds=True)
    for turn in range(TURNS_BETWEEN):
        staging.house_plays_until(table, "propose")
        if turn % 3 or table.view(None).defeated == PROBLEMS - 1:
            staging.move(table, "pass")
        else:
            staging.house_plays(table)
    staging.house_plays_until(table, "propose")
    return table


async def evaluate_memory(run: Run, cases: Sequence[MemoryCase]) -> Figures:
    recalled, refused, answers = [], [], []
    for case in cases:
        table = long_after(case.plant)
        answers.append((await run.answer(("recall", case.plant, case.question), table, case.question)).outcome)
        recalled.append(any(folded(word) in folded(answers[-1].text) for word in case.expect))
        if case.reuse:
            staging.propose(table, case.reuse)
            ruling = (await run.decide(("reuse", case.plant, case.reuse), table)).outcome.decision
            refused.append(ruling.args.get("verdict") == "contradicts")
        run.progress(len(recalled), len(cases))
    return {
        "cases": len(cases),
        "turns_between": TURNS_BETWEEN,
        "recall_rate": Rate.among(recalled),
        "recall_of_losses_rate": Rate.among(right for right, case in zip(recalled, cases, strict=True) if case.gone),
        "reuse_refused_rate": Rate.among(refused),
        "answered_by_the_model": sum(answer.by == "model" for answer in answers),
    }
