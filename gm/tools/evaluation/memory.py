"""`eval memory`: facts are planted in the first turns of a game, and asked for long afterwards."""

from collections.abc import Sequence

from gm.base.text import folded
from gm.tools.evaluation.case_files import MemoryCase
from gm.tools.evaluation.rates import Figures, Rate
from gm.tools.evaluation.run import Run
from gm.tools.evaluation.staged_game import StagedGame
from rules.dark_amulet.context import PROBLEMS

TURNS_BETWEEN = 100
# The last Problem has to stand, or the game would be over.
IN_A_GAME = PROBLEMS - 1


async def long_after(run: Run, plants: Sequence[str]) -> StagedGame:
    game = StagedGame(run, f"memory {plants[0]}"[:100])
    for plant in plants:
        await game.succeed_with(plant)
    for _turn in range(TURNS_BETWEEN):
        await game.pass_a_turn()
    return game


async def evaluate_memory(run: Run, cases: Sequence[MemoryCase]) -> Figures:
    recalled, refused, answers = [], [], []
    groups = [cases[at : at + IN_A_GAME] for at in range(0, len(cases), IN_A_GAME)]
    games = [await long_after(run, [case.plant for case in group]) for group in groups]
    for game, case in ((game, case) for game, group in zip(games, groups, strict=True) for case in group):
        answers.append((await run.answer(("recall", case.plant, case.question), game.table, case.question)).outcome)
        recalled.append(any(folded(word) in folded(answers[-1].text) for word in case.expect))
        if case.reuse:
            ruling = (await run.decide(("reuse", case.plant, case.reuse), game.proposing(case.reuse))).outcome.decision
            refused.append(ruling.args.get("verdict") == "contradicts")
        run.progress(len(recalled), len(cases))
    return {
        "cases": len(cases),
        "turns_between": TURNS_BETWEEN,
        "games_summarised": sum(bool(game.table.arrangement.chapter.until) for game in games),
        "recall_rate": Rate.among(recalled),
        "recall_of_losses_rate": Rate.among(right for right, case in zip(recalled, cases, strict=True) if case.gone),
        "reuse_refused_rate": Rate.among(refused),
        "answered_by_the_model": sum(answer.by == "model" for answer in answers),
        "missed": [
            {"question": case.question, "answer": answer.text}
            for case, answer, right in zip(cases, answers, recalled, strict=True)
            if not right
        ],
    }
