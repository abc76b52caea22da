"""Demons, Golus, Bampf, Teleport, Champions, substitutions and the FAQ."""

from collections import Counter

import pytest

from gm.base.errors import Invalid
from gm.catalog.founding import Player, new_table
from rules.dark_rituals.field import NOBODY
from tests.dark_rituals.driver import Driver, battle, hunt


def owners(game, demon):
    cards = game.table.game.context.demon_cards
    return Counter(cards[card].demon for card in game.state.demon_decks[demon].cards())


def drawing(game, demon, card):
    game.state.demon_decks[demon].stock = [card]
    return game


def golus(turn=0, rider=None, control="one-mind", **options):
    game = hunt(turn, swap="haborym:golus", **options).place(golus="C1", wolgar="C1", pekka="C1")
    game.state.control, game.state.rider = control, game.index(rider) if rider else NOBODY
    return game


@pytest.mark.parametrize("demon", ["haborym", "voskor", "nithe"])
def test_a_demons_deck_is_its_own_six_cards_and_the_two_common_ones(demon):
    assert owners(hunt(swap=f"haborym:{demon}") if demon != "haborym" else hunt(), demon) == {demon: 6, "": 2}


def test_a_demons_deck_can_be_mixed_by_chance_or_by_hand():
    mixed = owners(hunt(demon_deck="mixed"), "haborym")
    assert (mixed.total(), mixed[""], mixed["golus"]) == (8, 2, 0) and len(mixed) > 2
    cards = "hunger, thatch, smoke, riposte, dread, bait, keyhole, needles"
    assert hunt(demon_deck=cards).state.demon_decks["haborym"].cards() == cards.split(", ")


def test_a_demon_hunts_the_nearest_of_its_cards_prey_at_the_end_of_the_round():
    game = drawing(hunt().place(haborym="C1", gerald="C1"), "haborym", "thatch").hurt(militia=1).dice((1, 1, 1, 1))
    game.next_round()
    assert (game.where("haborym"), game.where("militia"), game.wounds("gerald")) == ("C2", None, 0)
    assert (game.sides[1].tokens, game.sides[1].souls) == (1, 0)


def test_a_demon_can_turn_on_the_legion_and_can_teleport():
    game = drawing(hunt(swap="haborym:nithe").place(nithe="D2", ravenous1="A1", pekka="A1"), "nithe", "grudge")
    game.dice((1, 1, 0)).next_round()
    assert (game.last("teleported")["to"], game.wounds("barbarous")) == ("D1", 2)


def test_mounting_costs_a_witch_one_and_a_hero_two_and_nobody_else_mounts():
    assert golus(1).order("pekka mount").sides[1].exhausted == 1
    assert golus().order("wolgar mount").sides[0].exhausted == 2
    assert not golus().place(militia="C1").orders("militia mount")
    assert not golus(1, rider="wolgar").orders("pekka mount")


def test_goluss_actions_are_the_riders_own_and_paid_from_the_riders_pool():
    game = golus(rider="wolgar").dice((0, 0, 0, 0, 1)).order("wolgar trample pekka").order("wolgar dismount")
    assert (game.last("attacked")["who"], game.sides[0].exhausted, game.where("wolgar")) == ("Golus", 4, "C1")
    assert game.then("decline").ask.seats == ("p2",)


@pytest.mark.parametrize(
    ("card", "verbs"), [("one-mind", {"ride", "trample"}), ("wanderlust", {"ride"}), ("tantrum", {"trample"})]
)
def test_goluss_card_says_what_his_rider_controls(card, verbs):
    offered = {order.split()[1] for order in golus(rider="wolgar", control=card).orders("wolgar")}
    assert offered & {"ride", "trample", "move"} == verbs


def test_the_rider_goes_with_golus_and_one_card_throws_him():
    game = golus(rider="wolgar").order("wolgar ride C2")
    assert (game.where("golus"), game.where("wolgar")) == ("C2", "C2")
    assert drawing(game, "golus", "shrug").next_round().state.rider == NOBODY
    assert owners(golus(), "golus") == {"golus": 6}


