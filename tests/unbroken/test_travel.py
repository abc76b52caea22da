"""The start, preparation and exploration, and what lies between the levels."""

import pytest

from gm.base.errors import Invalid
from rules.unbroken import numbers
from tests.unbroken.driver import PACK, PLENTY, Driver, plain, started


def held(game):
    return {resource: n for resource, n in game.stock.items() if n}


def test_a_game_starts_with_7_time_13_small_effort_bare_hands_and_one_use_and_level_two_has_two():
    game = started()
    assert (held(game), game.table.view("p1").weapon.name, game.run.uses) == ({"small": 13, "time": 7}, "Bare Hands", 1)
    game.fighting("midden-crab").winning().play("eat:1")
    assert (game.run.level, game.run.uses, game.stock["time"], game.run.monster) == (2, 2, 9, "")


def test_easy_starts_with_a_skill_and_a_supply_and_hard_with_ten_effort():
    game = Driver(difficulty="easy").play("play:poacher")
    kept, _other = game.run.shown
    game.play(f"learn:{kept}", "supply:metal")
    assert (game.run.skills, game.stock["metal"], game.stock["small"]) == ((kept,), 1, 13)
    assert started(difficulty="hard").stock["small"] == 10


def test_it_is_a_game_for_one():
    with pytest.raises(Invalid, match="not 2"):
        Driver(2)


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("focus", {"small": 4}, {"medium": 1}),
        ("inspire", {"medium": 2}, {"large": 1}),
        ("plan", {"small": 4}, {"cunning": 1}),
        ("break:medium", {"medium": 1}, {"small": 2}),
        ("break:large", {"large": 1}, {"medium": 1, "small": 2}),
    ],
)
def test_general_actions_trade_at_their_rates_and_take_no_time(kind, before, after):
    game = plain(small=0).having(**before).play(kind)
    assert (held(game), game.ask.key) == (after | {"time": 7}, "prepare")
    assert game.attempt(kind if kind != "break:large" else "focus").code == "not_offered"


@pytest.mark.parametrize(
    ("level", "cost"),
    [
        *enumerate(
            [
                {"small": 1, "time": 1},
                {"small": 2, "time": 2},
                {"cunning": 1, "time": 1},
                {"cunning": 1, "small": 2, "time": 2},
            ],
            1,
        )
    ],
)
def test_scouting_costs_by_level_and_shows_the_monster_that_would_have_been_met(level, cost):
    game = plain(level=level, cunning=1)
    before = dict(game.stock)
    game.play("scout")
    assert {r: n - game.stock[r] for r, n in before.items() if n != game.stock[r]} == cost
    assert game.run.monster in [each.id for each in game.cards.lairs[level]]
    assert game.run.monster == plain(level=level).play("face").run.monster
    assert "scout" not in game.kinds()


def test_two_cards_are_drawn_and_four_by_orienteering():
    assert len(plain().play("explore").run.shown) == 2
    game = plain().play("orienteer")
    assert (len(game.run.shown), game.stock["small"]) == (4, 12)


def test_time_5_and_a_card_worth_2_leave_3_and_resting_on_it_gives_2():
    taken = plain(time=5).drawing("blind-fish", "hammock").play("explore", "take:blind-fish")
    assert held(taken) == {"small": 11, "food": 2, "time": 3}
    rested = plain(time=5).drawing("blind-fish", "hammock").play("explore", "rest:blind-fish")
    assert held(rested) == {"small": 15, "time": 3}
    assert sorted(rested.state.encounters.face_up) == ["blind-fish", "hammock"]


def test_a_card_that_cannot_be_paid_can_only_be_rested_on():
    game = plain().drawing("cold-forge", "hammock").play("explore")
    assert set(game.kinds()) == {"take:hammock", "rest:hammock", "rest:cold-forge"}


def committed():
    return plain().drawing("alarm-gong", "hammock").play("explore", "take:alarm-gong")


def test_a_committed_encounter_shows_one_card_and_cannot_be_rested_on():
    game = committed().having(skills=("cave-sense",))
    assert {"face", "orienteer"}.isdisjoint(game.kinds())
    game.drawing("blind-fish").play("explore")
    assert game.last("drawn")["cards"] == ["blind-fish"]
    assert (held(game), game.ask.key) == ({"small": 11, "food": 2, "metal": 1, "time": 4}, "prepare")
    assert "face" in game.kinds()


def test_a_committed_encounter_that_cannot_be_paid_is_discarded():
    game = committed().drawing("cold-forge").play("explore")
    assert held(game) == {"small": 13, "metal": 1, "time": 4}
    assert ("cold-forge" in game.state.encounters.face_up, game.run.committed) == (True, False)


@pytest.mark.parametrize("scouted", [False, True])
def test_time_reaching_zero_is_an_ambush_scouted_or_not(scouted):
    game = plain(time=1, **PLENTY).having(monster="rat-choir", scouted=scouted)
    game.drawing("hammock", "snail-wall").play("explore")
    assert game.deal("rest:hammock").ambush
    game.play("rest:hammock")
    assert (game.last("confronted")["ambushed"], game.ask.key, game.stock["small"]) == (True, "turn", 30 + 3 - 4)


def test_an_action_that_takes_the_last_time_is_an_ambush_and_one_that_needs_more_is_not_offered():
    assert plain(time=1).play("scout").last("confronted")["ambushed"]
    assert "scout" not in plain(time=1, level=2).kinds()


def test_a_level_with_no_time_left_opens_with_its_ambush():
    game = plain(**PLENTY).fighting("midden-crab").having(time=0).winning().play("eat:1")
    assert (game.run.level, game.last("confronted")["ambushed"]) == (2, True)


@pytest.mark.parametrize(("missing", "cost"), [(1, 1), (2, 3), (3, 6), (4, 10)])
def test_hunger_costs_1_3_6_or_10(missing, cost):
    game = plain().hungry(4, food=4, small=20).play(f"eat:{4 - missing}")
    assert (game.stock["small"], game.stock["food"]) == (20 + 4 - missing - cost, missing)


def test_on_level_three_eating_one_food_of_three_loses_two_small_effort():
    game = plain().hungry(3, food=2, small=10).play("eat:1")
    assert (game.stock["small"], game.stock["food"]) == (8, 1)
    assert "+1, -3 for hunger" in game.lines()


def test_hunger_breaks_larger_effort_down_and_can_starve_even_after_the_last_monster():
    assert plain().hungry(4, food=0, small=6, large=1).play("eat:0").last("tally")["ending"] == "escaped"
    game = plain().hungry(4, food=0, small=5, large=1)
    assert game.deal("eat:0").fatal
    assert (game.play("eat:0").last("tally")["ending"], game.last("tally")["score"]) == ("starved", None)


def test_one_of_each_scoring_resource_is_28():
    game = plain(**dict.fromkeys(PLENTY, 1)).hungry(4, food=5).play("eat:4")
    result = game.table.game.result(game.state)
    assert (result["won"], result["score"], result["rank"]) == (True, 28, PACK.house.ranks[3])


def test_ranks_change_at_1_11_21_31_and_41():
    scores = [0, 1, 10, 11, 20, 21, 30, 31, 40, 41, 99]
    assert [numbers.rank(score) for score in scores] == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
