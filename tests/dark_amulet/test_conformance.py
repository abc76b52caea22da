from itertools import cycle, islice, product
from pathlib import Path

import pytest

from gm.catalog.founding import Player, new_table
from gm.testing import conformance
from gm.tools.simulation import play_software
from tests.dark_amulet.driver import Driver

EVERYTHING = {"challenges": True, "not_so_simple": True, "scoring": True}
TABLES = {
    "solo": (1, {}),
    "solo keeping": (1, {"permanent_keeper": False, "challenges": True}),
    "two passing": (2, {"permanent_keeper": False, **EVERYTHING}),
    "three basic": (3, {"permanent_keeper": False, "combined": False, "characters": False}),
    "four": (4, {**EVERYTHING, "not_so_simple_limit": "problem"}),
    "six racing": (6, {"proposers": "first", "not_so_simple": True}),
    "twelve passing": (12, {"permanent_keeper": False, **EVERYTHING}),
}
MODULES = ("permanent_keeper", "characters", "combined", "challenges", "not_so_simple", "scoring")


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize("name", TABLES)
def test_conformance(name, check):
    players, options = TABLES[name]
    check(Driver(players, **options).table.game, name)


def a_thousand_tables(every):
    # 12 player counts by 64 sets of modules is 768 tables; the rest repeat some with the other limits.
    tables = islice(cycle(product(product([True, False], repeat=len(MODULES)), range(1, 13))), 1000)
    for number, (switches, players) in list(enumerate(tables))[every]:
        options = dict(zip(MODULES, switches, strict=True))
        if number >= 768 or number % 5 == 0:
            options |= {"proposers": "first", "not_so_simple_limit": "problem"}
        yield players, new_table("dark-amulet", [Player(played_by="bot")] * players, options, seed=str(number))


@pytest.mark.parametrize("batch", range(4))
def test_random_games_across_player_counts_and_modules_all_end(batch, long_run):
    for players, table in a_thousand_tables(slice(batch, None, 4 if long_run else 13)):
        *_, (last, _, _) = conformance.random_play(table.game, table.founding.seed)
        assert len(table.game.result(last)["fates"]) == players, table.founding


def test_bots_and_the_house_keeper_finish_them_too(long_run):
    # Every eleventh table still meets every player count and every set of modules.
    for players, table in a_thousand_tables(slice(None, None, 1 if long_run else 11)):
        play_software(table)
        assert table.over, table.founding
        assert len(table.game.result(table.position.state)["fates"]) == players


@pytest.mark.parametrize("name", ["solo", "four"])
def test_golden_playthrough(name, golden):
    players, options = TABLES[name]
    game = Driver(players, seed="golden", **options).until(None)
    lines = [f"{event.step:>3} {event.type}: {event.text}".replace("\n", "\n      ") for event in game.events]
    golden(Path(__file__).parent.parent / "golden" / f"dark-amulet-{name}.txt", "\n".join(lines) + "\n")
