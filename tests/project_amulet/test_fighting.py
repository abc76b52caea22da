from itertools import product

import pytest

from rules.project_amulet.odds import chance_to_win
from tests.project_amulet.driver import HERE, staged

WIN = (20, 1)


def test_the_mimic_the_wraith_and_the_generator_have_the_authors_scores():
    monsters = staged().cards.pack.monsters
    assert [(card.health, card.melee, card.shot, card.speed) for card in (monsters.mimic, monsters.wraith)] == [
        (10, 8, 0, 2),
        (100, 10, 0, 3),
    ]
    assert (monsters.generator.health, monsters.generator.every[:3]) == (20, (10, 10, 10))


@pytest.mark.parametrize(
    ("lost_by", "moved", "hits", "swarmed"),
    [(0, True, 0, False), (3, False, 0, False), (4, False, 2, False), (7, False, 2, False), (8, False, 2, True)],
)
def test_what_losing_a_manoeuvre_to_a_swarm_costs(lost_by, moved, hits, swarmed):
    # The Warrior's Speed is 1, and the ghosts' is 2, with a bonus of 1.
    game = staged().way("north").swarm().dice(contest=[10, 8 + lost_by] + [1, 20] * 2)
    game.do("order", order="go:north")
    first = game.all("action")[0]["parts"]
    assert first[0]["lost_by"] == lost_by
    assert sum(len(part["dice"]) for part in first if part["part"] == "hurt") == hits
    assert (game.hero().cell != (2, 2)) == moved
    assert ("swarmed" in [part["part"] for part in first]) == swarmed


@pytest.mark.parametrize(("lost_by", "hits"), [(3, 0), (4, 1), (8, 1)])
def test_running_into_a_lone_monster_costs_one_attack_and_it_cannot_swarm(lost_by, hits):
    game = staged().way("north").monster("mimic").dice(contest=[10, 9 + lost_by, *WIN, *WIN], attack=[1, 1])
    game.order("go:north")
    assert game.parts("contest")[0]["lost_by"] == lost_by
    assert [len(part["dice"]) for part in game.parts("hurt")] == [1] * hits
    assert (len(game.parts("stopped")), game.hero().swarmed) == (1, 0)


def test_a_hero_who_stands_still_is_hit_by_a_monster_that_wins_at_all():
    game = staged().monster("wraith").dice(contest=[10, 9], harm=[6]).once("fight:wraith")
    assert (game.parts("contest")[0]["lost_by"], game.parts("hurt")[0]["damage"]) == (1, 5)


def test_a_swarmed_hero_can_neither_move_nor_shoot_until_the_swarm_has_lost_a_quarter():
    game = staged().way("north").swarm(health=30, full=40).dice(contest=[1, 20], attack=[9, 1]).order("shoot:ghosts")
    assert game.offered() == ["fight:ghosts"]
    assert game.once("fight:ghosts").hero().swarmed == 1
    assert game.once("fight:ghosts").hero().swarmed == 0
    assert {"go:north", "shoot:ghosts"} <= set(game.offered())


def test_a_friend_can_cut_a_swarmed_hero_free():
    game = staged("elf", "warrior").swarm(health=40).having(swarmed=10).dice(contest=WIN, attack=[1, 9])
    game.once("fight:ghosts").once("fight:ghosts", seat="p2")
    assert (game.hero().swarmed, game.last("freed")["hero"]) == (0, "elf")


def test_armor_comes_off_each_die_and_never_heals():
    game = staged("valkyrie").swarm().dice(contest=[5, 10], harm=[1, 4]).once("fight:ghosts")
    assert game.cards.heroes["valkyrie"].health - game.hero().health == 0 + 2


def test_half_of_a_d8_is_4_and_the_other_side_rolls_only_when_it_is_close():
    close = staged("valkyrie").swarm().dice(contest=[3]).once("fight:ghosts", half=True)
    assert (close.parts("melee")[0]["damage"], close.parts("contest")[0]["theirs"][0]) == (4, 3)
    far = staged("elf").swarm("barbarians").dice(contest=[20]).once("shoot:barbarians", half=True)
    assert [far.parts("contest")[0][key] for key in ("own", "theirs", "lost_by")] == [[10, 5], [10, 2], 0]


