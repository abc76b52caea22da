"""The expansion's rule changes and its two Encounters."""

from collections import Counter

import pytest

from rules.dark_rituals.field import ABSENT, RESERVE
from rules.dark_rituals.state import Standing
from tests.dark_rituals.driver import Driver, battle, hunt

THREE = ("henbane", "mandrake", "wolfsbane")


def force(game, side, *, reserve):
    figures = [each for each in game.field.sides[side] if each.starts != ABSENT]
    return Counter(each.card.id for each in figures if (each.starts == RESERVE) == reserve)


def test_stolen_treasures_has_its_exact_forces():
    game = battle()
    assert force(game, 0, reserve=False) == {"skriga": 1, "pekka": 1, "condemned": 2}
    assert force(game, 0, reserve=True) == {"condemned": 1, "draugr": 3}
    assert force(game, 1, reserve=False) == {"ikrek": 1, "hagatha": 1, "ravenous": 1, "barbarous": 1}
    assert force(game, 1, reserve=True) == {"barbarous": 2, "ravenous": 2}
    assert [(side.ready, side.tokens_needed) for side in game.table.view(None).sides] == [(30, 2)] * 2


def test_red_vs_white_has_its_exact_forces_and_each_lead_witch_starts_alone_at_home():
    game = battle("red-vs-white")
    assert (force(game, 0, reserve=False), force(game, 1, reserve=False)) == ({"skriga": 1}, {"hagatha": 1})
    assert force(game, 0, reserve=True) == {"pekka": 1, "ravenous": 3, "draugr": 3}
    assert force(game, 1, reserve=True) == {"ikrek": 1, "mortus": 3, "condemned": 3}
    sides = game.table.view(None).sides
    assert [(side.ready, side.tokens_needed) for side in sides] == [(33, 3)] * 2
    assert [side.home for side in sides] == [game.where("skriga"), game.where("hagatha")]
    assert len(game.field.circles) == len(battle().field.circles) == 3


def test_summoning_the_other_witch_costs_five_stamina_for_good():
    game = battle("red-vs-white").order("skriga summon pekka A2")
    for _round in range(3):
        game.next_round()
    assert (game.sides[0].ready, game.sides[0].exhausted, game.sides[0].lost) == (28, 0, 5)


@pytest.mark.parametrize("encounter", ["stolen-treasures", "red-vs-white"])
def test_plagues_are_earned_at_two_four_six_and_eight_souls(encounter):
    game, earned = battle(encounter), []
    for _soul in range(9):
        game.turn_of(0).having(0, ready=30, hand=("hoarfrost",))
        victim = next(each.id for each in game.field.sides[1] if each.card.kind == "minion")
        game.place(**{victim: "A2"}).hurt(**{victim: 1}).order(f"skriga cast hoarfrost {victim}")
        earned.append(len(game.sides[0].plagues))
    assert earned == [0, 1, 1, 2, 2, 3, 3, 4, 4]


def test_only_skrigas_minions_carry_the_rock():
    game = battle().place(condemned1="B3", skriga="B3", condemned2="D1", barbarous1="B3")
    assert [order for order in game.orders() if " take " in order] == ["condemned1 take rock"]
    assert not game.turn_of(1).orders("barbarous1 take")


def test_the_rock_scores_in_ikreks_area_wherever_she_is():
    game = battle().place(condemned1="B3", ikrek="C3").order("condemned1 take rock")
    assert (game.sides[0].tokens, game.sides[0].exhausted) == (0, 1)
    game.order("condemned1 move C3")
    assert (game.sides[0].tokens, [each.id for each in game.table.view(None).scene.treasures]) == (1, ["scroll"])


def test_a_defeated_carrier_drops_it_and_can_be_summoned_again():
    game = battle().place(condemned1="B3", barbarous1="A3").order("condemned1 take rock").order("condemned1 move A3")
    game.dice((1, 1, 1, 1)).order("barbarous1 attack condemned1").turn_of(0)
    assert {"condemned2 take rock", "skriga summon condemned1 A2"} <= set(game.orders())


def test_one_crystal_on_the_altar_destroys_all_of_its_colour():
    game = battle("red-vs-white").place(ravenous1="D1", mortus1="D1")
    assert not game.turn_of(1).orders("mortus1 take")
    game.turn_of(0).order("ravenous1 take white").order("ravenous1 move C2")
    assert (game.sides[0].tokens, {each.id for each in game.table.view(None).scene.treasures}) == (1, {"red"})


@pytest.mark.parametrize(("encounter", "needed"), [("stolen-treasures", 2), ("red-vs-white", 3)])
def test_a_defeated_witch_gives_aura_a_soul_and_a_token_and_enough_tokens_win(encounter, needed):
    game = battle(encounter).having(0, tokens=needed - 2).place(ikrek="A2", hagatha="A2")
    if encounter == "red-vs-white":
        game.place(mortus1="E2")
    game.hurt(ikrek=1, hagatha=1).dice((1, 1, 1, 1)).order("skriga attack ikrek")
    assert (game.sides[0].aura, game.sides[0].souls, game.sides[0].tokens, game.table.over) == (1, 1, needed - 1, False)
    game.dice((1, 1, 1, 1)).order("skriga attack hagatha")
    assert (game.result()["seat"], game.result()["why"]) == ("p1", "tokens")


