"""`eval`."""

from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from api.cli import flags

if TYPE_CHECKING:
    from gm.tools.evaluation import Figures, Run

Calls = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Keep the calls here, and reuse any that it already holds.")
]


def evaluate(
    context: typer.Context,
    what: Annotated[
        Literal["judge", "ledger", "memory", "narration", "reading", "turns"], typer.Argument(help="What to measure.")
    ],
    file: Annotated[Path | None, typer.Argument(help="Cases as JSON Lines. Default: our held-out ones.")] = None,
    moved: Annotated[bool, typer.Option("--moved", help="judge: also put sound Solutions to other Problems.")] = False,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="At most this many cases, tellings or turns.")
    ] = None,
    game: Annotated[str, typer.Option(metavar="ID", help="turns: the game to play.")] = "dark-amulet",
    calls: Calls = None,
    offline: Annotated[bool, typer.Option("--offline", help="Use only the recordings in --calls.")] = False,
    as_json: flags.AsJson = False,
    model: flags.Model = None,
    api_base: flags.ApiBase = None,
    config: flags.Config = None,
    timeout: flags.Timeout = None,
    small_model: flags.SmallModel = None,
    judge: flags.Judge = None,
    encoder: flags.Encoder = None,
) -> None:
    """Measure the Keeper: its rulings, ledger, memory, narration, reading, or what a turn costs."""
    from api.cli.evaluating import measure
    from gm.tools.evaluation import (
        BUILT_IN,
        LedgerCase,
        LineCase,
        MemoryCase,
        NarrationCase,
        SolutionCase,
        evaluate_judging,
        evaluate_ledger,
        evaluate_memory,
        evaluate_narration,
        evaluate_reading,
        evaluate_turns,
        read_cases,
    )

    if offline and not (calls and calls.is_file()):
        raise typer.BadParameter("it needs an existing --calls file", param_hint="--offline")
    settings = flags.settings_from(context)
    work: Callable[[Run], Coroutine[None, None, Figures]]
    # The file is read first, so that a fault in it is not found after a long download.
    if what == "judge":
        solutions = read_cases(file or BUILT_IN / "solutions.jsonl", SolutionCase)[:limit]
        work = partial(evaluate_judging, cases=solutions, also_moved=moved)
    elif what == "ledger":
        work = partial(evaluate_ledger, cases=read_cases(file or BUILT_IN / "ledger.jsonl", LedgerCase)[:limit])
    elif what == "memory":
        work = partial(evaluate_memory, cases=read_cases(file or BUILT_IN / "memory.jsonl", MemoryCase)[:limit])
    elif what == "narration":
        passages = read_cases(file or BUILT_IN / "narration.jsonl", NarrationCase)
        work = partial(evaluate_narration, cases=passages, tellings=limit or 20)
    elif what == "reading":
        lines = read_cases(file or BUILT_IN / "lines.jsonl", LineCase)
        # They are in order of game, so a few are taken from all along the file.
        spread = [lines[n * len(lines) // limit] for n in range(limit)] if limit and limit < len(lines) else lines
        work = partial(evaluate_reading, cases=spread)
    else:
        work = partial(evaluate_turns, game=game, turns=limit or 10)
    measure(settings, what, work, calls, offline=offline, as_json=as_json)
