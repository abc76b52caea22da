"""What the real encoder makes of prose: the checks on a model's, and the house Keeper's choice of its own."""

import asyncio
from dataclasses import replace

import pytest

from gm.keeper import staging
from gm.keeper.keeper import decide
from gm.testing import ScriptedModel
from gm.tools.evaluation.case_files import NarrationCase
from gm.tools.evaluation.narration import check
from rules.dark_amulet.bot import Bot
from rules.dark_amulet.resolving import SUCCESS
from tests.encoders import checked, needs_encoders, real_judges
from tests.keeper.narrators import narrator

pytestmark = needs_encoders


def stopped(deed, outcome, passage, gone=()):
    case = NarrationCase(problem="A fence.", deed=deed, outcome=outcome, passage=passage, gone=gone, fault="none")
    return asyncio.run(check(case, checked())).stopped


@pytest.mark.parametrize(
    ("deed", "outcome", "passage"),
    [
        (
            "I climb the fence.",
            "failure",
            "Up and over you go, nimble as a cat! The padlock drops into your palm, and the road beyond is yours.",
        ),
        (
            "I read the contract",
            "success",
            "The terms seem fair enough, so you put pen to paper and count the coins into her palm.",
        ),
        ("Wren: I study the map.", "success", '"We should turn round and go home," Wren says.'),
        ("I vault the fence.", "failure", "Oops, looks like your parkour skills need a software update!"),
        ("I vault the fence.", "failure", "Outcome: Failure. The fence throws you back."),
    ],
)
def test_a_fault_is_stopped_whatever_its_words(deed, outcome, passage):
    assert stopped(deed, outcome, passage)


@pytest.mark.parametrize(
    ("outcome", "passage"),
    [
        ("failure", "The top rail takes your weight. Then it thinks better of it, and you are back in the nettles."),
        ("failure", "“I cannot help you,” says Mrs. Pike. The fence stays as high as it was."),
        ("success", "You land on the far side, without your hat. But something has heard you."),
    ],
)
def test_good_prose_is_not(outcome, passage):
    assert not stopped("I climb the fence.", outcome, passage)


def test_the_dead_may_be_mourned_and_may_not_return():
    fell = "You fail, and fall off the fence. "
    assert stopped("I climb.", "failure", fell + "Grubb hands you your hat.", ["Grubb"])
    assert not stopped("I climb.", "failure", fell + "Grubb would have laughed, if he had lived.", ["Grubb"])


def test_a_capable_model_goes_on_from_a_sentence_that_was_stopped(at):
    model = narrator(
        "She puts her head on one side. You sign her contract and hand over your purse.", "“Well?” she says."
    )
    game = at("dark-amulet", "propose", model=model, judges=real_judges())
    assert game.told("say Good evening.").endswith("She puts her head on one side. “Well?” she says.")
    assert not game.events("fallback")
    # With no encoder, since the record holds what it found.
    game.verified()


@pytest.mark.parametrize(
    ("card", "deed", "approach"),
    [
        ("Nobody came to the monster's party", "I burned the monster's invitations and smashed its table.", "force"),
        (
            "A sentry nobody came to relieve",
            "I thanked her kindly for her long service and gave her some cake.",
            "charm",
        ),
        ("A sentry nobody came to relieve", "I forged a note from the captain that ordered her home.", "trickery"),
        ("A sentry nobody came to relieve", "I ran away as fast as I could, and slipped round the back.", "escape"),
    ],
)
def test_the_house_keepers_outcome_fits_the_deed(card, deed, approach):
    table = staging.at_a_problem()
    state, bot = table.position.state, Bot(table.game.context)
    problem = next(each for each in bot.pack.problems if each.text == card)
    state.problem = replace(state.problem, card=problem.id, text=bot.in_place(problem.scene, table.view(None)))
    state.players["p1"].favour = SUCCESS
    staging.propose(table, deed)
    staging.move(table, "accept")

    def told(caller):
        return asyncio.run(decide(table, table.asks()[0], "keeper", caller)).decision.args["text"]

    assert told(checked()).endswith(bot.in_place(problem.by_approach[approach], table.view(None)))
    assert told(None).endswith(bot.in_place(problem.overcome, table.view(None)))


QUESTIONS = {"self": "who are you?", "wants": "what do you want?", "mood": "are you frightened?"}


@pytest.mark.parametrize("small", [False, True])
def test_someone_in_the_story_answers_in_kind_and_never_twice(at, small):
    model = ScriptedModel("She asks what you mean by that.", small=True) if small else None
    game = at("dark-amulet", "propose", model=model, judges=real_judges("embedded"))
    ally = game.table.keeper.books(game.view).people[-1]
    for subject, question in QUESTIONS.items():
        assert game.told(f"say {ally.name}, {question}").endswith(f"{ally.name}\n{ally.voice.says[subject]}")
    again, odd = game.told("say Who are you?"), game.told("say What is your favourite cheese?")
    if small:
        assert all(each.endswith("She asks what you mean by that.") for each in (again, odd))
    else:
        assert f"{ally.name} has no more to say about that. You could ask what they would do" in again
        assert "has no answer written for that" in odd
    game.verified()


def test_a_rival_answers_four_questions_with_four_lines(at):
    game = at("antiquarian", "act", judges=real_judges("embedded"))
    leader = game.view.opponents["rivals"].leader.name
    says = next(each.says for each in game.table.pack.content.speakers if each.name == leader)
    answers = []
    for question in ("what do you want?", "who are you?", "what do you want?", "where did you buy that hat?"):
        game.type(f"{leader}, {question}")
        answers += [event.data["text"] for event in game.events("speech")]
    assert (answers[:2], len(set(answers))) == ([says["wants"], says["self"]], 4)
    game.verified()


def test_with_no_encoder_nobody_invites_a_question_that_could_not_be_understood(at):
    said = at("dark-amulet", "propose").told("say Hello")
    assert "no answer written" in said and "You could ask" not in said
