import pytest

from gm.testing import ScriptedModel
from tests.dark_amulet.driver import Driver
from tests.dark_amulet.test_house_keeper import at_the_troll
from tests.dark_amulet.test_model_keeper import SOUND, decided

OBJECTION = {"verdict": "vague", "reason": "Say how."}


def test_a_ruling_is_appealed_once_and_the_rewording_is_still_to_be_had():
    game = at_the_troll().play().do("object", **OBJECTION).do("appeal").do("object", **OBJECTION)
    assert (game.last("appeal_heard"), game.kinds()) == ({"upheld": False}, ["reword", "insist", "pass"])
    game.do("reword", text="I paid him in buttons.").do("object", **OBJECTION).do("appeal").do("accept")
    assert (game.last("appeal_heard"), game.last("test")["dice"]["modifiers"]) == ({"upheld": True}, [])


def test_the_keeper_hears_an_appeal_against_a_player_who_holds_the_amulet():
    game = Driver(2, permanent_keeper=False).until("propose")
    solver = game.ask.seats[0]
    game.play().do("object", proposal=solver, **OBJECTION).do("appeal")
    assert game.ask.seats == ("keeper",)


def test_a_model_is_told_what_it_is_reconsidering():
    model = ScriptedModel(SOUND)
    decided(at_the_troll().play().do("object", **OBJECTION).do("appeal"), model)
    assert 'appeal against an objection: "Say how."' in model.requests[0].user


@pytest.mark.parametrize("text", ["Zapłaciłem mu guzikami i przeszliśmy.", "dalem mu ser i poszlismy przez most"])
def test_polish_is_not_refused_for_being_polish(text):
    assert at_the_troll().play(text).house().kind == "accept"
