"""An endless game of Project: Amulet, played, struck and resumed as it is in the terminal."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import closing, redirect_stdout
from itertools import count
from unittest.mock import patch

from api.terminal.start import resume_game
from benchmarks.length.costs import Costs
from content.loader import PinnedPack, pin
from gm.catalog.founding import Player, built_in_pack, new_table
from gm.catalog.games import kit_for
from gm.keeper.keeper import decide_alone
from gm.models.budget import limits_in
from gm.play.runner import Runner
from gm.settings import Settings
from gm.store import recent
from gm.store.store import Store
from gm.table.asides import Struck
from gm.testing import InventingModel

GAME = "project-amulet"
TURNS_BETWEEN_BREAKS = 10


async def last_levels(settings: Settings, seed: str, depth: int, timed: int, costs: Costs) -> AsyncIterator[None]:
    """Plays down to `depth`, and counts the cost of the last `timed` levels. It yields before each of their turns."""
    table = new_table(GAME, [Player("You")], {"endless": True}, seed=seed, pack=_with_tireless_heroes())
    with closing(Store(settings.database_url)) as store:
        store.add(table)
        runner, steps = Runner(table, store, InventingModel(), limits_in(settings)), list[int]()
        while table.position.state.level.depth <= depth - timed:
            await _turn(runner, Costs())
        for turn in count():
            if table.position.state.level.depth > depth:
                break
            yield
            first = table.position.step
            await _turn(runner, costs)
            steps += range(first, table.position.step)
            if turn % TURNS_BETWEEN_BREAKS == 0 and table.arrangement.tellings:
                with costs.timing("Striking and retelling"):
                    runner.note(Struck(table.arrangement.tellings[-1].seq))
                    await _keeper_plays(runner)
                await asyncio.to_thread(_resume, settings, table.id, costs)
        record = store.record(table.id)
    costs.count_prompts(record.calls[number - 1] for step in steps for number in record.moves[step].calls)


async def _turn(runner: Runner, costs: Costs) -> None:
    table = runner.table
    ask = table.asks()[0]
    seat = ask.seats[0]
    move = decide_alone(table, ask, seat).played(ask, seat).move
    with costs.timing("A move"):
        situation = table.situation(ask, seat)
        table.wording.board(situation.view, situation)
        runner.submit(move)
    while duty := runner.owed():
        with costs.timing("The Keeper's move"):
            await runner.perform(duty)


async def _keeper_plays(runner: Runner) -> None:
    while duty := runner.owed():
        await runner.perform(duty)


def _resume(settings: Settings, table_id: str, costs: Costs) -> None:
    """`play --resume` as far as its first prompt, where the input ends."""
    recent.forget(table_id)
    with patch("sys.stdin", io.StringIO()), redirect_stdout(io.StringIO()), costs.timing("Resuming"):
        resume_game(settings, table_id, None)


def _with_tireless_heroes() -> PinnedPack:
    """No hero lasts thirty levels. Changing the pack, and not the state, leaves a history that replays."""
    kit = kit_for(GAME)
    data = built_in_pack(kit).data
    return pin(data | {"heroes": [hero | {"health": 9999} for hero in data["heroes"]]}, kit.pack_format)
