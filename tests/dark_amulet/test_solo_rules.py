import pytest

from rules.kernel.asks import Refusal
from tests.dark_amulet.driver import Driver

VAGUE = {"verdict": "vague", "reason": "How?"}


def solving(**options):
    return Driver(1, **options).until("propose")


def rolled(face, **ruling):
    return solving().play().load_die(face).do("accept", **ruling)


@pytest.mark.parametrize(
    ("face", "ruling", "total", "band"),
    [
        (7, {"own_character": True}, 9, "failure"),
        (10, {}, 10, "failure"),
        (11, {}, 11, "success"),
        (20, {}, 20, "success"),
        (19, {"ally": True}, 21, "critical"),
        (5, {"own_character": True, "fact": "f1", "ally": True}, 11, "success"),
    ],
)
def test_bands(face, ruling, total, band):
    test = rolled(face, **ruling).last("test")
    assert (test["dice"]["faces"], test["dice"]["total"], test["band"]) == ([face], total, band)


def test_insisting_costs_four():
    test = solving().play().do("object", **VAGUE).load_die(15).do("insist").last("test")
    assert (test["dice"]["total"], test["band"]) == (11, "success")


def test_one_free_rewording_and_then_insist_or_pass():
    game = solving().play().do("object", **VAGUE)
    assert game.kinds() == ["reword", "insist", "pass", "appeal"]
    game.do("reword", text="Better.").do("object", **VAGUE)
    assert game.kinds() == ["insist", "pass", "appeal"]


def test_rewording_costs_nothing_and_rerolls_nothing():
    direct = solving().play().do("accept")
    reworded = solving().play().do("object", **VAGUE).do("reword", text="Better.").do("accept")
    assert reworded.last("test")["dice"] == direct.last("test")["dice"]
    assert [fact.text for fact in reworded.state.facts if fact.seats] == ["Better."]


def test_passing_is_a_failed_test_and_discards_the_whole_hand():
    game = solving()
    hand = set(game.state.players["p1"].hand)
    game.do("pass").until("propose")
    assert (game.state.under_finale, game.state.defeated, game.all("test")) == (1, 0, [])
    assert not hand & set(game.state.players["p1"].hand)


def test_a_solution_given_up_after_an_objection_never_enters_the_story():
    game = solving().play("A secret plan.").do("object", **VAGUE).do("pass")
    assert not any("secret plan" in fact.text for fact in game.state.facts)
    assert game.state.under_finale == 1


def test_a_failure_enters_the_story_and_the_same_problem_is_tested_again():
    game = rolled(2)
    problem = game.state.problem
    game.do("tell", text="It got worse.")
    assert (game.state.problem, len(game.state.players["p1"].hand)) == (problem, 3)
    assert [fact.kind for fact in game.state.facts[-2:]] == ["failed", "setback"]
    assert len(game.play().do("accept").all("test")) == 2


def test_a_success_draws_nothing_until_the_turn_ends():
    game = rolled(15)
    assert len(game.state.players["p1"].hand) == 2
    assert len(game.do("skip").state.players["p1"].hand) == 3


def test_a_cited_fact_must_predate_the_problem():
    game = rolled(2).do("tell", text="It got worse.").play()
    for fact in game.state.facts[-3:]:
        assert game.attempt("accept", fact=fact.id).code == "bad_argument"
    assert game.attempt("accept", fact="f99").code == "bad_argument"


def test_a_critical_lifts_a_penalty_and_earns_a_card():
    game = rolled(2).do("skip").play().load_die(20).do("accept", ally=True)
    assert (game.state.under_finale, game.state.players["p1"].criticals) == (0, 1)


def test_penalties_are_counted_when_no_card_is_left_to_mark_them():
    game = solving()
    for _ in range(130):
        game.do("pass").do("skip")
    assert game.state.under_finale == 130
    assert len(game.state.problems.out_of_play) < 110
    assert game.until(None).last("fate")["text"] == game.table.pack.content.story.epilogues[0].text


def test_the_curse_is_revealed_at_the_start_and_is_the_third_of_three_locations():
    game = Driver(1)
    curse = game.last("curse")["name"]
    game.until(None)
    assert [arrival["name"] == curse for arrival in game.all("arrival")] == [False, False, True]
    assert [problem["number"] for problem in game.all("problem")] == list(range(1, 10))


def test_in_the_solo_game_the_player_sets_problems_and_the_keeper_judges():
    game = Driver(1, permanent_keeper=False, challenges=True)
    assert game.ask.seats == ("p1",)
    game.problem("A wall.")
    assert (game.ask.key, game.ask.seats) == ("rule_on_problem", ("keeper",))
    game.do("accept", challenge=True).play()
    assert (game.ask.key, game.ask.seats, game.state.players["p1"].challenges) == ("rule", ("keeper",), 1)
    assert game.attempt("accept", challenge="p1").code == "bad_argument"


def test_a_permanent_keeper_takes_no_challenge_and_an_unmet_one_goes_under_the_finale():
    game = Driver(1, challenges=True).problem("A wall.")
    assert game.ask.key == "propose"
    game.play().load_die(15).do("accept").do("skip")
    assert (game.state.under_finale, game.state.players["p1"].challenges) == (1, 0)


def test_the_module_that_a_lone_solver_needs_is_switched_on_and_announced():
    game = Driver(1, not_so_simple=False)
    assert game.last("modules")["switched_on"] == ["not_so_simple"]
    assert any("required for a lone Solver" in event.text for event in game.events)


def test_a_character_needs_its_module():
    game = solving(characters=False)
    refusal = game.attempt("play", card=game.state.players["p1"].hand[0], as_character=True, text="I fix it.")
    assert isinstance(refusal, Refusal)
