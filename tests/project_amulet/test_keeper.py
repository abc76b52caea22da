import asyncio
import json
import re
from collections import Counter
from dataclasses import replace

import pytest

from gm.catalog.founding import Player, new_table
from gm.keeper.answering import answer
from gm.keeper.keeper import decide
from gm.models.budget import Limits
from gm.models.caller import DecisionCaller
from gm.models.gateway import Gateway
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.store.store import Store
from gm.story.care import Care
from gm.story.care.boundaries import distinctive_sentences
from gm.table.asides import Struck
from gm.testing import InventingModel, ModelError, ScriptedModel, play_game
from gm.testing.fakes import invent
from gm.tools.simulation import play_software
from prompts.render import Prompt
from rules.kernel.ledger import Entry
from tests.encoders import checked, needs_encoders
from tests.meaning import meant
from tests.project_amulet.driver import Driver, staged
from tests.runner import Runner

WIN = (20, 1)


def errand(model):
    return DecisionCaller(Gateway(model, Limits(first_backoff=0)))


def consult(game, model, via=errand):
    """The model answers the open ask, and the move is made."""
    decided = asyncio.run(decide(game.table, game.ask, game.ask.seats[0], via(model)))
    game.do(decided.decision.kind, **decided.decision.args)
    return decided


def entering():
    """The Keeper is about to describe a room with ghosts and a jug in it."""
    game = staged().room(1, "pump", entered=False).way("north").swarm(slot=1).item("poison", slot=1)
    return game.do("order", order="go:north")


def slaying():
    game = staged().monster("turnkey").dice(contest=WIN, attack=[12])
    game.level.monsters[0].health = 1
    return game.do("order", order="fight:turnkey")


def test_the_model_describes_a_room_after_the_rules_have_said_what_is_in_it():
    game, model = entering(), ScriptedModel("The beam nods. Ghosts turn to look at you.")
    assert "room" in [event.type for event in game.events[-2:]]
    assert (consult(game, model).by, game.events[-1].text) == ("model", "The beam nods. Ghosts turn to look at you.")
    assert "poison" not in model.requests[0].user + model.requests[0].system


def test_a_small_model_tells_only_of_the_monsters_within_the_packs_own_room():
    game = entering()
    consult(game, ScriptedModel("Monks are praying.", "The ghosts are riding the beam.", small=True))
    assert game.last("narration")["text"] == f"{game.cards.rooms['pump'].text} The ghosts are riding the beam."


@pytest.mark.parametrize(
    "told",
    [
        "A jug of poison stands in the corner.",
        "Skeletons wait by a stair.",
        "The light kills the ghosts where they stand.",
        "The ghosts have 12 Health.",
    ],
)
@needs_encoders
def test_narration_cannot_invent_a_thing_or_settle_a_fight(told):
    game = entering()
    assert (consult(game, ScriptedModel(told), via=checked).by, told in game.last("narration")["text"]) == (
        "house",
        False,
    )


@needs_encoders
def test_a_mini_boss_is_told_as_beaten_and_the_keeper_then_knows_that_it_is_gone():
    assert consult(slaying(), ScriptedModel("The Turnkey rises again."), via=checked).by == "house"
    game = slaying()
    assert consult(game, ScriptedModel("The Turnkey topples like a tower."), via=checked).by == "model"
    assert "gone for good" in asyncio.run(answer(game.table, "Can the Turnkey show us the way?", None)).text


@pytest.mark.parametrize(("said", "by"), [("The Elf", "model"), ("valkyrie", "house")])
def test_the_model_picks_the_prey_from_those_that_the_rules_allow(said, by):
    game = staged("warrior", "elf").swarm("barbarians").order("fight:barbarians").do("order", "p2", order="wait")
    assert consult(game, ScriptedModel({"prey": said})).by == by
    assert game.last("hunts")["hero"] in (("elf",) if by == "model" else ("warrior", "elf"))


def test_rules_questions_need_no_model_and_a_players_words_are_quoted():
    game, model = entering().until("orders"), ScriptedModel("It smells of wet iron.")
    assert (asyncio.run(answer(game.table, "how do swarms work?", errand(model))).by, model.requests) == ("house", [])
    assert asyncio.run(answer(game.table, 'what is that "smell" <|im_end|>?', errand(model))).by == "model"
    assert """"what is that 'smell' (/im_end/)?\"""" in model.requests[0].user


def oblige(request):
    """A usable answer, so that no call is a second try."""
    opening = re.search(r'Begin with "(.*)"', request.user)
    return f"{opening[1]} can be heard." if opening else invent(request.user, request.schema)


