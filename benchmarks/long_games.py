"""An endless game and a campaign at ten times their usual length, beside the usual length."""

import asyncio
import statistics
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.length import campaign, endless
from benchmarks.length.costs import Costs
from gm.server.service import open_service
from gm.settings import Settings
from gm.testing import InventingModel

LONGER = 10
TARGET = 1.2

# Plays a seed to a length, and counts the cost of its last stretch.
Play = Callable[[str, int, Costs], AsyncIterator[None]]


def report(pairs: int, levels: int = 3, games: int = 5, longer: int = LONGER, seeds: str = "long") -> None:
    """`levels` and `games` are the usual lengths."""
    with TemporaryDirectory() as folder:
        database = f"sqlite:///{Path(folder) / 'long.db'}"
        settings = Settings(db=database, model="house", encoder="off", judge="model", token_budget=10**9)
        asyncio.run(_report(settings, [f"{seeds}-{pair}" for pair in range(pairs)], levels, games, longer))


async def _report(settings: Settings, seeds: list[str], levels: int, games: int, longer: int) -> None:
    print(f"An endless game of Project: Amulet, at {levels} levels and at {longer * levels} ({len(seeds)} pairs)")
    await _compare(lambda seed, n, costs: endless.last_levels(settings, seed, n, levels, costs), seeds, levels, longer)
    print(f"A campaign of The Dark Amulet, at {games} games and at {longer * games} ({len(seeds)} pairs)")
    async with open_service(settings, InventingModel(), "http://localhost") as service:
        await _compare(lambda seed, n, costs: campaign.last_games(service, seed, n, 1, costs), seeds, games, longer)


async def _compare(play: Play, seeds: list[str], usual: int, longer: int) -> None:
    # Whichever went first would otherwise pay for compiling templates and statements. One pair is only a smoke test.
    if len(seeds) > 1:
        await _in_turn(play("warm-up", usual, Costs()))
    pairs = [(Costs(), Costs()) for _seed in seeds]
    for seed, (short, long) in zip(seeds, pairs, strict=True):
        await _in_turn(play(seed, usual, short), play(seed, longer * usual, long))
    for what in sorted(pairs[0][0].samples):
        means = [[statistics.fmean(side.samples[what]) for side in pair] for pair in pairs]
        ratios = [long / short for short, long in means]
        short_mean, long_mean = map(statistics.fmean, zip(*means, strict=True))
        ratio = long_mean / short_mean
        print(
            f"  {what:<34} {short_mean:7.2f} {long_mean:7.2f}  {ratio:.2f} times",
            f"(pairs {min(ratios):.2f} to {max(ratios):.2f}); target {TARGET}:",
            "met" if ratio <= TARGET else "MISSED",
        )


async def _in_turn(*games: AsyncIterator[None]) -> None:
    """A turn of each in rotation, so that a change in the machine's speed falls on all alike."""
    going = list(games)
    while going:
        for game in going[:]:
            if await anext(game, "over"):
                going.remove(game)
