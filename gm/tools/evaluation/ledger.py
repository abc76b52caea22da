"""`eval ledger`: whether what a deed was the end of is marked gone, and nothing else is."""

from collections.abc import Sequence

from gm.story.ledger.entries import key
from gm.story.ledger.noting import at_stake
from gm.tools.evaluation.case_files import LedgerCase
from gm.tools.evaluation.rates import Figures, Rate
from gm.tools.evaluation.run import Run
from gm.tools.evaluation.staged_game import StagedGame
from rules.kernel.ledger import Entry


async def evaluate_ledger(run: Run, cases: Sequence[LedgerCase]) -> Figures:
    found, wrong, still_there = [], [], 0
    for number, case in enumerate(cases, 1):
        game = StagedGame(run, f"ledger {case.deed}"[:100])
        await game.succeed_with(case.deed)
        marked = [entry for entry in game.table.ledger(None) if entry.gone]
        found += [any(is_among(entry, name) for entry in marked) for name in case.gone]
        wrong += [{"deed": case.deed, "name": each.name} for each in marked if not is_among(each, *case.gone)]
        still_there += sum(not is_among(each, *case.gone) for each in at_stake(case.deed, ()))
        run.progress(number, len(cases))
    return {
        "cases": len(cases),
        # Of the people and things that the deeds name, and leave as they were.
        "wrongly_gone_rate": Rate(len(wrong), max(still_there, len(wrong))),
        "losses_noted_rate": Rate.among(found),
        "wrongly_gone": wrong,
    }


def is_among(entry: Entry, *names: str) -> bool:
    return any(set(key(name)) & {*key(entry.name), *key(entry.also)} for name in names)