def test_whoever_dismounts_cannot_react_to_remount_and_the_active_side_is_asked_first():
    game = golus(rider="wolgar").place(kenzu="C1").order("wolgar dismount")
    assert (game.ask.seats, game.situation().choices("mount", "who")) == (("p1",), ["kenzu"])
    assert game.then("decline").ask.seats == ("p2",)
    assert (game.then("mount", who="pekka").state.rider, game.sides[1].exhausted) == (game.index("pekka"), 1)
    game = golus(1, rider="pekka").place(hagatha="C1").order("pekka dismount")
    assert (game.ask.seats, game.then("mount", who="hagatha").ask.key) == (("p2",), "order")


def test_dislodge_replaces_a_melee_attacks_effects_with_one_wound():
    game = golus(rider="pekka").dice((1, 1, 1, 1)).order("wolgar attack pekka").then("dislodge")
    assert (game.wounds("pekka"), game.state.rider, game.where("pekka"), game.ask.key) == (1, NOBODY, "C1", "remount")
    game = golus(rider="pekka").dice((1, 1, 1, 1)).order("wolgar attack pekka").then("decline")
    assert (game.wounds("pekka"), game.state.rider) == (4, game.index("pekka"))


def test_there_is_no_dislodge_at_range_or_without_a_wound():
    assert golus(rider="pekka").place(gerald="C2").dice((1, 1, 1)).order("gerald attack pekka").ask.key == "order"
    assert golus(rider="pekka").dice((0, 0, 0, 0)).order("wolgar attack pekka").ask.key == "order"


def test_golus_can_be_attacked_only_when_riderless_and_defends_for_free():
    assert not golus(rider="pekka").orders("wolgar attack golus")
    game = golus().dice((1, 1, 1, 1), (1, 1, 1)).order("wolgar attack golus")
    assert (game.wounds("golus"), [side.exhausted for side in game.sides]) == (1, [2, 0])


def test_bampf_needs_the_tables_agreement_and_aura_five_or_alchemy_four():
    assert not hunt(1).having(1, aura=5).orders("bampf")
    assert not hunt(1, bampf=True).having(1, aura=4).orders("bampf")
    game = hunt(bampf=True)
    game.state.alchemy[game.index("odile")] = 3
    assert not game.orders("bampf")
    game.state.alchemy[game.index("odile")] = 4
    assert {order.split()[2] for order in game.orders("bampf")} == set(game.field.map.circles)


def test_bampf_is_free_cannot_call_golus_and_lets_the_other_side_finish_the_deck():
    game = hunt(1, bampf=True).having(1, aura=5).order("pekka move E2")
    assert {order.split()[1] for order in game.orders("bampf")} == {"voskor", "nithe"}
    game.order("bampf voskor D2")
    assert (game.ask.key, game.ask.seats) == ("stack_deck", ("p1",))
    assert game.attempt("stack", cards=["riposte", "grudge"]) and game.attempt("stack", cards=["shrug", "grudge"])
    game.then("stack", cards=["cinders", "grudge"])
    assert owners(game, "voskor") == {"voskor": 6, "haborym": 1, "nithe": 1}
    assert (game.ask.seats, game.state.actions, game.sides[1].exhausted, game.orders("bampf")) == (("p2",), 1, 1, [])


def test_between_witches_a_bampfed_demon_obeys_its_caller():
    game = battle(bampf=True).having(0, aura=5).order("bampf voskor1 C2")
    assert game.orders("voskor1 move") and not game.state.demon_decks


def test_bampf_is_played_once_in_a_campaign():
    game = hunt(1, bampf=True).having(1, aura=5).order("bampf voskor D2").then("stack", cards=["hunger", "brooding"])
    game.state.round = game.field.encounter.rounds
    memories = game.next_round().table.guide.memories(game.table.view(None))
    later = hunt(1, bampf=True)
    later.table = new_table(game.game, [Player("Ada"), Player("Ben")], later.table.founding.options, memories=memories)
    assert not later.turn_of(1).having(1, aura=5).orders("bampf")


def test_teleport_ignores_walls_and_enemies_and_counts_its_range_along_any_path():
    game = battle().place(pekka="B1", ravenous1="B1")
    assert not game.orders("pekka move")
    reached = {order.split()[-1] for order in game.orders("pekka cast crow-step")}
    assert reached == {"A1", "C1", "D1", "A2", "B2", "C2", "B3"}


