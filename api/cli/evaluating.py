"""Runs an evaluation: progress goes to standard error, and the figures to standard output."""

import asyncio
import json
import sys
from collections.abc import Callable, Coroutine, Iterator
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from api.cli.progress import Progress, wait_for_the_judge
from gm.base.language import _
from gm.base.text import printable
from gm.catalog import install
from gm.models import AvailableModels, find_model, limits_in
from gm.play import JudgeChooser
from gm.settings import Settings
from gm.tools.evaluation import KEEPER_VERSION, Figures, Run
from gm.tools.evaluation import as_json as figures_as_json

Work = Callable[[Run], Coroutine[None, None, Figures]]


def measure(settings: Settings, what: str, work: Work, calls: Path | None, *, offline: bool, as_json: bool) -> None:
    install(settings)
    progress = Progress()

    def count(done: int, total: int) -> None:
        progress.show(_("{what}: {done} of {total}", what=what, done=done, total=total), last=done == total)

    figures = asyncio.run(work(Run(None, calls, count)) if offline else _live(settings, what, work, calls, count))
    print(json.dumps(figures_as_json(figures)) if as_json else printable("\n".join(_lines(figures))))


async def _live(
    settings: Settings, what: str, work: Work, calls: Path | None, count: Callable[[int, int], None]
) -> Figures:
    model, chooser = find_model(settings), JudgeChooser(settings)
    by_the_model = model and (settings.reader if what == "reading" else settings.judge) == "model"
    needed = what in ("narration", "ledger") or not by_the_model
    if needed and not chooser.encoders.off and not wait_for_the_judge(chooser.encoders):
        print(_("The embedded judge is unavailable: {why}.", why=chooser.encoders.trouble), file=sys.stderr)
    # An unfinished run is taken up again by the same command. A finished one is measured afresh.
    keeper = (
        what,
        KEEPER_VERSION,
        model and (model.name, model.api_base, model.small),
        settings.judge,
        settings.reader,
        chooser.encoders.on_disk,
    )
    journal = (
        calls
        or user_cache_path("tablekeeper") / "evaluations" / f"{sha256(repr(keeper).encode()).hexdigest()[:16]}.jsonl"
    )
    journal.parent.mkdir(parents=True, exist_ok=True)
    try:
        figures = await work(Run(AvailableModels.of(model, limits_in(settings), chooser), journal, count))
    finally:
        if model:
            await model.close()
    if not calls:
        journal.unlink(missing_ok=True)
    return {"model": model.name if model else "house"} | figures


def _lines(figures: Figures, indent: str = "") -> Iterator[str]:
    for name, figure in figures.items():
        label = f"{indent}{name.replace('_', ' ')}"
        if isinstance(figure, dict | list):
            yield from [label] if figure else []
            for part in [figure] if isinstance(figure, dict) else figure:
                yield from _lines(part, indent + "  ")
        else:
            yield f"{label:<29} {figure}"
