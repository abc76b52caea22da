"""A capable model tells each turn in one passage, from the whole story and the pack's outline."""

import asyncio
import json
import re
from dataclasses import replace
from itertools import count, pairwise

import pytest

from gm.catalog.founding import Player, new_table
from gm.catalog.installation import WORLDS
from gm.catalog.packs import load_pack
from gm.keeper import staging
from gm.models.available import AvailableModels
from gm.models.budget import Limits
from gm.models.interface import LEAST_CONTEXT, prompt_budget
from gm.play.local import LocalTable, save_new
from gm.records.differences import Differs
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.table.asides import Narrated
from gm.table.outline import TELLING
from gm.testing import InventingModel, ModelError, ScriptedModel, play_game
from gm.testing.fakes import invent
from prompts.render import Prompt
from rules.kernel.asks import Move
from tests.keeper.narrators import later_parts, narrator, with_notes
from tests.positions import GAMES
from tests.reading.tables import DEED
from tests.runner import Runner

TURN = "[part 1]\nThe laces hold.\n\nOld Marrick, a ferryman, claps.\n[part 2]\nA goose bars the lane."
MARRICK = {"name": "Old Marrick", "also": "the ferryman", "kind": "person", "text": "He can read the map."}


def seed_on_which(*, it_works):
    for seed in map(str, count()):
        table = staging.at_a_problem(seed=seed)
        staging.propose(table, DEED)
        staging.move(table, "accept")
        if (table.position.state.attempt.band == "success") == it_works:
            return seed
    raise AssertionError


@pytest.fixture
def after_a_deed(at):
    def play(*tellings, it_works=True, model=None):
        game = at("dark-amulet", "propose", model=model or narrator(*tellings), seed=seed_on_which(it_works=it_works))
        game.model = game.local._models.gateway.model
        game.type(f"1 {DEED}")
        return game

    return play


def story(game):
    return [(event.type, event.data["text"]) for event in game.events("narration", "problem")]


def test_the_outcome_and_the_next_problem_are_one_call_and_no_stock_line_is_shown(after_a_deed):
    game = after_a_deed(TURN)
    assert [request.question for request in game.model.requests] == ["dark_amulet/judge", "shared/tell"]
    assert story(game) == [
        ("narration", "The laces hold.\nOld Marrick, a ferryman, claps."),
        ("problem", "A goose bars the lane."),
    ]
    assert {event.data["by"] for event in game.events("narration", "problem")} == {"model"}
    assert game.view.problem.text == "A goose bars the lane."
    assert game.verified().reworded_prompts == 0


def test_the_prompt_holds_the_story_and_the_deed_and_leaves_the_next_problem_to_the_model(after_a_deed):
    game = after_a_deed(TURN)
    prompt, cards = game.model.requests[-1].user, game.table.game.context.cards
    assert all(words in prompt for words in ("It is a Tuesday", DEED, "on a d20", game.view.curse.title))
    assert cards.problems[game.view.problem.card].text not in prompt
    assert not [card for card in game.view.hand if card.title in prompt]


def test_nobody_is_asked_about_what_they_have_not_heard(store):
    table = new_table("dark-amulet", [Player("Ada")], seed=seed_on_which(it_works=True))
    save_new(store, table)
    runner = Runner(table, store, narrator())
    asyncio.run(runner.perform(runner.owed()))
    runner.submit(Move("p1", table.asks()[0].id, "play", {"card": table.view("p1").hand[0].id, "text": DEED}))
    while table.asks() != [TELLING]:
        told = asyncio.run(runner.perform(runner.owed()))
        assert not [event for event in told if event.is_story]
    assert (table.put_to("p1"), table.status) == ([], "playing")
    # The server may start again with no model, and the house Keeper then reads out its own words.
    local = LocalTable(store, table, AvailableModels())
    asyncio.run(local.run())
    assert (store.record(table.id).events[-1].data["by"], len(local.table.put_to("p1"))) == ("house", 1)
    assert asyncio.run(verify(store.record(table.id), rerun_keeper=True))


def test_a_model_that_fails_leaves_the_house_keepers_telling_and_says_so(after_a_deed):
    game = after_a_deed(ModelError("timed_out"))
    assert [event.data["by"] for event in game.events("fallback", "narration", "problem")] == ["house"] * 3
    game.verified()


def test_a_part_that_was_left_out_is_asked_for(after_a_deed):
    game = after_a_deed("The laces hold.", "A goose bars the lane.")
    assert story(game) == [("narration", "The laces hold."), ("problem", "A goose bars the lane.")]
    assert 'write only what follows it: "The laces hold."' in game.model.requests[-1].user
    game.verified()


def test_a_long_passage_is_not_cut(after_a_deed):
    long = " ".join(f"Stone {n} of the wall, marked {n * 37}, stays {n + 500} high." for n in range(60))
    assert story(after_a_deed(long, it_works=False)) == [("narration", long)]