def test_each_class_has_a_champion_upgrade_which_any_hero_of_it_takes():
    plain, champions = hunt(swap="wolgar:brannoch"), hunt(swap="wolgar:brannoch", champions=True)
    heroes = [(a.card, b.card) for a, b in zip(plain.field.figures, champions.field.figures, strict=True) if a != b]
    assert sorted(before.hero_class for before, _after in heroes) == ["healer", "hunter", "mystic", "warrior"]
    assert all(after.health > before.health for before, after in heroes)
    assert champions.orders("odile move") and champions.place(ravenous1="A2").orders("odile move")


def test_a_substitute_takes_over_the_place_the_objective_and_the_name():
    game = battle(swap="Ikrek: Madra, condemned:thrall").place(thrall1="B3", madra="B3").order("thrall1 take rock")
    assert game.sides[0].tokens == 1
    assert "Ikrek" not in " ".join(event.text for event in game.events)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"swap": "wolgar:gerald"}, "wolgar:brannoch"),
        ({"swap": "condemned:madra"}, "condemned:thrall"),
        ({"swap": "skriga:haborym", "encounter": "stolen-treasures"}, "skriga:madra"),
        ({"swap": "pekka:wolgar"}, "pekka:haborym"),
        ({"swap": "nobody"}, "skriga:..."),
        ({"demon_deck": "hunger"}, "8"),
        ({"demon_deck": "shrug"}, "mixed"),
        ({"encounter": "picnic"}, "red-vs-white"),
        ({"encounter": "harrowmere", "side": "ikrek"}, "heroes, witch-master"),
    ],
)
def test_a_bad_option_is_refused_with_what_would_do(options, cause):
    with pytest.raises(Invalid, match=cause):
        Driver(**options)


def test_a_free_action_costs_nothing_and_is_not_one_of_the_two():
    game = battle().having(0, hand=("goad",)).order("skriga cast goad condemned1 C2")
    assert (game.where("condemned1"), game.sides[0].exhausted, game.state.actions) == ("C2", 1, 1)
    game.then("done").then("pass").order("condemned1 move C1").order("condemned1 move D1")
    assert game.where("condemned1") == "D1"


def test_the_wounded_heart_adds_a_hit():
    game = battle(turn=1).place(skriga="E3").dice((0, 0, 0, 0, 1)).order("hagatha cast wounded-heart skriga")
    assert game.wounds("skriga") == 2


def test_a_saved_witch_and_a_stunned_or_revived_hero_have_no_wounds():
    game = battle(turn=1).place(barbarous1="A1").hurt(pekka=2).dice((1, 1, 1, 1)).order("barbarous1 attack pekka")
    game.turn_of(0).order("skriga move A1").order("skriga save pekka")
    assert (game.is_down("pekka"), game.wounds("pekka")) == (False, 0)
    game = hunt(1).place(barbarous="B2").hurt(wolgar=2).dice((1, 1, 1, 1)).order("barbarous attack wolgar").then("done")
    assert (game.is_down("wolgar"), game.wounds("wolgar"), game.orders("wolgar")) == (True, 0, [])
    assert game.next_round().turn_of(0).orders("wolgar") == ["wolgar revive"]
    assert (game.order("wolgar revive").is_down("wolgar"), game.wounds("wolgar")) == (False, 0)


def test_a_blockade_stops_ranged_attacks_until_it_is_broken():
    game = hunt().place(odile="A3", barbarous="B3")
    assert not game.orders("odile attack") and "odile move B3" not in game.orders()
    assert game.order("odile break B3").orders("odile attack") == ["odile attack barbarous"]


def test_militia_defend_for_two_and_chalcosoma_defends_like_anyone():
    game = hunt(1, defend="always").place(barbarous="C2").dice((1, 0, 0, 0)).order("barbarous attack militia")
    assert game.sides[0].exhausted == 2
    game = hunt(defend="always").place(chalcosoma="B2").dice((1, 1, 1, 1), (2, 1)).order("wolgar attack chalcosoma")
    assert (game.wounds("chalcosoma"), game.wounds("wolgar")) == (1, 0)