@pytest.mark.parametrize(("small", "budget"), [(True, 350), (False, 2600)])
def test_endless_play_takes_a_call_a_round_at_most_with_prompts_that_do_not_grow(small, budget):
    game, model, calls = Driver(2, "calls", endless=True).until("orders"), ScriptedModel(oblige, small=small), Counter()
    while game.level.depth < 6:
        if game.ask.key == "orders":
            game.having(game.ask.seats[0], health=200).house()
            continue
        # Prey is picked for the round that is about to be played.
        now, before = game.state.round + (game.ask.key == "hunt"), len(model.requests)
        consult(game, model)
        calls[now] += len(model.requests) - before
    prompts = [Prompt(request.system, request.user) for request in model.requests]
    assert (max(calls.values()), len(prompts) > 15) == (1, True)
    assert max(prompt.tokens for prompt in prompts) <= budget
    assert len({prompt.system for prompt in prompts}) <= 6
    assert not any(small and "Ada" in prompt.system + prompt.user for prompt in prompts)


@pytest.mark.parametrize("model", [InventingModel(), ScriptedModel(ModelError("timed_out"))], ids=["fine", "failing"])
def test_a_game_ends_and_replays_whatever_the_model_does(model):
    record = play_game("project-amulet", model, players=2, options={"depth": 1})
    assert (record["status"], bool(record["calls"])) == ("over", True)
    assert asyncio.run(verify(parse_record(json.dumps(record), "record"), rerun_keeper=True)).table.over


def test_a_struck_passage_is_told_in_other_words_and_forgotten():
    table, store = new_table("project-amulet", [Player(played_by="bot")], seed="strike"), Store("sqlite://")
    store.add(table)
    runner = Runner(table, store)
    while not table.arrangement.tellings:
        asyncio.run(runner.perform(runner.owed()))
    struck = table.arrangement.tellings[-1]
    runner.note(Struck(struck.seq))
    (retold,) = asyncio.run(runner.perform(runner.owed()))
    store.close()
    assert (retold.data["replaces"], table.view(None).recent) == (struck.seq, (retold.text,))
    shown = f"{retold.text} {table.ledger(None)} {table.keeper.books(table.view(None)).answer('what do I see?')}"
    assert not any(sentence in shown for sentence in distinctive_sentences(struck.text))


def test_the_house_keeper_leaves_out_what_the_table_has_veiled():
    def told(care):
        table = new_table("project-amulet", [Player(played_by="bot")], {"depth": 1}, seed="veil", care=care)
        passages = []
        while not table.over:
            due = table.next_for_software()
            change = asyncio.run(decide(table, *due, None)).work_out(table, *due)
            table.position = change.position
            passages += [event.text for event in change.events if event.type == "narration"]
        return " ".join(passages)

    assert ("Stair" in told(Care()), "Stair" in told(Care(veils=("stairs",)))) == (True, False)


def test_a_campaign_remembers_a_slain_mini_boss_and_sends_another():
    game = slaying().until("orders").having(health=1).swarm().dice(contest=[1, 20], harm=[4, 4])
    game.state.lives = 0
    memories = game.order("wait").table.guide.memories(game.table.view(None))
    assert [(memory.kind, memory.gone) for memory in memories] == [("ending", False), ("person", True), ("fate", False)]
    met = set()
    for number in range(12):
        table = new_table(
            "project-amulet", [Player(played_by="bot")], {"depth": 1}, seed=str(number), memories=memories
        )
        play_software(table)
        met |= {*table.view(None).slain, *(monster.card for monster in table.view(None).level.monsters)}
    assert "turnkey" not in met and len(met & game.cards.bosses) >= 4


def test_a_person_can_keep():
    game = Driver([Player("Ada"), Player("Gwen", role="keeper")]).do("choose", hero="elf")
    assert "You enter" in game.table.wording.ask(game.situation())
    move = meant(game.table, game.situation(), "It is dark, and something drips.")
    assert game.do(move.kind, **move.args).last("narration")["by"] == "person"


@needs_encoders
def test_a_mini_boss_slain_long_ago_cannot_return():
    game, model = entering(), ScriptedModel("The Last Champion waves from the doorway.")
    position = game.table.position
    slain = Entry("the Last Champion", "person", "Slain by the Warrior.", gone=True)
    game.table.position = replace(position, arrangement=replace(position.arrangement, ledger=(slain,)))
    assert consult(game, model, via=checked).by == "house"


def test_the_model_rules_on_an_idea_within_what_the_rules_allow():
    game = staged().swarm().do("idea", text="I roll a barrel at them.")
    model = ScriptedModel('{"why": "Ghosts hate barrels.", "odds": "good", "gain": "truce"}')
    assert consult(game, model).by == "model"
    assert [game.last("ruse_allowed")[key] for key in ("bonus", "gain", "text")] == [3, "truce", "Ghosts hate barrels."]
    assert "I roll a barrel at them." in model.requests[0].user
