"""The bots, and the Keeper with a model and without."""

import asyncio
import json
from collections import defaultdict

import pytest

from benchmarks import skirmishes
from gm.games.dark_rituals.house import House
from gm.keeper import answering, keeper
from gm.models.budget import Limits
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.store import tables
from gm.store.store import Store
from gm.story.care import Boundaries, Care
from gm.table.asides import Struck
from gm.testing import InventingModel, ModelError, ScriptedModel, play_game
from prompts.render import Prompt
from rules.dark_rituals.bot.player import Bot
from rules.dark_rituals.bot.search import STRENGTHS
from rules.kernel.chance import Chance
from tests.dark_rituals.driver import Driver, battle
from tests.encoders import checked, needs_encoders
from tests.runner import Runner


def decided(game, strength="adept"):
    return Bot(game.table.game.context, strength).decide(game.situation())


@pytest.fixture
def running():
    store = Store("sqlite://")

    async def without_a_story(table):
        return table

    def run(game, model=None):
        store.add(game.table)
        # It was staged, and so has no history for a check to find.
        tables._checked.add(game.table.id)
        store.with_its_story = without_a_story
        return Runner(game.table, store, model, Limits(first_backoff=0))

    yield run
    store.close()


def owed(runner):
    return [event for event in asyncio.run(runner.perform(runner.owed())) if event.type != "narrator"]


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_bots_move_owes_nothing_to_the_enemys_hand_or_the_dice_to_come(strength):
    moves = []
    for seed in ("one", "two"):
        game = Driver(2, "peek", encounter="stolen-treasures", side="skriga").turn_of(0)
        game.place(skriga="B2", ikrek="C2", barbarous1="B2")
        game.table.game.mix_hidden(game.state, "p1", Chance.from_seed(seed))
        game.state.chance = Chance.from_seed(seed)
        moves.append((game.sides[1].hand, Bot(game.table.game.context, strength).plans(game.situation())))
    assert len({hand for hand, _plans in moves}) > 1
    assert moves[0][1] == moves[1][1] != []


@pytest.mark.parametrize("strength", ["adept", "master"])
def test_a_bot_finds_a_win_that_takes_two_actions(strength):
    game = battle().having(0, tokens=1).place(condemned2="B3", ikrek="C3")
    for _action in range(2):
        game.then("order", **decided(game, strength).args)
    assert game.result()["winner"] == "skriga"


def test_a_bot_saves_a_burning_witch_and_stops_a_carrier():
    assert decided(battle().place(pekka="A2").knock_down("pekka")).args == {"order": "skriga save pekka"}
    game = battle(turn=1).place(ravenous1="D1").order("ravenous1 take scroll").order("ravenous1 move B1")
    assert decided(game.place(skriga="A1")).args["order"].endswith("ravenous1")


def test_the_default_bot_beats_random_play():
    result = skirmishes.play("red-vs-white", ("random", "adept"), "test", defaultdict(list))
    assert (result["seat"], result["why"] == "limit") == ("p2", False)


def test_the_other_seat_sees_no_hand_and_no_half_given_order():
    game = battle().having(0, hand=("portal",))
    before, told = game.table.view("p2"), len(game.events)
    game.order("skriga cast portal")
    assert game.table.view("p2") == before and "portal" not in repr([before.hand, game.ask, game.table.view(None).hand])
    assert not [event for event in game.events[told:] if event.visible_to("p2")]


def test_the_keeper_speaks_only_for_the_side_that_nobody_plays():
    alone = Driver(encounter="red-vs-white", side="skriga").past_the_keeper()
    assert alone.last("taunt")["who"] == "Hagatha"
    assert not Driver(2, encounter="red-vs-white", side="skriga").past_the_keeper().all("taunt")


def test_house_lines_do_not_repeat_and_keep_clear_of_a_veil():
    game = Driver(encounter="red-vs-white", side="skriga")
    veiled = House(game.table.game.context, Boundaries(Care(veils=("stew",))))
    assert {veiled.passage(game.table.situation(game.ask, "keeper", n)) for n in range(8)} == {
        "Stand up straight. I want to see whether you'll fit the pot."
    }
    for _round in range(9):
        game.past_the_keeper().next_round()
    said = [each["text"] for each in game.all("taunt")]
    assert len(said) == len(set(said)) == 6


def test_a_taunt_can_be_struck_and_retold(running):
    game = Driver(encounter="red-vs-white", side="skriga")
    runner = running(game)
    (first,) = [event for event in owed(runner) if event.type == "taunt"]
    runner.note(Struck(first.seq))
    (again,) = owed(runner)
    assert (again.data["who"], game.state.told) == ("Hagatha", (again.data["text"],))
    assert again.data["text"] != first.data["text"]


