from pathlib import Path

import pytest

from benchmarks.dungeon_races import passable, play, seated
from gm.base.codec import codec, dumped
from gm.story import markdown
from gm.testing import conformance
from rules.kernel.asks import Refusal
from rules.kernel.chance import Chance
from rules.kernel.shapes import object_schema, sample_args
from rules.project_amulet.state import State
from tests.project_amulet.driver import HERE, Driver, staged

OPTIONS = [{}, {"endless": True, "lives": 0}, {"depth": 1, "lives": 0}, {"depth": 2, "lives": 0}]


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize("players", range(1, 5))
def test_conformance(players, check):
    check(Driver(players, **OPTIONS[players - 1]).table.game, f"{players} {check.__name__}")


@pytest.mark.parametrize("style", ["bots", "random"])
def test_bots_often_win_and_random_play_seldom_does_and_no_level_is_impassable(style):
    races = [play(seated(1 + number % 4), style, f"test {number}") for number in range(24)]
    won = sum(race.result["ending"] == "won" for race in races)
    assert 7 <= won <= 20 if style == "bots" else won <= 2
    assert not any(race.impassable_levels for race in races)
    assert style == "random" or max(race.decisions for race in races) < 150


def test_the_measure_of_a_passable_level_can_fail():
    game = staged().room(1, "pump", stair=(0, 0))
    assert not passable(game.way("north", "hole").level, HERE)
    assert passable(game.way("west", "locked").level, HERE)


def test_an_endless_game_does_not_grow():
    game, sizes = Driver(endless=True).until("orders"), {}
    while game.level.depth <= 12:
        game.having(health=500).house()
        sizes[game.level.depth] = len(codec(State).dump_json(game.state))
    assert (game.state.amulet, game.table.over) == ("unseen", False)
    assert max(sizes[depth] for depth in range(9, 13)) < 1.5 * max(sizes[depth] for depth in range(1, 5))


def test_no_view_event_or_word_tells_ale_from_poison():
    def everything(*finds):
        game = staged().way("north")
        for find in finds:
            game.item(find, slot=HERE)
        turn, table = game.situation(), game.table
        asked = table.keeper.books(table.view(None)).answer("what do I see?")
        views = [dumped(table.view(seat)) for seat in (None, "p1", "keeper")]
        return views, turn.options, table.wording.board(turn.view, turn), table.guide.hint(turn), asked

    assert everything("ale", "treasure", "ward") == everything("poison", "mimic", "snare")


@pytest.mark.parametrize("players", [1, 4])
def test_everything_in_a_random_game_can_be_shown_in_a_chat(players):
    game, chance = Driver(players, "shown", lives=0), Chance.from_seed("shown")
    table, wording = game.table, game.table.wording
    while not table.over:
        turn = game.situation()
        board = wording.board(turn.view, turn)
        assert len(board.cards) <= 9 and len(markdown.board(board) + wording.ask(turn)) < 1900
        assert not board.chart or max(map(len, board.chart.lines())) <= 60
        for option in turn.options:
            fields = object_schema(option.shapes, wording.argument)["properties"].values()
            assert all(len(field.get("oneOf", ())) <= 25 for field in fields)
            assert all(len(choice["title"]) <= 100 for field in fields for choice in field.get("oneOf", ()))
        option = chance.pick(turn.options, "option")
        args = table.guide.example(turn, option) if chance.below(2, "example") else sample_args(option.shapes, chance)
        assert not isinstance(game.attempt(option.kind, **args), Refusal)
    assert all(table.guide.recap(table.view(seat)).rows for seat in (None, "p1"))


def test_the_map_shows_the_room_and_the_level_with_a_legend_of_only_what_is_drawn():
    game = staged(size=3).room(6, "pump", stair=(0, 0)).way("east", "choke").way("north", "locked").way("south", slot=6)
    chart = game.swarm(slot=6).item("key", (0, 2)).table.wording.board(game.table.view("p1"), None).chart
    assert chart.lines() == [
        "┌────#────┐     ?",
        "│ .  .  . │     │",
        "│ .  W  . :     #",
        "│ k  .  . │  CISTERN──:───pump",
        "└─────────┘                x>",
        "                           │",
        "                           ?",
    ]
    assert chart.legend == ": choke point, # locked door, W Warrior, k key, ? unexplored, x swarm, > Stair"


@pytest.mark.parametrize(("name", "players", "options"), [("solo", 1, {}), ("three", 3, {"depth": 1})])
def test_golden_playthrough(name, players, options, golden):
    game = Driver(players, seed="golden", **options).until(None)
    lines = [f"{event.step:>3} {event.type}: {event.text}".replace("\n", "\n      ") for event in game.events]
    golden(Path(__file__).parent.parent / "golden" / f"project-amulet-{name}.txt", "\n".join(lines) + "\n")
