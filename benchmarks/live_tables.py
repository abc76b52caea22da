"""Hundreds of tables at once on one worker, each with two streams, while a slow model keeps them all."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp

from api.process import make_room
from benchmarks import serving
from benchmarks.crowd import Tally, gathered
from benchmarks.slow_model import slow_model
from gm.models.encoders.loader import EncoderLoader

STREAMS_FOR_A_TABLE = 2
MOST_MEGABYTES = 600
# A server that falls behind is sent fewer moves, so having no errors would prove nothing by itself.
LEAST_SHARE_OF_MOVES = 0.99
# Our checks now and then stop or turn down the stub's nonsense. Any other fallback means that a call failed.
_BY_THE_CHECKS = ("stopped", "unusable")


@dataclass
class _Usage:
    megabytes: float = 0
    mapped: float = 0
    streams: int = 0
    cpu_seconds: float = 0
    seconds: float = 0
    calls: float = 0


class Load(NamedTuple):
    tables: int
    # At each. One who is alone has the host's stream for company.
    players: int = 1
    by_litellm: bool = True
    encoders: bool = False


def report(loads: Sequence[Sequence[Any]], moves_each: int, pace: float = 10, model_seconds: float = 2) -> None:
    for load in loads:
        _report_on(Load(*load), moves_each, pace, model_seconds)


def _report_on(load: Load, moves_each: int, pace: float, model_seconds: float) -> None:
    tables, players = load.tables, load.players
    print(
        f"{tables} live tables of {players}, a move each every {pace:g} s, and a model that takes {model_seconds:g} s,",
        "through litellm" if load.by_litellm else "in Ollama",
        f"(encoders {'on' if load.encoders else 'off'})",
    )
    if load.encoders and not (judge := EncoderLoader(None)).on_disk:
        print("  NOT MEASURED: the encoders have not been fetched.")
        return
    with tempfile.TemporaryDirectory() as name, slow_model(model_seconds) as url:
        model: dict[str, Any] = {"model": "openai/stub", "api_base": f"{url}/v1", "judge": "model"}
        model |= {} if load.by_litellm else {"model": "ollama_chat/stub", "api_base": url}
        model |= {"encoder": judge.folder} if load.encoders else {}
        with serving.tablekeeper(Path(name), f"sqlite:///{name}/tables.db", model_calls=tables, **model) as server:
            make_room(tables * (STREAMS_FOR_A_TABLE + 1))
            tally, usage = asyncio.run(_play(server, tables, players, moves_each, pace))
            logged = sum('"level": "error"' in line for line in server.log.read_text().splitlines())

    failed_calls = {reason: count for reason, count in tally.fallbacks.items() if reason not in _BY_THE_CHECKS}
    errors = dict(tally.errors) | failed_calls | ({"logged by the server": logged} if logged else {})
    made, due, streams = len(tally.acknowledged), tables * moves_each, tables * STREAMS_FOR_A_TABLE
    kept_up = made >= LEAST_SHARE_OF_MOVES * due and usage.streams >= streams
    print(f"  Moves made {made} of {due}, streams open {usage.streams} of {streams}: {serving.verdict(kept_up)}")
    print(f"  Errors {errors or 0} (target: none): {serving.verdict(not errors)}")
    print(f"  Answers that our checks stopped or turned down: {sum(tally.fallbacks[why] for why in _BY_THE_CHECKS)}")
    small = serving.verdict(usage.megabytes < MOST_MEGABYTES)
    print(f"  Peak memory {usage.megabytes:.0f} MB (target: under {MOST_MEGABYTES}): {small}")
    print(f"  Of that, {usage.mapped:.0f} MB is mapped from files, which workers share and the system can take back")
    each = f"{1000 * usage.cpu_seconds / max(made, 1):.0f} ms of CPU and {usage.calls / max(made, 1):.1f} model calls"
    print(f"  The server used {usage.cpu_seconds / usage.seconds:.2f} of a core: {each} for each move")
    print(f"  A move, milliseconds:                {_spread([1000 * each for each in tally.move_seconds], '.0f')}")
    print(f"  From a move to narration, seconds:   {_spread(tally.narration_seconds, '.2f')}")


async def _play(
    server: serving.Server, tables: int, players: int, moves_each: int, pace: float
) -> tuple[Tally, _Usage]:
    async with gathered(server.url) as first:
        # It is not asked to move until litellm has loaded.
        await first.next_move(await first.sit_down(), random.Random(0))
    usage = _Usage()
    async with gathered(server.url, players=players) as crowd:
        # The tables open one by one, over the time that a move takes to come round.
        playing = asyncio.create_task(
            crowd.play(tables, (1 + moves_each) * pace, pace=pace, streams=STREAMS_FOR_A_TABLE)
        )
        await asyncio.sleep(pace)
        started, cpu, calls = time.monotonic(), server.cpu_seconds(), await _model_calls(server)
        while not playing.done():
            usage.megabytes = max(usage.megabytes, server.megabytes())
            usage.mapped = max(usage.mapped, getattr(server.process.memory_info(), "shared", 0) / 1e6)
            usage.streams = max(usage.streams, crowd.open_streams)
            await asyncio.wait([playing], timeout=pace / 20)
        usage.seconds, usage.cpu_seconds = time.monotonic() - started, server.cpu_seconds() - cpu
        usage.calls = await _model_calls(server) - calls
        await playing
    return crowd.tally, usage


async def _model_calls(server: serving.Server) -> float:
    async with aiohttp.request("GET", f"{server.url}/metrics", raise_for_status=True) as response:
        lines = (await response.text()).splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith("tablekeeper_model_call_seconds_count"))


def _spread(values: list[float], shown: str) -> str:
    if len(values) < 2:
        return "too few to tell"
    cuts = statistics.quantiles(values, n=100, method="inclusive")
    return "   ".join(f"p{point} {cuts[point - 1]:{shown}}" for point in (50, 95, 99))