def rival_to_move():
    return battle(turn=1, players=1).having(1, hand=("crow-step", "grave-broth"))


def test_a_model_picks_among_the_best_plans_in_one_call(running):
    orders = set()
    for pick in (1, 2):
        game, model = rival_to_move(), ScriptedModel({"plan": pick})
        events = owed(running(game, model))
        assert (len(model.requests), game.ask.seats) == (1, ("p1",))
        orders.add(tuple(event.text for event in events))
    assert len(orders) == 2


@pytest.mark.parametrize("answer", [{"plan": 9}, "I cast fireball and win!", ModelError("unreachable")])
def test_a_useless_model_costs_the_keeper_nothing(answer, running):
    game = rival_to_move()
    unaided = keeper.decide_alone(game.table, game.ask, "rival").work_out(game.table, game.ask, "rival").events
    fallback, *events = owed(running(game, ScriptedModel(answer)))
    assert (fallback.type, [each.text for each in events]) == ("fallback", [each.text for each in unaided])


@pytest.mark.parametrize(
    "told", ["Skriga wins the battle at last.", "Ikrek dies screaming.", "Outcome: a hit, for 2 damage."]
)
@needs_encoders
def test_a_narration_that_goes_against_the_rules_is_not_shown(told):
    game = battle().place(ikrek="A2").hurt(ikrek=1).dice((1, 1, 1, 1)).do("order", order="skriga attack ikrek")
    decided = asyncio.run(keeper.decide(game.table, game.ask, "keeper", checked(ScriptedModel(told))))
    assert decided.by == "house" and told not in decided.decision.args["text"]


@pytest.mark.parametrize("small", [True, False])
def test_a_whole_game_with_a_model_keeps_hands_out_of_prose_prompts_and_replays(small):
    model = InventingModel(small=small)
    options = {"encounter": "stolen-treasures", "side": "skriga", "strength": "novice"}
    record = play_game("dark-rituals", model, options=options)
    assert record["status"] == "over" and not [move for move in record["moves"] if move["fallback"]]
    assert asyncio.run(verify(parse_record(json.dumps(record), "record"), rerun_keeper=not small)).table.over
    assert len({request.system for request in model.requests}) == 1
    assert max(Prompt(request.system, request.user).tokens for request in model.requests) < (600 if small else 28_000)
    spells = [card["name"] for card in record["pack"]["cards"]["spells"]]
    # A spell that has been cast is part of the story.
    told = " ".join(event["text"] for event in record["events"] if event["seats"] is None)
    spells = [spell for spell in spells if spell not in told]
    prose = [request.user for request in model.requests if request.schema is None]
    assert prose and not [spell for spell in spells for prompt in prose if spell in prompt]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does Portal do?", "Teleports to any Circle"),
        ("how do I win?", "carrying the Rock to Ikrek"),
        ("where is the scroll", "in D1"),
        ("who is hagatha", "5 dice in melee"),
        ("what is ra1?", "Ravenous 1 is in E2"),
        ("how does luck work", "reroll any dice"),
        ("how much stamina do I have left?", "Stamina 30"),
        ("can I move diagonally?", "never diagonally"),
        ("is this the official game?", "does not referee the boxed game"),
        ("what is for dinner?", "I can answer about"),
    ],
)
def test_the_house_keeper_answers_from_the_rules_and_the_map(question, answer):
    assert answer in asyncio.run(answering.answer(battle().table, question, None)).text


def test_the_ledger_knows_who_is_gone_and_who_only_burns():
    game = battle("harrowmere").place(haborym="B2", pekka="B2").hurt(haborym=1, pekka=1)
    game.dice((1, 1, 1, 1), (0, 0)).order("wolgar attack haborym").dice((1, 1, 1, 1)).order("wolgar attack pekka")
    ledger = {entry.name: entry for entry in game.table.ledger(None)}
    assert (ledger["Haborym"].gone, ledger["Pekka"].gone, ledger["Pekka"].text) == (True, False, "Pekka is burning.")


def test_a_models_taunt_loses_its_quotation_marks(running):
    game = Driver(encounter="red-vs-white", side="skriga")
    (taunt,) = owed(running(game, ScriptedModel("“You won't last, my duck! Into the pot.”", small=True)))[:1]
    assert (taunt.data["text"], taunt.data["by"]) == ("You won't last, my duck! Into the pot.", "model")
