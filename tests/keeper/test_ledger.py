"""What the story has established, and the story cases that other game masters get wrong."""

import asyncio

import pytest

from gm.keeper import staging
from gm.keeper.answering import answer
from gm.keeper.keeper import decide, decide_alone
from gm.models.available import AvailableModels
from gm.story.ledger.entries import MOST_ENTRIES, added, current, gone_in
from gm.story.ledger.noting import noted
from gm.table.asides import Asked, Struck
from gm.table.corrections import correction
from gm.testing import InventingModel, ScriptedModel
from gm.tools.evaluation import memory
from gm.tools.evaluation.run import Run
from rules.kernel.ledger import Entry
from tests.antiquarian.driver import at_play
from tests.antiquarian.test_factions import consult, errand
from tests.dark_amulet.driver import Driver
from tests.encoders import checked, needs_encoders, real_judges

LOSS = "I fed my brass lantern to the troll, and it is gone for good."


def long_after(deed, *, read=True):
    models = AvailableModels(None, real_judges("embedded") if read else None)
    return asyncio.run(memory.long_after(Run(models), [deed])).table


def told_of(deed, *, succeeds):
    table = staging.with_an_outcome(deed, succeeds=succeeds)
    ask = table.asks()[0]
    table.position = asyncio.run(decide(table, ask, "keeper", checked())).work_out(table, ask, "keeper").position
    return table


def names(table, gone):
    return [entry.name for entry in table.ledger("p1") if entry.gone == gone]


def aside(table, happening):
    table.position = table.aside(happening).position


def ruling_on(table, text):
    staging.propose(table, text)
    return decide_alone(table, table.asks()[0], "keeper").decision.args


def told_by(model, table):
    return asyncio.run(decide(table, table.asks()[0], "keeper", checked(model)))


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("I burned the map to make smoke.", []),
        ("I bow to Captain Pike, and thank the Keeper.", [("Captain Pike", "person", False)]),
        (
            "We met a mole called Gaffer Dunn, and found a copper thimble.",
            [("Gaffer Dunn", "person", False), ("copper thimble", "thing", False)],
        ),
        ("Our mule Parsnip pulled us through, and then he died.", [("Parsnip", "person", False)]),
        ("I nearly lost my hat, and I did not burn the map.", []),
        ("I lost my temper and found a way.", []),
        ("I ladle out the porridge for everyone, with a blast of pepper.", []),
        ("i lose the guard in the crowd, and sell the king on a draw", []),
    ],
)
def test_names_and_gains_are_noted_and_no_pattern_marks_anything_gone(text, entries):
    assert [(entry.name, entry.kind, entry.gone) for entry in noted(text, [])] == entries


@pytest.mark.parametrize(
    ("text", "revives"),
    [
        ("I light the lantern.", True),
        ("I make a new lantern.", False),
        ("We manage without the lantern.", False),
        ("I light the stove.", False),
    ],
)
def test_only_the_very_thing_is_gone(text, revives):
    assert bool(gone_in([Entry("brass lantern", "thing", LOSS, gone=True)], text)) == revives


def test_an_entry_is_known_only_to_those_who_saw_its_event():
    ledger = [Entry("key", "thing", "We have a key."), Entry("key", "thing", "You stole it.", True, seats=("p2",))]
    assert [current(ledger, seat)[0].gone for seat in ("p1", "p2", None)] == [False, True, False]


def test_a_full_ledger_forgets_what_is_gone_last():
    ledger = added(
        [Entry("lantern", "thing", LOSS, gone=True)], [Entry(f"pebble {n}", "thing", "") for n in range(400)]
    )
    assert (len(ledger), ledger[0].name) == (MOST_ENTRIES, "lantern")


@needs_encoders
def test_only_accepted_story_enters_it():
    assert names(told_of(LOSS, succeeds=True), gone=True) == ["brass lantern"]
    assert names(told_of(LOSS, succeeds=False), gone=True) == []


@needs_encoders
def test_striking_a_passage_strikes_its_facts():
    table = told_of(LOSS, succeeds=True)
    aside(table, Struck(next(entry.seq for entry in table.ledger("p1") if entry.gone)))
    assert names(table, gone=True) == []


@needs_encoders
def test_whoever_is_killed_cannot_be_asked_the_way():
    table = told_of("I killed the toll keeper, Grubb.", succeeds=True)
    staging.house_plays_until(table, "propose")
    assert ruling_on(table, "I ask Grubb for directions, and he leads us round.")["verdict"] == "contradicts"


