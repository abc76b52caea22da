from gm.catalog.games import all_kits
from prompts.question import Question


def kinds_of(question):
    return [kind for each in question.__subclasses__() for kind in (each, *kinds_of(each))]


def test_every_question_has_all_that_a_request_takes_from_it():
    assert all_kits()
    asked = [kind for kind in kinds_of(Question) if hasattr(kind, "template")]
    assert len(asked) > 20
    assert [kind for kind in asked if not (hasattr(kind, "temperature") and hasattr(kind, "answer_tokens"))] == []