def test_defeating_your_own_piece_gives_nothing():
    game = battle().having(0, hand=("portal",)).hurt(pekka=1).order("skriga cast portal pekka C2")
    assert game.is_down("pekka")
    assert [(side.aura, side.souls, side.tokens) for side in game.sides] == [(0, 0, 0)] * 2


def test_making_the_opponent_defeat_its_own_piece_gives_the_spoils():
    game = battle().having(0, hand=("turncoat",), aura=1).place(skriga="D2").dice((1, 1, 1, 1))
    game.order("skriga cast turncoat ikrek ravenous1")
    assert (game.last("attacked")["who"], game.where("ravenous1")) == ("Ikrek", None)
    assert [(side.aura, side.souls) for side in game.sides] == [(2, 1), (0, 0)]


def test_what_targets_heroes_or_serfs_falls_on_either_legion():
    game = battle(swap="hagatha:haborym").having(0, hand=("portal", "hoarfrost"))
    game.place(haborym="B2", ikrek="B2", ravenous1="B2", chalcosoma2="B2")

    def targets(card):
        return {order.split()[3] for order in game.orders(f"skriga cast {card}")}

    assert targets("portal") == {"skriga", "pekka", "ikrek", "haborym"}
    assert targets("hoarfrost") == {"condemned1", "condemned2", "ravenous1", "chalcosoma2"}


def test_shared_pain_heals_the_caster_and_can_wound_an_enemy_minion():
    game = battle(turn=1).place(condemned1="E2").hurt(ikrek=3).order("ikrek cast shared-pain condemned1")
    assert (game.wounds("ikrek"), game.wounds("condemned1")) == (1, 2)


def test_any_character_gathers_botanicals_into_one_pool():
    game = battle().place(pekka="B1", condemned1="B3").order("pekka gather").turn_of(0).order("condemned1 gather")
    assert len(game.sides[0].ingredients) == 4
    assert not game.orders("condemned1 gather")


def test_luck_costs_three_and_each_player_has_it_once_for_each_roll_on_either_sides_dice():
    game = battle(defend="always").place(ikrek="A2").having(0, ingredients=THREE * 3).having(1, ingredients=THREE * 3)
    game.dice((1, 0, 1, 1, 1, 1), (1, 0)).order("condemned1 attack ikrek")
    asked = []
    for kind, args in (("luck", {"dice": ["2"]}), ("luck", {"dice": ["1", "3"]}), ("decline", {}), ("decline", {})):
        asked.append((game.ask.seats[0], bool(game.state.clash.defence)))
        game.then(kind, **args)
    assert asked == [("p1", False), ("p2", False), ("p2", True), ("p1", True)]
    assert (game.wounds("ikrek"), [len(side.ingredients) for side in game.sides]) == (2, [6, 6])


def test_luck_is_never_combined_with_another_reroll():
    def attack():
        game = battle(swap="condemned:thrall").having(0, ingredients=THREE).place(ikrek="A2")
        return game.dice((0, 0, 1, 0, 0)).order("thrall1 attack ikrek")

    for kind, args in (("luck", {"dice": ["1"]}), ("relentless", {})):
        game = attack().then(kind, **args)
        assert ([each["how"] for each in game.all("rerolled")], game.ask.key) == ([kind], "order")


def test_a_relentless_attacker_rerolls_unasked_when_there_is_no_luck_to_be_had():
    game = battle(swap="condemned:thrall").place(ikrek="A2").dice((0, 1, 1, 1)).order("thrall1 attack ikrek")
    assert game.wounds("ikrek") == 3


def test_a_reaction_is_asked_only_of_a_side_that_might_afford_it():
    game = battle(defend="ask").place(ikrek="A2").having(1, ready=1, ingredients=THREE[:2]).dice((1, 1, 1))
    assert (game.order("condemned1 attack ikrek").ask.key, game.wounds("ikrek")) == ("order", 3)


def test_standing_answers_spare_the_questions_until_they_are_withdrawn():
    game = battle(turn=1, defend="ask").place(ikrek="A2").having(1, ingredients=THREE)
    game.then("standing", answer="defend always").then("standing", answer="luck never").turn_of(0)
    game.dice((1, 1, 1), (1, 1)).order("condemned1 attack ikrek")
    assert (game.ask.key, game.wounds("ikrek"), game.sides[1].standing) == ("order", 1, Standing("always", "never"))
    game.turn_of(1).then("standing", answer="luck ask").turn_of(0).dice((1, 1, 1)).order("condemned1 attack ikrek")
    assert game.ask.key == "luck"