def test_what_it_invents_is_in_the_ledger_and_goes_with_its_passage(after_a_deed):
    game = after_a_deed(
        with_notes(TURN, MARRICK, {"name": "Zed", "text": "Never named."}, {"name": "Keeper", "text": "Me."})
    )
    assert [(each.name, each.text) for each in game.table.ledger("p1") if each.noted] == [
        ("Old Marrick", MARRICK["text"])
    ]
    game.type("? Who is the ferryman")
    assert 'Ledger: "Old Marrick": "He can read the map."' in game.model.requests[-1].user
    game.type("x: Old Marrick")
    assert not [each for each in game.table.ledger("p1") if each.noted]
    assert "Old Marrick" not in game.model.requests[-1].user
    assert [event.data["by"] for event in game.events("narration")] == ["model"]
    game.verified()


def test_someone_is_gone_by_either_name_and_only_by_a_note(after_a_deed):
    ally = staging.at_a_problem(seed=seed_on_which(it_works=True)).ledger(None)[1].name
    stayed = f"“Nobody's ever stayed before,” says {ally}. "
    game = after_a_deed(with_notes(TURN.replace("The laces", stayed + "The laces"), MARRICK | {"gone": True}))
    assert [each.name for each in game.table.ledger("p1") if each.gone] == ["Old Marrick"]
    game.local = LocalTable(game.store, game.table, AvailableModels())
    assert "Old Marrick is gone for good" in game.told("say Which way, ferryman?")


def test_a_note_cannot_take_out_what_the_rules_keep_count_of(at):
    game = at("antiquarian", "act")
    leader = game.view.opponents["rivals"].leader.name
    dead = with_notes(f"“{leader} is dead.”", {"name": leader, "kind": "person", "text": "Dead.", "gone": True})
    game.local = LocalTable(game.store, game.table, AvailableModels.of(narrator(dead), Limits()))
    assert "is dead" in game.told("? What news")
    assert not [each for each in game.table.ledger("p1") if each.gone]


def test_the_state_is_in_the_prompt(at):
    game = at("antiquarian", "act", model=(model := narrator()), until=lambda view: view.heroes["p1"].injuries)
    game.type("? How do I look")
    injury = game.table.game.context.cards.injuries[game.view.heroes["p1"].injuries[0]].name
    assert injury in model.requests[-1].user.partition("# How things stand")[2].lower()


def test_taking_a_move_back_takes_its_telling_out_of_the_prompts(after_a_deed):
    game = after_a_deed(TURN)
    game.type("undo")
    game.type("say Hello.")
    assert "The laces hold" not in game.model.requests[-1].user
    game.verified()


def test_a_style_reaches_the_telling_and_no_ruling(store):
    table = new_table("dark-amulet", [Player(played_by="keeper")], seed="s1", style="Short\nand scary")
    save_new(store, table)
    runner = Runner(table, store, model := InventingModel())
    for _duty in range(8):
        asyncio.run(runner.perform(runner.owed()))
    styled = {request.question: '"Short and scary"' in request.user for request in model.requests}
    assert (styled["shared/tell"], styled["dark_amulet/judge"]) == (True, False)


def test_a_forged_telling_does_not_verify(after_a_deed):
    record = after_a_deed(TURN).record
    events = [
        replace(e, data=e.data | {"drafts": ["It works."]}) if e.type == Narrated.type else e for e in record.events
    ]
    with pytest.raises(Differs, match="cannot be"):
        asyncio.run(verify(replace(record, events=events)))


@pytest.mark.parametrize("game", GAMES)
def test_in_a_whole_game_prompts_only_grow_at_the_end_and_the_ending_is_told(game):
    model, options = InventingModel(), {"strength": "novice"} if game == "dark-rituals" else {}
    record = play_game(game, model, options=options)
    keepers = [request for request in model.requests if request.story]
    assert len({request.system for request in keepers}) == 1
    assert all(later.story[: len(each.story) - 1] == each.story[:-1] for each, later in pairwise(keepers))
    assert not [event for event in record["events"] if event["type"] == "fallback"]
    last = [event for event in record["events"] if event["tone"] in ("story", "speech")][-1]
    assert (last["data"]["by"], record["events"][-1]["type"]) == ("model", "ended")
    assert asyncio.run(verify(parse_record(json.dumps(record), "record"), rerun_keeper=True)).reworded_prompts == 0


class Narrow(InventingModel):
    def context(self):
        return LEAST_CONTEXT


def test_old_chapters_are_summarised_so_that_prompts_fit_the_window():
    record = play_game("antiquarian", model := Narrow())
    summaries = [event["data"] for event in record["events"] if event["type"] == "summarised"]
    assert len(summaries) > 2 and all(each["calls"] for each in summaries)
    assert max(Prompt(each.system, each.user).tokens for each in model.requests) <= prompt_budget(
        LEAST_CONTEXT, small=False
    )
    last = model.requests[-1].user
    assert summaries[-1]["text"] in last and "It is nineteen thirty-something" not in last
    assert asyncio.run(verify(parse_record(json.dumps(record), "record"), rerun_keeper=True)).table.over


