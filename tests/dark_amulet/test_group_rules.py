import pytest

from gm.base.codec import dumped
from gm.base.errors import TablekeeperError
from gm.catalog.founding import Player
from tests.dark_amulet.driver import Driver

VAGUE = {"verdict": "vague", "reason": "How?"}


def all_propose(game):
    game.until("propose")
    for seat in game.ask.seats:
        game.play(f"The plan of {seat}.", seat)
    return game


def all_accepted(game):
    all_propose(game)
    while game.ask.key == "rule":
        game.do("accept")
    return game


def test_defaults():
    modules = Driver(3).last("modules")["modules"]
    assert [name for name, value in modules.items() if value is True] == ["permanent_keeper", "characters", "combined"]
    assert modules["violence"] == "low"


def test_an_unchosen_proposal_never_enters_the_story():
    game = all_accepted(Driver(3)).do("choose", proposal="p2")
    assert [fact.text for fact in game.state.facts if "The plan" in fact.text] == ["The plan of p2."]
    assert game.all("test") == []


@pytest.mark.parametrize("chosen", ["p1", "p2"])
def test_a_character_returns_and_its_face_down_card_is_spent_in_secret(chosen):
    game = Driver(2).until("propose")
    player = game.state.players["p1"]
    character, card = player.character, player.hand[0]
    face = game.table.game.context.cards.solutions[card].text
    game.play(seat="p1", as_character=True).play(seat="p2")
    seen = [dumped(game.table.view(seat)) for seat in ("p2", "keeper", None)]
    game.do("accept").do("accept").do("choose", proposal=chosen).do("skip")
    assert game.state.players["p1"].character == character
    assert card in game.state.solutions.face_down
    seen += [(event.data, event.text) for event in game.events if event.visible_to("p2")]
    assert face not in str(seen)
    assert f"'{card}'" not in str(seen)


def test_a_group_that_all_passes_is_asked_again_and_may_not_pass_the_third_time():
    game = Driver(2).until("propose")
    for _ in range(4):
        game.do("pass")
    assert (game.kinds(), game.state.under_finale) == (["play", "dispute"], 0)


def test_the_house_prefers_sound_proposals_and_a_person_may_choose_any():
    game = all_propose(Driver(2))
    unsound = game.ask.data["seat"]
    game.do("object", **VAGUE).do("accept")
    assert unsound in game.situation().choices("choose", "proposal")
    assert game.house().args["proposal"] != unsound


def test_with_none_sound_the_best_is_reworded_once_and_stands_at_minus_four():
    game = all_propose(Driver(2, not_so_simple=True)).do("object", **VAGUE).do("object", **VAGUE)
    game.do("choose", proposal="p1")
    assert game.kinds() == ["reword", "insist", "appeal"]
    game.do("reword", text="Still thin.").do("object", **VAGUE).load_die(15).do("doubt", "p2")
    assert game.last("test")["dice"]["total"] == 11


def test_no_solver_with_sound_proposals_is_passed_over_for_ever():
    game = Driver(2)
    for _ in range(3):
        all_accepted(game).do("choose", proposal="p1")
    assert [each.seat for each in all_accepted(game).situation().view.fair_choices()] == ["p2"]
    assert game.house().args == {"proposal": "p2"}


def test_a_second_doubt_in_one_location_is_refused():
    game = all_accepted(Driver(2, not_so_simple=True)).do("choose", proposal="p1").load_die(15).do("doubt", "p2")
    for _ in range(2):
        all_accepted(game).do("choose", proposal="p2")
        assert game.attempt("doubt", "p1") is not None
        assert "once in each Location" in game.table.grammar.why_not("doubt", game.table.view("p1"))
    assert all_accepted(game).do("choose", proposal="p1").ask.key == "doubt"


def test_doubt_once_per_problem_and_its_failure():
    game = Driver(3, not_so_simple=True, not_so_simple_limit="problem")
    all_accepted(game).do("choose", proposal="p1").load_die(3).do("doubt", "p3")
    assert (game.ask.key, game.ask.seats) == ("narrate", ("p3",))
    game.do("tell", text="The door held.")
    assert [len(player.hand) for player in game.state.players.values()] == [3, 3, 3]
    assert all_accepted(game).do("choose", proposal="p2").ask.key == "narrate"
    assert all_accepted(game).do("choose", proposal="p2").ask.key == "doubt"


def test_a_doubt_that_everyone_declines_is_not_spent():
    game = all_accepted(Driver(2, not_so_simple=True)).do("choose", proposal="p1")
    game.do("let_stand").do("let_stand").do("let_stand")
    assert (game.all("test"), game.state.doubt_spent, game.ask.key) == ([], False, "narrate")


def test_a_combined_solution_is_one_option_earns_help_and_scores_for_all():
    game = Driver(3, not_so_simple=True, scoring=True).until("propose")
    game.play("One.", "p1").play("Two.", "p2", "add", to="p1").do("pass", "p3").do("welcome", "p1").do("accept")
    game.load_die(9).do("doubt", "p3")
    assert game.last("test")["dice"]["modifiers"] == [{"for": "helped", "value": 2}]
    assert game.state.facts[-1].text == "One. Two."
    assert [player.times_chosen for player in game.state.players.values()] == [1, 1, 0]