def test_an_effect_exhausts_at_most_eight_of_a_legions_stamina_and_all_of_the_heroes():
    game = battle().having(0, hand=("leaden-sleep",), aura=3).place(ikrek="A2").order("skriga cast leaden-sleep ikrek")
    assert game.sides[1].ready == 22
    game = hunt(1).having(1, hand=("leaden-sleep",), aura=3).place(pekka="B2").order("pekka cast leaden-sleep wolgar")
    assert (game.sides[0].ready, game.sides[0].exhausted) == (0, 28)


def test_a_plagues_locked_stamina_returns_when_its_witch_falls():
    game = battle().having(0, plagues=("wasting",)).order("pekka cast wasting").next_round()
    assert game.sides[1].ready + game.sides[1].exhausted == 25
    game.turn_of(1).place(barbarous1="A1").hurt(pekka=1).dice((1, 1, 1, 1)).order("barbarous1 attack pekka")
    assert (game.sides[1].ready + game.sides[1].exhausted, game.state.curses) == (30, ())


def test_summoning_away_from_home_needs_a_character_there_and_portal_does_not():
    game = battle().having(0, hand=("portal", "call-skulls"), aura=1).place(skriga="B2", condemned1="B2")

    def circles(start):
        return {order.split()[-1] for order in game.orders(start)}

    assert circles("skriga summon") == circles("skriga cast call-skulls") == {"A2"}
    assert circles("skriga cast portal pekka") == {"A2", "C2", "E2"}
    assert game.place(condemned1="C2") and circles("skriga summon") == {"A2", "C2"}


def test_the_first_player_is_drawn_and_swaps_every_round():
    games = [Driver(2, str(seed), encounter="stolen-treasures", side="skriga") for seed in range(6)]
    assert {game.state.first for game in games} == {0, 1}
    game = games[0]
    firsts = [game.ask.seats, game.next_round().ask.seats, game.next_round().ask.seats]
    assert firsts[0] == firsts[2] != firsts[1]


def test_with_no_witch_standing_a_minion_may_save_one_or_summon():
    game = battle("red-vs-white").place(draugr1="A2", pekka="A1").knock_down("skriga")
    assert not game.orders("draugr1 s")
    assert {"draugr1 save skriga", "draugr1 summon ravenous1 A2"} <= set(game.knock_down("pekka").orders())
    assert not game.order("draugr1 save skriga").is_down("skriga")


def test_burning_a_lone_witch_wins_nothing_while_she_has_a_minion_to_call():
    game = battle("red-vs-white").place(hagatha="A2").hurt(hagatha=1).dice((1, 1, 1, 1)).order("skriga attack hagatha")
    assert game.is_down("hagatha") and not game.table.over
    game.next_round()
    assert any(game.state.stands(each.index) for each in game.field.sides[1])


def test_a_side_with_nobody_standing_and_nobody_to_call_is_routed():
    game = battle("red-vs-white").place(hagatha="A2").hurt(hagatha=1)
    for figure in game.field.sides[1][1:]:
        game.state.at[figure.index] = ABSENT
    game.dice((1, 1, 1, 1)).order("skriga attack hagatha")
    assert (game.result()["winner"], game.result()["why"]) == ("skriga", "rout")


@pytest.mark.parametrize(
    ("first", "second", "winner"), [((1, 0), (0, 5), "skriga"), ((1, 2), (1, 3), "ikrek"), ((1, 2), (1, 2), None)]
)
def test_the_round_limit_goes_by_tokens_then_souls(first, second, winner):
    game = battle().having(0, tokens=first[0], souls=first[1]).having(1, tokens=second[0], souls=second[1])
    game.state.round = game.field.encounter.rounds
    assert (game.next_round().result()["winner"], game.result()["why"]) == (winner, "limit")


def test_against_heroes_the_witch_master_wins_at_the_limit():
    game = hunt()
    game.state.round = game.field.encounter.rounds
    assert game.next_round().result()["winner"] == "witch-master"


def test_a_demon_obeys_its_witch_master_burns_like_a_witch_and_neither_summons_nor_saves():
    game = battle(swap="pekka:haborym").place(haborym="A2").knock_down("skriga")
    assert {order.split()[1] for order in game.orders("haborym")} == {"move"}
    assert not game.state.demon_decks
    game = battle(turn=1, swap="pekka:haborym").place(haborym="A2", barbarous1="A2").hurt(haborym=1)
    game.dice((1, 1, 1, 1)).order("barbarous1 attack haborym")
    assert (game.is_down("haborym"), game.sides[1].tokens) == (True, 1)
    assert not game.turn_of(0).order("skriga save haborym").is_down("haborym")


def test_ingredients_banish_the_screaming_skulls():
    game = battle().place(skulls2="A2")
    assert not game.orders("skriga banish")
    game.having(0, ingredients=THREE).order("skriga banish skulls2")
    assert (game.where("skulls2"), len(game.sides[0].ingredients), game.sides[0].souls) == (None, 1, 1)