@pytest.mark.parametrize(
    ("swarm", "order", "lands"),
    [("ghosts", "fight", True), ("ghosts", "shoot", False), ("lobbers", "fight", False), ("lobbers", "shoot", True)],
)
def test_which_attack_needs_the_contest_depends_on_the_stance(swarm, order, lands):
    game = staged().swarm(swarm).dice(contest=[10, 10]).once(f"{order}:{swarm}")
    assert (game.level.swarms[HERE].health < 400) == lands


def test_losing_to_shooters_by_any_margin_lets_all_of_their_shots_in():
    game = staged("valkyrie").swarm("sorcerers").dice(contest=[10, 9], harm=[5, 6]).once("shoot:sorcerers")
    assert [(part["how"], part["damage"]) for part in game.parts("hurt")] == [("shot", 7)]


def test_a_hero_who_wins_through_attacks_in_passing():
    game = staged("elf").way("north").swarm().dice(contest=[*WIN, 9, 12, 9, 13], attack=[7]).order("go:north")
    assert [(part["passing"], part["damage"]) for part in game.parts("shot")] == [(True, 7)]
    assert game.hero().cell == (2, 1)


def bonuses(game, seat):
    return [part["theirs"][1] - game.cards.monsters["ghosts"].speed for part in game.parts("contest", seat)]


def test_a_swarms_bonus_when_a_hero_teleports_in_on_action_4():
    game = staged("warrior", "elf").swarm().fitted(teleporter=(2, 2)).room(0, "pump", teleporter=(1, 1))
    game.having("p2", room=0, cell=(1, 1)).dice(contest=WIN * 13)
    for action in range(1, 9):
        elf = "wait" if action < 4 else "teleport:cistern" if action == 4 else "fight:ghosts"
        game.once("fight:ghosts").once(elf, seat="p2")
    assert bonuses(game, "p1") == [1, 2, 3, 3, 3, 3, 3, 4]
    assert bonuses(game, "p2") == [0, 1, 2, 3, 4]


def test_a_swarms_bonus_stops_at_8_and_resets_when_its_room_is_empty():
    game = staged().room(1, "pump").way("north").swarm().having(cell=(2, 0)).dice(contest=WIN * 20)
    for _queue in range(4):
        game.order("fight:ghosts")
    game.order("go:north").order("go:south").once("fight:ghosts")
    assert bonuses(game, "p1") == [1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8, 1]


def test_whoever_holds_a_choke_point_takes_every_attack_and_is_never_swarmed():
    game = staged("valkyrie", "wizard").way("north", "choke").swarm().having(cell=(2, 0)).dice(contest=[1, 20] * 3)
    game.order("hold").order("shoot:ghosts", seat="p2")
    assert (len(game.parts("hurt")), game.hero().swarmed) == (3, 0)
    assert (game.parts("contest", "p2"), len(game.parts("shot", "p2"))) == ([], 3)
    assert "hold" not in game.offered("p2")


def test_a_potion_destroys_only_the_nearest_wraith_and_rolls_six_dice_against_the_rest():
    game = staged("wizard").monster("wraith", (0, 0)).monster("wraith", (2, 2)).swarm(health=50).generator()
    game.having(potions=1).dice(contest=WIN * 3, magic=[1, 2, 3, 4, 5, 1]).order("potion")
    assert [(foe.card, foe.health) for foe in game.level.foes(HERE)] == [
        ("ghosts", 34),
        ("wraith", 84),
        ("generator", 4),
    ]
    assert (game.level.monsters[0].cell, game.hero().potions) == ((1, 1), 0)


def test_a_fallen_hero_spends_a_life_and_with_none_left_the_game_is_lost():
    game = staged(lives=1).swarm().having(health=1).dice(contest=[5, 10] * 2, harm=[4] * 4).order("fight:ghosts")
    assert (game.hero().health, game.state.lives, game.state.round) == (game.cards.heroes["warrior"].health, 0, 1)
    game.having(health=1).order("fight:ghosts")
    assert game.table.game.result(game.state)["ending"] == "lost"


@pytest.mark.parametrize("lead", range(-22, 23, 4))
def test_the_odds_that_are_shown_are_the_true_ones(lead):
    wins = sum(own + lead >= theirs for own, theirs in product(range(1, 21), repeat=2))
    assert chance_to_win(lead) == pytest.approx(wins / 400)
