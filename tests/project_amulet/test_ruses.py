"""Ways round a fight, and what gets between a monster and a hero."""

from dataclasses import asdict

import pytest

from rules.project_amulet.ruses import BEST, TRUCE
from tests.project_amulet.driver import HERE, staged
from tests.project_amulet.test_dungeon import gallery

WIN, LOSE = (20, 1), (1, 20)


def hurts(game):
    return [part["how"] for part in game.parts("hurt")]


def test_a_ruse_that_wins_its_contest_buys_a_truce_which_a_blow_ends():
    game = staged().swarm().dice(contest=WIN).once("talk")
    assert (game.last("ruse_allowed")["bonus"], game.parts("ruse")[0]["won"]) == (BEST, "truce")
    assert len(game.once("wait").parts("contest")) == 1
    assert game.once("fight:ghosts").level.swarms[HERE].temper.spares == ()


def test_a_truce_wears_off():
    game = staged().swarm().dice(contest=WIN).once("talk")
    for _ in range(TRUCE):
        game.once("wait")
    assert game.all("roused")


def test_a_ruse_that_loses_is_punished_and_cannot_be_tried_again():
    game = staged().swarm().dice(contest=LOSE).once("talk")
    assert (hurts(game), "talk" in game.offered()) == (["melee"], False)


def test_the_house_refuses_what_a_monster_is_deaf_to_and_no_time_passes():
    game = staged().swarm().once("feed")
    assert (len(game.all("ruse_refused")), game.parts("contest"), "feed" in game.offered()) == (1, [], False)


def test_a_bribe_needs_gold_and_is_paid_only_if_it_is_taken():
    assert "bribe" not in staged().swarm("lobbers").offered()
    won, lost = (staged().swarm("lobbers").having(gold=99).dice(contest=dice).once("bribe") for dice in (WIN, LOSE))
    assert (won.hero().gold, lost.hero().gold) == (99 - won.cards.monsters["lobbers"].gold, 99)


def test_the_keeper_rules_on_an_idea_in_a_players_own_words():
    game = staged().swarm(health=10, full=40).dice(contest=WIN).do("idea", text="I roll a barrel at them.")
    assert (game.ask.key, game.ask.data["text"]) == ("ruse", "I roll a barrel at them.")
    assert game.attempt("contest", bonus=BEST + 1, gain="rout").code == "bad_argument"
    assert HERE not in game.do("contest", bonus=2, gain="rout").level.swarms


def test_a_fresh_swarm_cannot_be_talked_out_of_existence():
    game = staged().swarm().do("idea", text="They all vanish.")
    assert game.situation().choices("contest", "gain") == ["unseen", "truce"]


def test_ghosts_that_are_decoyed_through_a_murder_hole_leave_their_room_alone():
    game = gallery("elf", "wizard").having(cell=(2, 0)).having("p2", room=1, cell=(1, 1)).fitted(1, entered=True)
    game.order("decoy").order("wait", seat="p2")
    assert game.parts("contest", "p2") == []


@pytest.mark.parametrize(("attack", "made"), [("shot", (0, 1)), ("none", (0, 0))])
def test_the_attack_while_moving_can_be_changed(attack, made):
    game = staged().room(1, "pump").way("north").swarm().dice(contest=WIN).do("passing", attack=attack)
    game.once("go:north")
    assert (bool(game.parts("melee")), bool(game.parts("shot"))) == made


def test_a_treasures_ward_is_walked_round():
    game = staged("elf").having(cell=(0, 2)).item("gold", (1, 2)).monster("wraith", (2, 2)).dice(contest=WIN)
    assert game.once("wait").level.monsters[0].cell not in ((1, 2), (2, 2))


def test_a_treasures_ward_stops_a_shot_so_the_hero_steps_aside():
    game = staged("elf").having(cell=(0, 2)).item("gold", (1, 2)).monster("wraith", (4, 2)).dice(contest=WIN)
    assert game.once("shoot:wraith").hero().cell != (0, 2)


def test_shots_land_as_well_as_melee():
    game = staged().swarm("demons").dice(contest=[5, 12]).once("fight:demons")
    assert hurts(game) == ["melee", "shot"]


@pytest.mark.parametrize(("swarm", "order", "damage"), [("bolsters", "fight", 3), ("bolsters", "shoot", 9)])
def test_a_swarm_resists_one_attack_and_is_weak_to_another(swarm, order, damage):
    game = staged().swarm(swarm).dice(contest=WIN, attack=[6]).once(f"{order}:{swarm}")
    assert game.level.swarms[HERE].health == 400 - damage


def test_a_thief_takes_gold_which_comes_back_when_it_is_destroyed():
    game = staged().swarm("bailiffs").having(gold=20).dice(contest=[5, 10], harm=[4, 4]).once("wait")
    game.dice(contest=[5, 10], harm=[4, 4]).once("fight:bailiffs")
    assert game.hero().gold < 20
    game.level.swarms[HERE].health = 1
    assert game.dice(contest=WIN).once("fight:bailiffs").hero().gold > 20


def test_thorns_bursts_regrowth_and_flight():
    assert staged().swarm("thistles").dice(contest=WIN).once("fight:thistles").parts("pricked")[0]["damage"] == 1
    assert hurts(staged().swarm("puffballs", 1).dice(contest=WIN).once("fight:puffballs")) == ["burst"]
    assert staged().swarm("dumplings", 5, full=9).dice(contest=WIN).once("wait").level.swarms[HERE].health == 6
    assert staged().swarm("braggarts", 21, full=40).dice(contest=WIN).once("fight:braggarts").all("fled")


def test_no_two_swarms_play_alike():
    swarms = staged().cards.pack.monsters.swarms
    words = {"id", "name", "mark", "text", "appears", "falls", "from_depth", "gold"}
    assert len(
        {repr([v for k, v in asdict(card).items() if k not in words and not isinstance(v, tuple)]) for card in swarms}
    ) == len(swarms)


def test_of_two_that_look_alike_the_one_that_is_picked_out_is_taken():
    game = staged().item("poison", (2, 1)).item("poison", (4, 4))
    assert "take:jug@4,4" in game.situation().choices("pick_out", "thing")
    game.do("pick_out", thing="take:jug@4,4")
    assert [item.cell for item in game.level.rooms[HERE].items] == [(2, 1)]
