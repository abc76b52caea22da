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
from gm.kit.readings import Strike
from gm.models.available import AvailableModels
from gm.models.budget import limits_in
from gm.play.act import sent_move
from gm.play.interpret import Intent
from gm.play.local import LocalTable, save_new
from gm.play.screen import Screen
from gm.settings import Settings
from gm.store import recent
from gm.store.store import Store
from gm.testing import InventingModel

GAME = "project-amulet"
TURNS_BETWEEN_BREAKS = 10


async def last_levels(settings: Settings, seed: str, depth: int, timed: int, costs: Costs) -> AsyncIterator[None]:
    """Plays down to `depth`, and counts the cost of the last `timed` levels. It yields before each of their turns."""
    table = new_table(GAME, [Player("You")], {"endless": True}, seed=seed, pack=_with_tireless_heroes())
    with closing(Store(settings.database_url)) as store:
        save_new(store, table)
        game = LocalTable(store, table, AvailableModels.of(InventingModel(), limits_in(settings)))
        while game.table.position.state.level.depth <= depth - timed:
            await _turn(game, Costs())
        earlier_calls = len(store.record(table.id).calls)
        for turn in count():
            if game.table.position.state.level.depth > depth:
                break
            yield
            await _turn(game, costs)
            if turn % TURNS_BETWEEN_BREAKS == 0 and game.table.arrangement.tellings:
                with costs.timing("Striking and retelling"):
                    await game.commit(Intent("p1", "talk", Strike()))
                    await game.run()
                await asyncio.to_thread(_resume, settings, table.id, costs)
        record = store.record(table.id)
    costs.count_prompts(record.calls[earlier_calls:])


async def _turn(game: LocalTable, costs: Costs) -> None:
    table = game.table
    ask = table.asks()[0]
    seat = ask.seats[0]
    move = decide_alone(table, ask, seat).played(ask, seat)
    with costs.timing("A move"):
        Screen(table, seat).prompt(typed=True)
        await game.commit(sent_move(seat, ask.id, move.kind, move.args))
        await game.run()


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
