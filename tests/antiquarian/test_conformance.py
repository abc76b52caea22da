from collections import Counter
from pathlib import Path

import pytest

from benchmarks.treasure_hunts import play
from gm.testing import conformance
from tests.antiquarian.driver import Driver

STARTS = ["roll", "city", "wilderness", "abroad", "home", "city"]


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize("players", range(1, 7))
def test_conformance(players, check):
    check(Driver(players, start=STARTS[players - 1]).table.game, f"{players} {check.__name__}")


@pytest.mark.parametrize("style", ["sensible", "random"])
def test_bots_finish_at_every_size_of_table_and_every_event_has_words(style, long_run):
    games = 300 if long_run else 30
    endings = Counter(play(style, players=1 + number % 6, seed=f"test {number}")["ending"] for number in range(games))
    assert endings["triumph"] > games / 3 if style == "sensible" else endings["triumph"] < games / 6


def test_ten_games_in_a_row_differ():
    def outline(game):
        return tuple(data["name"] for kind in ("prize", "arrival", "faction") for data in game.all(kind))

    assert len({outline(Driver(seed=str(number)).until("act")) for number in range(10)}) == 10


@pytest.mark.parametrize(("name", "players"), [("solo", 1), ("three", 3)])
def test_golden_playthrough(name, players, golden):
    game = Driver(players, seed="golden").until(None)
    lines = [f"{event.step:>3} {event.type}: {event.text}".replace("\n", "\n      ") for event in game.events]
    golden(Path(__file__).parent.parent / "golden" / f"antiquarian-{name}.txt", "\n".join(lines) + "\n")
