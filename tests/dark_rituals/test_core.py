"""The house core."""

import pytest

from tests.dark_rituals.driver import battle, hunt


def test_a_character_takes_two_actions_and_then_the_other_side_acts():
    game = battle().order("pekka move B1")
    assert {order.split()[0] for order in game.orders()} == {"pekka"}
    game.order("pekka move C1")
    assert (game.ask.seats, game.sides[0].ready, game.sides[0].exhausted) == (("p2",), 28, 2)
    assert not game.order("ikrek move E1").then("done").orders("pekka")


def test_a_side_that_passes_is_out_for_the_round():
    game = battle().then("pass").order("ikrek move E1").then("done")
    assert game.ask.seats == ("p2",)


def test_half_of_exhausted_stamina_comes_back_from_round_two():
    game = battle().having(0, ready=9, exhausted=21).next_round()
    assert (game.state.round, game.sides[0].ready, game.sides[0].exhausted) == (2, 20, 10)


def test_nothing_is_offered_that_cannot_be_paid_for():
    game = battle().having(0, ready=1).place(ravenous1="A1")
    assert game.orders("skriga") == ["skriga move A1", "skriga move B2", "skriga move A3"]


def test_walls_stop_a_move_and_enemies_end_it():
    game = battle().place(condemned1="B2", barbarous1="C2")
    assert {order.split()[-1] for order in game.orders("condemned1 move")} == {"A1", "A2", "A3", "B3", "C2", "C3"}


def test_an_evade_costs_more_and_only_the_agile_evade_the_agile():
    game = battle().place(barbarous1="A1").order("pekka move B1")
    assert game.sides[0].exhausted == 2
    assert not battle().place(ravenous1="A1").orders("pekka move")
    assert hunt().place(ravenous1="B2").orders("kenzu move")


def test_wounds_are_hits_less_blocks_and_defence_is_paid_by_the_defender():
    game = battle(defend="ask").place(ikrek="A2").dice((1, 2, 1), (0, 1)).order("condemned1 attack ikrek")
    assert (game.ask.key, game.ask.seats, game.wounds("ikrek")) == ("defence", ("p2",), 0)
    game.then("defend")
    assert (game.wounds("ikrek"), game.sides[1].exhausted, game.ask.seats) == (3, 2, ("p1",))
    assert "1+2+1 = 4 Hits" in next(event.text for event in game.events if event.type == "attacked")


def test_range_is_counted_around_walls():
    assert battle().place(skriga="B2", ikrek="C2").orders("skriga attack") == ["skriga attack ikrek"]
    assert not battle().place(skriga="B2", ikrek="B1").orders("skriga attack")


@pytest.mark.parametrize(("aura", "dice"), [(2, 3), (3, 4)])
def test_aura_adds_a_die(aura, dice):
    game = battle().having(0, aura=aura).place(ikrek="A2").order("condemned1 attack ikrek")
    assert len(game.last("attacked")["faces"]) == dice


def test_the_witching_hour_adds_hits_as_the_night_goes_on():
    game, wounds = battle(), []
    for _round in range(10):
        game.turn_of(0).place(ikrek="A2").hurt(ikrek=6).dice((0, 0, 0)).order("condemned1 attack ikrek")
        wounds.append(game.wounds("ikrek"))
        game.next_round()
    assert wounds == [0, 0, 0, 0, 1, 1, 2, 2, 3, 3]
    assert [each["hits"] for each in game.all("witching_hour")] == [1, 2, 3]


def test_a_favored_spell_costs_more_without_its_card():
    assert battle().order("pekka cast crow-step C1").sides[0].exhausted == 3
    game = battle().having(0, hand=("crow-step",)).order("pekka cast crow-step C1")
    assert (game.sides[0].exhausted, game.sides[0].hand) == (1, ())


def test_a_spell_waits_for_its_aura():
    game = battle().having(0, hand=("call-chalcosoma",), aura=1)
    assert not game.orders("skriga cast call")
    assert game.having(0, aura=2).order("skriga cast call-chalcosoma A2").where("chalcosoma1") == "A2"


def test_hands_are_refilled_after_any_discards_and_only_their_owner_is_told():
    game = battle().having(0, hand=("portal", "goad")).then("pass").then("pass")
    game.then("discard", cards=["goad"])
    assert (game.sides[0].hand[0], len(game.sides[0].hand), game.state.witchcraft.face_up) == ("portal", 3, ["goad"])
    assert all(event.seats in (("p1",), ("p2",)) for event in game.events if event.type == "drew")


def test_brewing_unlocks_a_heros_spell_and_then_a_die():
    game = hunt().having(0, ingredients=("henbane", "mandrake"))
    assert not game.orders("kenzu cast")
    assert game.order("kenzu brew").orders("kenzu cast quicksilver")
    game.order("kenzu brew").turn_of(0).place(barbarous="B2").order("kenzu attack barbarous")
    assert (len(game.last("attacked")["faces"]), game.state.alchemy[game.index("kenzu")]) == (4, 3)


def test_alchemy_and_aura_have_ceilings():
    game = hunt().having(0, ingredients=("henbane",))
    game.state.alchemy[game.index("kenzu")] = 4
    assert not game.orders("kenzu brew")
    game = battle().having(0, aura=5).place(ravenous1="A2").dice((1, 1, 1, 1)).order("condemned1 attack ravenous1")
    assert (game.sides[0].aura, game.sides[0].souls) == (5, 1)


def test_heroes_win_only_while_both_witches_burn():
    game = hunt().place(pekka="B2", hagatha="B2").hurt(pekka=1, hagatha=1).dice((1, 1, 1, 1))
    assert not game.order("wolgar attack pekka").table.over
    game.dice((1, 1, 1, 1)).order("wolgar attack hagatha")
    assert (game.result()["winner"], game.result()["why"]) == ("heroes", "burned")


def test_the_witch_master_wins_with_the_fourth_dead_serf():
    game = hunt(1).having(1, tokens=2).place(barbarous="A1", ravenous1="B1").hurt(villager1=1, villager2=1)
    assert not game.dice((1, 1, 1, 1)).order("barbarous attack villager1").table.over
    game.turn_of(1).dice((1, 1, 1)).order("ravenous1 attack villager2")
    assert (game.result()["winner"], game.where("villager1")) == ("witch-master", None)


def test_an_order_can_be_given_a_step_at_a_time_and_taken_back():
    game = battle()
    assert game.situation().choices("order", "order") == ["skriga", "pekka", "condemned1", "condemned2"]
    assert "skriga move" in game.order("skriga").situation().choices("order", "order")
    assert game.order("skriga move").situation().choices("order", "order")[0] == "skriga move A1"
    game.then("back").order("pekka").order("pekka move").order("pekka move B1")
    assert (game.where("skriga"), game.where("pekka"), game.sides[0].exhausted) == ("A2", "B1", 1)


@pytest.mark.parametrize("order", ["ikrek move E1", "pekka move E3", "pekka; pekka move B1", "; ", "pekka move B1 B2"])
def test_an_order_that_is_not_legal_is_refused(order):
    assert battle().attempt("order", order=order).data["fault"] == "not_a_choice"


def test_a_second_order_waits_for_reactions_and_is_dropped_if_its_target_is_gone():
    game = battle(defend="ask").place(barbarous1="A2").dice((1, 1, 1))
    game.order("condemned1 attack barbarous1; condemned1 attack barbarous1")
    assert (game.ask.key, len(game.all("attacked"))) == ("defence", 1)
    game.then("endure")
    assert (game.events[-1].type, game.ask.seats, game.state.actions) == ("order_dropped", ("p1",), 1)
