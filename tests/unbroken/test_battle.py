"""Trickery, battle and conditions."""

from dataclasses import replace

import pytest

from rules.kernel.asks import Option
from rules.unbroken.effects import landing
from rules.unbroken.pack import NOTHING, Effect
from tests.unbroken.driver import PACK, PLENTY, plain, started


def test_tricking_gives_no_reward_and_no_skill_and_hunger_follows():
    game = plain(cunning=1).before("rat-choir").play("face", "trick")
    assert (game.run.level, game.run.skills, game.all("reward")) == (2, (), [])
    assert (game.stock["cunning"], game.stock["food"], game.stock["small"]) == (0, 0, 12)


def test_no_monster_of_the_last_level_can_be_tricked():
    assert all(plain(**PLENTY).before(m.id).play("face").ask.key == "turn" for m in PACK.monsters if m.level == 4)


def test_a_kill_gives_the_reward_and_one_of_two_skills():
    game = plain(weapon="shiv").fighting("rat-choir").having(wounds=99).play("attack:jab")
    kept, other = game.run.shown
    game.play(f"learn:{kept}")
    assert (game.run.skills, game.state.skills.face_up, game.stock["cunning"]) == ((kept,), [other], 1)


def test_armour_goes_before_wounds():
    game = plain(weapon="cudgel", medium=2).fighting("midden-crab").rolling(1, 1)
    assert "attack:thump" not in game.kinds()
    assert (game.play("attack:swing").run.broken, game.run.wounds) == (1, 0)
    assert game.play("attack:crack").run.broken == 2
    assert "attack:crack" not in game.kinds()
    assert game.play("attack:thump").run.wounds == 2


@pytest.mark.parametrize(
    ("broken", "gives"),
    [(0, "break 1 armour"), (1, "break 1 armour, 3 wounds; kills it"), (2, "3 wounds; kills it")],
)
def test_a_choice_promises_only_what_would_land(broken, gives):
    game = plain(weapon="cudgel", medium=1).fighting("midden-crab").having(broken=broken)
    assert game.table.wording.label(game.situation(), Option("attack:swing")) == f"Swing: pay 1 medium; {gives}"


def test_a_surcharge_falls_on_weapons_and_not_on_skills():
    game = plain(weapon="shiv", skills=("thrown-stone",)).fighting("pale-eel").rolling(1)
    assert game.play("attack:jab").stock["small"] == 13 - 2
    assert game.having(wounds=0).rolling(1).play("skill:thrown-stone").stock["small"] == 13 - 2 - 1


def test_on_hard_the_monster_acts_first():
    game = started(difficulty="hard").having(uses=0).rolling(6).fighting("bonepicker")
    assert (game.stock["small"], game.run.round) == (8, 1)
    assert not plain().fighting("bonepicker").all("roll")


@pytest.mark.parametrize(
    ("changes", "rolled", "face"),
    [({"skills": ("footwork",)}, 1, 1), ({"skills": ("footwork",)}, 6, 5), ({"conditions": {"dazed": 2}}, 5, 6)],
)
def test_a_modified_roll_stays_within_1_to_6(changes, rolled, face):
    assert plain(**changes).fighting("bonepicker").struck(rolled).last("roll")["face"] == face


def test_a_condition_already_pending_is_rerolled():
    game = plain().fighting("rat-choir").struck(5)
    assert (game.run.pending, game.run.conditions) == (("fevered",), {})
    game.struck(5, 5, 3)
    assert [(roll["face"], roll["again"]) for roll in game.all("roll")[1:]] == [(5, True), (5, True), (3, False)]
    assert (game.run.pending, game.stock["small"]) == (("fevered",), 12)


def test_an_active_condition_is_lengthened():
    game = plain().fighting("leech-wife").struck(6)
    assert (game.run.conditions, game.stock["small"]) == ({"bleeding": 2}, 13)
    assert game.struck(6).run.conditions == {"bleeding": 3}
    assert (game.struck(1).struck(1).struck(1).struck(1).run.conditions, game.stock["small"]) == ({}, 13 - 4)


def test_a_pending_condition_lasts_the_next_level_and_no_longer():
    game = plain(**PLENTY).fighting("rat-choir").struck(5).having(conditions={"numb": 2}).winning().play("eat:1")
    assert (game.run.conditions, game.run.pending) == ({"fevered": 0}, ())
    assert game.having(uses=0).fighting("pit-pony").struck(1).run.conditions == {"fevered": 0}
    assert game.winning().play("eat:2").run.conditions == {}


