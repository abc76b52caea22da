"""Software plays whole games, with no store and no model."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from content.loader import PinnedPack
from gm.catalog.founding import Player, check_player_count, new_table
from gm.catalog.games import kit_for
from gm.keeper.keeper import decide_alone
from gm.table.table import Table

MOST_MOVES = 20_000


@dataclass(frozen=True)
class Simulated:
    game: str
    games: int
    finished: int
    moves: int
    seconds: float


def simulate(
    game: str, games: int, players: int, options: Mapping[str, object], seed: str, pack: PinnedPack | None = None
) -> Simulated:
    kit = kit_for(game)
    check_player_count(kit, players)
    finished, moves, started = 0, 0, time.perf_counter()
    for number in range(games):
        table = new_table(game, [Player(played_by="bot")] * players, options, seed=f"{seed}-{number}", pack=pack)
        play_software(table)
        finished += table.over
        moves += table.position.step
    return Simulated(kit.rules.id, games, finished, moves, round(time.perf_counter() - started, 3))


def play_software(table: Table, most_moves: int = MOST_MOVES) -> None:
    """Plays on until the game ends or a person is waited for."""
    while table.position.step < most_moves and (due := table.next_for_software()):
        table.position = decide_alone(table, *due).work_out(table, *due).position
