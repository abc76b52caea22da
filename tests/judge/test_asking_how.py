"""A Keeper who is unsure asks, once, and the answer costs nothing."""

from gm.testing import ScriptedModel
from gm.testing.fakes import invent
from tests.dark_amulet.test_model_keeper import SOUND

UNSURE = SOUND | {"verdict": "unsure", "reason": "What is the kazoo for?"}


def ruling(answer):
    def respond(request):
        return answer(request) if request.question.endswith("judge") else invent(request.user, request.schema)

    return ScriptedModel(respond)


def test_the_answer_is_ruled_on_with_the_solution_and_rolled_at_no_penalty(at):
    model = ruling(lambda request: SOUND if "wakes the geese" in request.user else UNSURE)
    game = at("dark-amulet", "propose", model=model)
    assert "The Keeper asked\nWhat is the kazoo for?" in game.told("1 I played the kazoo.")
    told = game.told("the noise wakes the geese, and they clear the way")

    assert [move.kind for move in game.played()] == ["play", "explain"]
    assert any("I played the kazoo. the noise wakes the geese" in each.user for each in model.requests)
    assert "Rolled" in told
    assert "-4" not in told
    game.verified()


def test_it_cannot_ask_twice(at):
    game = at("dark-amulet", "propose", model=ruling(lambda request: UNSURE))
    game.type("1 I played the kazoo.")
    assert "Rolled" in game.told("very loudly indeed")


def test_a_solution_that_was_only_asked_about_can_still_be_chosen(at):
    game = at("dark-amulet", "propose", players=2, model=ruling(lambda r: UNSURE if "kazoo" in r.user else SOUND))
    game.type("1 I played the kazoo.")
    game.type("1 I dug a tunnel with a spoon.", "p2")
    assert [event.data["solvers"] for event in game.events("chosen")] == [["p1"]]
    assert game.table.put_to("p1")[0].offers("explain")


def test_a_capable_model_is_told_the_whole_story(at):
    model = ruling(lambda request: SOUND)
    game = at("dark-amulet", "propose", model=model, until=lambda view: view.defeated == 8)
    facts = game.view.earlier_facts()
    game.type("1 I played the kazoo.")
    assert len(facts) > 30
    assert [fact.text for fact in facts if fact.text.replace('"', "'")[-25:] not in model.requests[0].user] == []
