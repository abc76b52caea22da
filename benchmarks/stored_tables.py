"""The same play on a server with many tables stored, and on one with few."""

import asyncio
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks import serving
from benchmarks.crowd import Crowd, Sitting, gathered
from benchmarks.stocking import GAMES, Stocked, stock
from gm.server import following, playing
from gm.server.context import Caller
from gm.server.service import open_service
from gm.settings import Settings
from gm.store import recent
from gm.store.store import Store
from gm.testing import InventingModel
from prompts.render import Prompt

TARGET = 1.2
MOVES_AT_A_TABLE = 3


@dataclass
class _Side:
    database: str
    # The tables that are measured.
    visited: list[Stocked]
    figures: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.figures[f"{what}, ms"].append(1000 * (time.perf_counter() - started))


def report(few: int, many: int) -> None:
    print(f"With {few:,} and {many:,} tables stored, medians (target: within {TARGET} times)")
    with tempfile.TemporaryDirectory() as name:
        sides = [_side(f"sqlite:///{name}/{tables}.db", tables, few) for tables in (few, many)]
        _resume_in_the_terminal(sides)
        with serving.together(*(serving.tablekeeper(Path(name), side.database) for side in sides)) as servers:
            asyncio.run(_resume_and_move(sides, servers))
        for side in sides:
            asyncio.run(_count_prompts(side))
    for what in sides[0].figures:
        small, large = (statistics.median(side.figures[what]) for side in sides)
        ratio = large / small
        print(f"  {what:<32} {small:7.2f} {large:7.2f}   {ratio:.2f} times: {serving.verdict(ratio <= TARGET)}")


def _side(database: str, tables: int, visits: int) -> _Side:
    """Its visits are spread over the whole file, and come to the same games in the same order."""
    stocked, stride = stock(database, tables), tables // visits
    return _Side(database, [stocked[n // GAMES * GAMES * stride + n % GAMES] for n in range(visits)])


def _in_turn(sides: list[_Side]) -> Iterator[tuple[int, Stocked]]:
    """They take turns to go first."""
    for context in range(len(sides[0].visited)):
        for which in (context % 2, 1 - context % 2):
            yield which, sides[which].visited[context]


def _resume_in_the_terminal(sides: list[_Side]) -> None:
    for which, stored in _in_turn(sides):
        recent.forget(stored.table)
        with sides[which].timing("Resuming in the terminal"), closing(Store(sides[which].database)) as store:
            store.latest(store.load(store.find(stored.table)).id)


async def _resume_and_move(sides: list[_Side], servers: list[serving.Server]) -> None:
    async with AsyncExitStack() as stack:
        crowds = [await stack.enter_async_context(gathered(server.url)) for server in servers]
        for which, stored in _in_turn(sides):
            await _context(sides[which], crowds[which], Sitting(stored.table, stored.token, host_token=""))


async def _context(side: _Side, crowd: Crowd, sitting: Sitting) -> None:
    """The server has never read this table."""
    await asyncio.sleep(serving.SECONDS_TO_SETTLE)
    with side.timing("Resuming over HTTP"):
        await crowd.call("GET", sitting.path, sitting.token)
        await crowd.call("GET", f"{sitting.path}/events", sitting.token)
    chance = random.Random(0)
    move = await crowd.next_move(sitting, chance)
    for _move in range(MOVES_AT_A_TABLE):
        assert move, "the stored games all have further to go"
        await asyncio.sleep(serving.SECONDS_TO_SETTLE)
        with side.timing("A move"):
            await crowd.move(sitting, move)
        move = await crowd.next_move(sitting, chance)


async def _count_prompts(side: _Side) -> None:
    """One more move at one table of each game, with a fake model to hear what the Keeper asks."""
    model = InventingModel()
    async with open_service(Settings(db=side.database, encoder="off", judge="model"), model, "") as service:
        for table_id, token in side.visited[-GAMES:]:
            state = await following.state_after(service, Caller(token), table_id, 0, 0)
            ask, option = state.asks[0], state.asks[0].options[0]
            move = partial(playing.make_move, table_id=table_id, ask=ask.id, kind=option.kind, args=option.example)
            await service.write(Caller(token), move)
            while (
                state := await following.state_after(service, Caller(token), table_id, state.version, 30)
            ).waiting_for:
                if state.asks:
                    break
    side.figures["A prompt, tokens"] = [Prompt(each.system, each.user).tokens for each in model.requests]
