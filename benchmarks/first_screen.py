"""Time from starting the command in a terminal to the whole opening, and to the first prompt."""

import os
import statistics
import tempfile
import time
from pathlib import Path

import pexpect

from benchmarks.serving import PROGRAM, verdict
from gm.models.encoders.loader import EncoderLoader
from gm.testing import StubServer

TARGET = 1.5
_TAGS = [{"name": "stub:1b", "details": {"parameter_size": "1B"}}]


def report(runs: int) -> None:
    print(f"First screen, seconds (median and worst of {runs})")
    with StubServer(tags=_TAGS) as with_model, StubServer() as without, tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "used.db"
        through_litellm = f"--model openai/stub-1b --api-base {with_model.url}/v1"
        cases = {
            "house Keeper, new database": [(without.url, Path(folder) / f"{run}.db", "play") for run in range(runs)],
            "house Keeper": [(without.url, database, "play")] * runs,
            "model found in Ollama": [(with_model.url, database, "play")] * runs,
            "model through litellm": [(without.url, database, f"play {through_litellm}")] * runs,
            "resuming": [(without.url, database, "play --resume last")] * runs,
        }
        waits: dict[str, float] = {}
        for name, starts in cases.items():
            screens, prompts = zip(*(_time_one(*start) for start in starts), strict=True)
            waits[name] = statistics.median(prompts)
            print(f"  {name:<28} opening {_spread(screens)}   first prompt {_spread(prompts)}")
    for name in ("model found in Ollama", "model through litellm"):
        ratio = waits[name] / waits["house Keeper"]
        print(f"  A {name}: {ratio:.2f} times the house Keeper; target {TARGET}: {verdict(ratio <= TARGET)}")


def _time_one(ollama: str, database: Path, command: str) -> tuple[float, float]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("TABLEKEEPER", "OLLAMA"))}
    environment |= {"TERM": "xterm", "OLLAMA_HOST": ollama, "TABLEKEEPER_DB": f"sqlite:///{database}"}
    # It loads the embedded judge if that has been fetched, and starts no download.
    judge = EncoderLoader(None)
    environment["TABLEKEEPER_ENCODER"] = str(judge.folder) if judge.on_disk else "off"
    started = time.perf_counter()
    game = pexpect.spawn(PROGRAM, command.split(), env=environment, cwd=str(database.parent), dimensions=(50, 100))
    game.expect("Location 1 of 3|The story so far")
    screen = time.perf_counter() - started
    game.expect("How did you get past")
    prompt = time.perf_counter() - started
    game.close(force=True)
    return screen, prompt


def _spread(seconds: tuple[float, ...]) -> str:
    return f"{statistics.median(seconds):.2f} {max(seconds):.2f}"