def test_a_model_that_cannot_summarise_still_finishes_its_game():
    class Forgetful(ScriptedModel):
        context = Narrow.context

    inventing = InventingModel()._answers[0]
    record = play_game(
        "antiquarian", Forgetful(lambda request: "" if request.question == "shared/chapter" else inventing(request))
    )
    assert record["status"] == "over"
    assert not [event for event in record["events"] if event["type"] in ("summarised", "fallback")]


def test_the_words_that_came_with_a_pick_reach_the_next_telling_and_no_other(at):
    def answer(request):
        picked = {"kind": "move", "options": [1], "sure": True}
        return picked if request.question == "shared/read" else invent(request.user, request.schema)

    game = at("project-amulet", "orders", model=(model := ScriptedModel(answer)))
    game.type("onward, and Deborah the hen rides on my helmet")
    game.type("strike that")
    told = ["Deborah" in request.user for request in model.requests if request.question == "shared/tell"]
    assert (told, game.table.arrangement.worded_picks) == ([True, False], ())
    game.verified()


HEIST = {"title": "Milena's plan", "goal": "get the kitten out of the clock", "ways": ["Coax it", "Climb", "Knock"]}


def after_a_new_scene(at, scene):
    def answer(request):
        if request.question != "shared/tell" or "Invent this scene" not in request.user:
            return invent(request.user, request.schema)
        count = int(re.search(r'"ways": \[(\d)', request.user)[1])
        fitted = scene | {"ways": (scene["ways"] * 2)[:count]} if "ways" in scene else scene
        return f"The clock stops.{later_parts(request)}\n[notes]\n{json.dumps({'scene': fitted})}"

    game = at("antiquarian", "act", model=(model := ScriptedModel(answer)))
    for _turn in range(20):
        if any("Invent this scene" in request.user for request in model.requests):
            return game
        game.type(
            "1" if game.table.asks()[0].key == "act" else "yes" if game.table.asks()[0].key == "confirm" else "no"
        )
    raise AssertionError(game.table.asks())


def test_a_scene_of_the_models_own_has_its_title_goal_and_ways_until_it_is_struck(at):
    game = after_a_new_scene(at, HEIST)
    (scene,) = game.events("scene")
    assert (scene.data["title"], game.view.facing.goal) == (HEIST["title"], HEIST["goal"])
    assert "Coax it" in game.told("1")
    game.verified()
    game.type("no")
    game.type("strike that")
    assert "Milena" not in game.events("scene")[0].text
    assert game.view.facing.scene.staging is None
    game.verified()


@pytest.mark.parametrize("scene", [{"title": "No ways"}, HEIST | {"goal": "find {peril}"}, HEIST | {"title": 7}])
def test_a_scene_that_does_not_fit_leaves_the_cards_own(at, scene):
    assert after_a_new_scene(at, scene).view.facing.scene.staging is None


def test_speech_to_another_miss_does_not_go_to_the_rivals(at):
    game = at("antiquarian", "act", seed="pair-1", model=narrator())
    assert game.view.opponents["rivals"].leader.name.startswith("Miss ")
    assert game.type("Miss Horák, what time is it?").read_as != "move"


def test_a_problem_goes_by_the_models_title_and_no_line_counts_it_beaten(after_a_deed):
    game = after_a_deed(f"{TURN}\n[notes]\n" + json.dumps({"scene": {"title": "The goose"}}))
    assert game.events("problem")[0].text.startswith("The goose\n")
    assert [event.tone for event in game.events("solved")] == ["bookkeeping"]
    game.verified()


def test_a_pack_of_ones_own_is_kept_to(store):
    table = new_table("dark-amulet", [Player(played_by="bot")], pack=load_pack(WORLDS / "hundred-year-tide", {}).pinned)
    save_new(store, table)
    asyncio.run(LocalTable(store, table, AvailableModels.of(model := narrator(), Limits())).run())
    tellings = [request.after_the_story for request in model.requests if request.question == "shared/tell"]
    assert any("Keep this Problem's obstacle" in each for each in tellings)
    assert not any("yours to invent" in each for each in tellings)


def test_how_a_danger_ended_is_told_before_anyone_is_asked_to_go_on():
    seen = set()
    for seed in map(str, range(6)):
        events = play_game("antiquarian", InventingModel(), seed=seed)["events"]
        for at, event in enumerate(events):
            if event["type"] in ("resisted", "injured", "died"):
                seen.add(event["type"])
                following = next(each for each in events[at:] if each["type"] in ("narration", "roll", "ended"))
                assert following["type"] == "narration", (seed, at)
    assert {"resisted", "injured"} <= seen