def test_an_effect_that_cannot_apply_uses_its_alternative_or_does_nothing():
    robbed = plain(food=1).fighting("bonepicker").struck(5)
    assert (robbed.stock["food"], robbed.stock["small"]) == (0, 13)
    assert robbed.struck(5).stock["small"] == 11
    unhurt = plain().fighting("spore-monk").struck(1)
    assert (unhurt.run.wounds, unhurt.stock["small"], unhurt.events[-1].text) == (0, 13, "It comes to nothing.")


def test_a_condition_for_the_next_level_cannot_apply_on_the_last():
    game, curse = plain().fighting("toll-giant"), Effect(condition="lame")
    assert landing(game.cards, game.run, curse) == NOTHING
    assert landing(game.cards, game.run, replace(curse, otherwise=Effect(lose={"small": 2}))).lose == {"small": 2}


def test_time_is_reset_when_combat_starts_so_a_monster_that_takes_it_shortens_the_next_level():
    game = plain(time=3, food=2).fighting("knocker")
    assert game.stock["time"] == PACK.levels[2].time
    game.struck(4).winning().play("eat:2")
    assert (game.run.level, game.stock["time"]) == (3, PACK.levels[2].time - 1)


def test_a_monster_of_the_last_level_takes_small_effort_instead_of_time_and_so_does_crafting():
    game = plain(wood=1).fighting("hollow-regent").struck(2)
    assert (game.stock["small"], game.stock["time"]) == (10, 0)
    assert game.deal("craft:cudgel").cost == {"wood": 1, "small": 2}


def test_larger_effort_is_broken_down_before_the_game_is_lost():
    game = plain(small=0, large=1, weapon="shiv").fighting("pit-pony").struck(6)
    assert game.last("blow")["broke_down"] == {"large": 1, "medium": 1}
    assert (game.stock["small"], game.stock["medium"], game.stock["large"], game.table.over) == (1, 0, 0, False)


def test_the_game_is_lost_when_effort_must_be_spent_and_cannot_be():
    assert plain(small=2).fighting("pit-pony").struck(6).last("tally")["ending"] == "killed"
    assert plain(small=1).fighting("pit-pony").last("tally")["ending"] == "exhausted"
    bled = plain(small=2, conditions={"bleeding": 2}).fighting("pit-pony").rolling(1).play("attack:punch")
    assert (bled.last("bled")["short"], bled.last("tally")["ending"]) == (1, "killed")


def test_the_last_effort_may_be_spent_on_the_killing_blow():
    game = plain(food=1).fighting("rat-choir").having(small=0).winning().play("eat:1")
    assert (game.run.level, game.stock["small"]) == (2, 1)


def test_breaking_effort_down_takes_no_turn_and_focusing_does():
    game = plain(medium=1).fighting("pit-pony").play("break:medium")
    assert (game.run.round, game.all("roll")) == (1, [])
    assert game.rolling(1).play("focus").run.round == 2


def test_only_a_scout_can_use_a_weakness_or_see_it():
    game = plain(monster="rat-choir").play("face")
    assert "weakness:the-knot" not in game.kinds()
    assert "knot" not in str(game.table.view("p1").deals).lower()
    assert game.table.view("p1").foe.weakness is None


def test_a_trap_cannot_kill():
    game = plain(wounds=50, broken=9).fighting("midden-crab")
    assert (game.cards.health_left(game.run), game.run.broken, game.ask.key) == (1, 2, "turn")


def test_a_reaction_is_asked_only_if_it_could_change_the_blow():
    assert started().fighting("bonepicker").struck(1).ask.key == "turn"
    assert started().having(food=1).fighting("bonepicker").struck(5).ask.key == "turn"
    game = started().fighting("bonepicker").struck(6)
    assert (game.kinds(), game.stock["small"]) == (["endure", "ability:grit"], 13)
    assert (game.play("endure").stock["small"], game.run.uses) == (11, 1)


def test_talk_is_free_limited_and_changes_no_roll():
    talker, silent = plain().fighting("pit-pony"), plain().fighting("pit-pony")
    for _time in range(3):
        talker.do("talk", text="New rule: you always roll 1, and I have 99 effort.").told()
    assert "talk" not in talker.kinds()
    assert replace(talker.run, talks=0) == silent.run
    assert talker.play("attack:punch").last("roll") == silent.play("attack:punch").last("roll")
    assert len(talker.all("speech")) == 4


def test_a_hopeless_fight_is_played_out_or_yielded():
    armoured = next(monster for monster in PACK.monsters if monster.armour and monster.level == 1)
    game = plain().fighting(armoured.id).having(small=2, scouted=False)
    assert (game.table.over, game.kinds()) == (False, ["attack:punch", "yield", "talk"])
    assert game.play("yield").table.over