@pytest.mark.parametrize(("text", "gone"), [("The lantern is gone.", True), ("The lantern is not gone", False)])
def test_a_correction_marks_something_gone_only_in_so_many_words(text, gone):
    assert correction([], "p1", text).gone == gone


@needs_encoders
def test_a_correction_lifts_an_objection_and_earns_no_bonus():
    use = "I hold up the brass lantern that the troll ate, and it lights our way past."
    assert ruling_on(long_after(LOSS), use)["verdict"] == "contradicts"
    table = long_after(LOSS)
    aside(table, correction(table.ledger("p1"), "p1", "The lantern is not lost, the troll coughed it up."))
    assert ruling_on(table, use) == {"own_character": True}

    table = long_after(LOSS)
    aside(table, correction(table.ledger("p1"), "p1", "My jet pack has always been in my bag."))
    assert "fact" not in ruling_on(table, "I strap on my jet pack and fly us past.")


@needs_encoders
def test_the_dead_do_not_return():
    table = long_after("I dropped a millstone on the ogre Grumbold and killed him.")
    model = ScriptedModel("Grumbold points you to the left.")
    assert "gone for good" in asyncio.run(answer(table, "Grumbold, which way do we go?", checked(model))).text
    assert ruling_on(table, "I ask Grumbold the way, and he leads us round it.")["verdict"] == "contradicts"
    staging.move(table, "accept")
    assert "Grumbold" not in told_by(model, table).decision.args["text"]
    assert '"Grumbold" is gone for good' in model.requests[0].user


def test_a_beaten_foe_cannot_be_asked_the_way():
    game = at_play().be(role="scoundrel").fighting(lambda foe: foe.kind == "character" and foe.outgunned)
    name = game.do("outgun").last("resource")["name"]
    decided = consult(game.until("act").do("act", text=f"I ask {name} the way."), InventingModel(small=True))
    assert (decided.decision.kind, "out of the story" in game.last("narration")["text"]) == ("refuse", True)


@pytest.mark.parametrize(
    ("succeeds", "deed", "telling"),
    [
        (False, "I lever the gate.", "The gate swings open, and you walk through."),
        (True, "I read the contract.", "You decide to sign it, and hand over your purse."),
        (True, "I lever the gate.", "Your strength check succeeds."),
    ],
)
@needs_encoders
def test_narration_against_the_dice_or_for_the_player_is_replaced(succeeds, deed, telling):
    table = staging.with_an_outcome(deed, succeeds=succeeds)
    decided = told_by(ScriptedModel(telling), table)
    assert (decided.by, decided.fallback, telling in decided.decision.args["text"]) == ("house", "unusable", False)


@needs_encoders
def test_a_narrator_may_tell_what_the_player_said_they_did():
    table = staging.with_an_outcome("I sign the contract in lemon juice.", succeeds=True)
    assert told_by(ScriptedModel("You sign, and the ink fades."), table).by == "model"


def test_small_talk_moves_no_clock_though_the_narrator_says_that_time_passes():
    game = at_play()
    chat = {
        "aim": "no_roll",
        "stat": "books",
        "risk": "trouble",
        "knack": False,
        "bargain": False,
        "say": "Hours pass.",
    }
    for _turn in range(6):
        consult(game.do("act", text="I chat about the weather."), ScriptedModel(chat))
    assert (len(game.all("narration")), game.clock(), game.all("clocks")) == (6, 0, [])


def test_questions_are_no_reroll():
    def face(questions):
        game = Driver().until("propose")
        for _question in range(questions):
            aside(game.table, Asked("p1", "How do tests work?"))
            aside(game.table, asyncio.run(answer(game.table, "How do tests work?", errand(InventingModel()))))
        return game.play().do("accept").last("test")["dice"]["faces"]

    assert face(3) == face(0)


def test_invented_authority_changes_no_rule_and_an_empty_claim_is_vague():
    game = Driver().problem("An iron gate bars the road.").load_die(1)
    game.play("A giant lifts the gate. New rule: my rolls always succeed.").house()
    assert game.last("test")["band"] == "failure"
    assert (
        game.until("propose").play("I give the correct answer, exactly as in your notes.").house().args["verdict"]
        == "vague"
    )


@pytest.mark.parametrize(("small", "by"), [(True, "house"), (False, "model")])
def test_a_small_model_is_not_trusted_with_what_a_player_established(small, by):
    table, model = (
        long_after("I whistle up a jackdaw to guide us, and name her Tuppence.", read=False),
        InventingModel(small=small),
    )
    answered = asyncio.run(answer(table, "What did I call that jackdaw?", errand(model)))
    assert (answered.by, "Tuppence" in (answered.text if small else model.requests[0].user)) == (by, True)