def test_a_refused_addition_goes_back_to_its_author():
    game = Driver(2).until("propose").play("One.", "p1").play("Two.", "p2", "add", to="p1").do("refuse", "p1")
    assert (game.ask.seats, game.kinds(), len(game.state.players["p2"].hand)) == (("p2",), ["play", "pass"], 3)


def test_the_amulet_passes_left_and_its_holder_chooses():
    game = Driver(3, permanent_keeper=False)
    holder = game.ask.seats[0]
    assert holder not in game.until("propose").ask.seats
    assert all_propose(game).ask.seats == (holder,)
    game.until(None)
    order = ["p1", "p2", "p3"] * 4
    assert [turn["holder"] for turn in game.all("turn")] == order[order.index(holder) :][:9]


def test_two_players_passing_are_always_tested_and_the_holder_may_object():
    game = Driver(2, permanent_keeper=False)
    holder = game.ask.seats[0]
    solver = game.until("propose").ask.seats[0]
    game.play().do("object", holder, proposal=solver, **VAGUE).do("insist").load_die(12).do("accept", "keeper")
    assert (game.last("test")["dice"]["total"], game.ask.seats) == (8, (holder,))
    assert game.do("skip").ask.seats == ("keeper",)


def test_in_a_crowd_the_next_four_clockwise_propose():
    game = Driver(6, permanent_keeper=False, combined=False)
    assert game.last("modules")["switched_on"] == ["combined"]
    holder = int(game.ask.seats[0][1:])
    assert game.until("propose").ask.seats == tuple(f"p{(holder + n) % 6 + 1}" for n in range(4))
    assert all_propose(game).kinds() == ["add", "pass"]


def test_in_a_crowd_the_first_four_may_propose():
    game = Driver(6, proposers="first").until("propose")
    for seat in ("p6", "p2", "p4", "p1"):
        game.play(seat=seat)
    assert (set(game.ask.seats), game.kinds()) == ({"p3", "p5"}, ["add", "pass", "dispute"])


def test_software_lets_people_go_first_in_a_race():
    game = Driver([Player("Ada"), *[Player(played_by="bot")] * 5], proposers="first").until("propose")
    assert game.table.next_for_software() is None
    assert game.play(seat="p1").table.next_for_software() is not None


def test_only_the_chosen_solution_meets_a_challenge():
    game = all_propose(Driver(2, challenges=True))
    met_it = game.ask.data["seat"]
    game.do("accept", challenge=met_it)
    game.do("accept").do("choose", proposal="p1" if met_it == "p2" else "p2").do("skip")
    assert (game.state.players[met_it].challenges, game.state.under_finale) == (0, 1)


def test_in_the_finale_each_plays_once_in_any_order_and_then_may_add_more():
    game = Driver(3).until("finale")
    tests = len(game.all("test"))
    game.play(seat="p3")
    assert game.attempt("play", "p3", card=game.state.players["p3"].hand[0], text="Again.").code == "not_asked"
    game.play(seat="p1").play(seat="p2").play(seat="p3").do("finish").do("finish").do("finish")
    assert ([part.seat for part in game.state.finale], game.ask.key) == (["p3", "p1", "p2", "p3"], "narrate")
    assert len(game.all("test")) == tests


def at_the_epilogue(*times_chosen):
    game = Driver(len(times_chosen), challenges=True, scoring=True).until("finale").until("narrate")
    for player, times in zip(game.state.players.values(), times_chosen, strict=True):
        player.times_chosen, player.challenges, player.criticals = times, 2, 0
    game.state.under_finale = 3
    game.stack_deck(7)
    return game.do("skip")


def test_the_epilogue_adds_up():
    assert at_the_epilogue(5, 4).last("fate")["total"] == 7 + 2 - 3 + 3


def test_all_who_tie_for_most_get_the_bonus():
    assert at_the_epilogue(4, 1, 4).last("winners")["seats"] == ["p1", "p3"]


def test_a_person_may_be_the_permanent_keeper_and_is_given_a_solver():
    game = Driver([Player("Ada", role="keeper")], permanent_keeper=False)
    assert [(seat.role, seat.played_by) for seat in game.table.game.seats] == [
        ("solver", "keeper"),
        ("keeper", "person"),
    ]
    assert "permanent_keeper" in game.last("modules")["switched_on"]


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        ([Player(played_by="bot")] * 13, {}, "1 to 12 players"),
        ([Player("Zoë"), Player(" zoe ")], {}, "Two players"),
        ([Player("A", role="keeper"), Player("B", role="keeper")], {}, "Only one"),
        ([Player("A", role="wizard")], {}, "no role 'wizard'"),
        (1, {"chalenges": True}, "There is no 'chalenges'"),
        (1, {"violence": "extreme"}, "low, heroic, horror"),
    ],
)
def test_a_bad_set_up_is_refused_by_name(players, options, message):
    with pytest.raises(TablekeeperError, match=message):
        Driver(players, **options)
