"""Hundreds of tables at once on one worker, each with two streams, while a slow model keeps them all."""

import asyncio
import random
import resource
import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks import serving
from benchmarks.crowd import Tally, gathered
from benchmarks.slow_model import slow_model

STREAMS_FOR_A_TABLE = 2
MOST_MEGABYTES = 600
# A server that falls behind is sent fewer moves, so having no errors would prove nothing by itself.
LEAST_SHARE_OF_MOVES = 0.99
# The narration checks now and then stop the stub's nonsense. Any other fallback means that a call failed.
_BY_THE_CHECKS = "stopped"


@dataclass
class _Usage:
    megabytes: float = 0
    streams: int = 0
    cores: float = 0


def report(tables: int, moves_each: int, pace: float = 10, model_seconds: float = 2) -> None:
    print(f"{tables} live tables, a move each every {pace:g} s, and a model that takes {model_seconds:g} s")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with tempfile.TemporaryDirectory() as name, slow_model(model_seconds) as url:
        model: dict[str, Any] = {
            "model": "openai/stub",
            "api_base": f"{url}/v1",
            "judge": "model",
            "model_calls": tables,
        }
        with serving.tablekeeper(Path(name), f"sqlite:///{name}/tables.db", **model) as server:
            tally, usage = asyncio.run(_play(server, tables, moves_each, pace))
            logged = sum('"level": "error"' in line for line in server.log.read_text().splitlines())

    failed_calls = {reason: count for reason, count in tally.fallbacks.items() if reason != _BY_THE_CHECKS}
    errors = dict(tally.errors) | failed_calls | ({"logged by the server": logged} if logged else {})
    made, due, streams = len(tally.acknowledged), tables * moves_each, tables * STREAMS_FOR_A_TABLE
    kept_up = made >= LEAST_SHARE_OF_MOVES * due and usage.streams >= streams
    print(f"  Moves made {made} of {due}, streams open {usage.streams} of {streams}: {serving.verdict(kept_up)}")
    print(f"  Errors {errors or 0} (target: none): {serving.verdict(not errors)}")
    small = serving.verdict(usage.megabytes < MOST_MEGABYTES)
    print(f"  Peak memory {usage.megabytes:.0f} MB (target: under {MOST_MEGABYTES}): {small}")
    print(f"  The server used {usage.cores:.2f} of a core")
    print(f"  A move, milliseconds:                {_spread([1000 * each for each in tally.move_seconds], '.0f')}")
    print(f"  From a move to narration, seconds:   {_spread(tally.narration_seconds, '.2f')}")


async def _play(server: serving.Server, tables: int, moves_each: int, pace: float) -> tuple[Tally, _Usage]:
    async with gathered(server.url) as first:
        # It is not asked to move until litellm has loaded.
        await first.next_move(await first.sit_down(), random.Random(0))
    usage = _Usage()
    async with gathered(server.url) as crowd:
        # The tables open one by one, over the time that a move takes to come round.
        playing = asyncio.create_task(
            crowd.play(tables, (1 + moves_each) * pace, pace=pace, streams=STREAMS_FOR_A_TABLE)
        )
        await asyncio.sleep(pace)
        started, cpu = time.monotonic(), server.cpu_seconds()
        while not playing.done():
            usage.megabytes = max(usage.megabytes, server.megabytes())
            usage.streams = max(usage.streams, crowd.open_streams)
            await asyncio.wait([playing], timeout=pace / 20)
        usage.cores = (server.cpu_seconds() - cpu) / (time.monotonic() - started)
        await playing
    return crowd.tally, usage


def _spread(values: list[float], shown: str) -> str:
    if len(values) < 2:
        return "too few to tell"
    cuts = statistics.quantiles(values, n=100, method="inclusive")
    return "   ".join(f"p{point} {cuts[point - 1]:{shown}}" for point in (50, 95, 99))
