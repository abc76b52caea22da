"""What the printed game leaves to its players."""

from tests.dark_amulet.driver import Driver


def disputed():
    return Driver().problem("The bridge is guarded.").until("propose").do("dispute", reason="We burnt that bridge.")


def test_a_problem_that_is_objected_to_is_told_afresh_and_the_old_one_leaves_the_story():
    game = disputed().do("amend", text="The ford is guarded.")
    assert [fact.text for fact in game.state.facts if fact.kind == "problem"] == ["The ford is guarded."]
    assert (game.ask.key, "dispute" in game.kinds()) == ("propose", False)


def test_whoever_set_it_may_let_it_stand():
    game = disputed().do("uphold", text="That was another bridge.")
    assert (game.state.problem.text, game.ask.key) == ("The bridge is guarded.", "propose")


def test_a_solutions_author_may_tell_its_effect():
    game = Driver().until("propose").load_die(20).play(tell_effect=True).until("narrate")
    assert game.ask.seats == ("p1",)


def test_a_lone_player_and_a_companion_set_problems_for_each_other():
    game = Driver(companion=True).until(None)
    assert {data["seat"] for data in game.all("problem")} == {"p1", "p2"}


def test_no_two_players_have_the_same_epilogue():
    fates = Driver(9).until(None).all("fate")
    assert len({each["text"] for each in fates}) == 9


def test_a_solution_to_the_old_telling_is_taken_back():
    game = Driver(2).until("propose")
    hand = sorted(game.state.players["p1"].hand)
    game.play(seat="p1").do("dispute", "p2", reason="We burnt that bridge.").do("amend", text="The ford is guarded.")
    assert (sorted(game.state.players["p1"].hand), game.state.proposals) == (hand, ())
    assert sorted(game.ask.seats) == ["p1", "p2"]
