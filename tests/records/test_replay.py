import asyncio
import copy
import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm.base.codec import dumped
from gm.base.errors import TablekeeperError
from gm.catalog.founding import Player, new_table
from gm.keeper.duties import ToAnswer
from gm.records.differences import Differs
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.records.story import as_markdown
from gm.table.asides import Asked
from gm.testing import InventingModel, play_game
from prompts import sandbox
from rules.kernel.chance import seed_hash
from tests.runner import Runner


@cache
def played():
    return play_game("dark-amulet", InventingModel(small=True), options={"challenges": True})


@pytest.fixture
def record():
    return copy.deepcopy(played())


def verified(record, **how):
    return asyncio.run(verify(parse_record(json.dumps(record), "record"), **how))


def first(record, event_type):
    return next(event for event in record["events"] if event["type"] == event_type)


def difference(record, **how):
    with pytest.raises(Differs) as raised:
        verified(record, **how)
    return str(raised.value)


def test_an_honest_record_verifies_with_its_keeper(record):
    result = verified(record, rerun_keeper=True)
    assert (result.keeper_moves, result.reworded_events, result.reworded_prompts) == (len(record["moves"]), 0, 0)


def test_keeper_events_say_who_produced_them(record):
    assert {e["data"]["by"] for e in record["events"] if e["type"] in ("problem", "ruling", "narration")} == {"model"}
    assert first(play_game("dark-amulet"), "narration")["data"]["by"] == "house"


def test_another_seed_fails_against_the_hash(record):
    assert "seed does not match" in difference(record | {"seed": "other"})
    assert "Step 0" in difference(record | {"seed": "other", "seed_hash": seed_hash("other")})


@pytest.mark.parametrize(
    ("event_type", "change"),
    [
        ("test", {"band": "legendary"}),
        ("drew", {"cards": ["An ace"]}),
        ("narration", {"text": "Other."}),
        ("fate", {"number": 0}),
    ],
)
def test_a_changed_event_is_caught_at_its_step(record, event_type, change):
    event = first(record, event_type)
    event["data"] |= change
    assert difference(record).startswith(f"Step {event['step']} differs: event {event['seq']}")


def test_a_changed_move_pack_or_length_is_caught(record):
    assert "Step 1 differs: the rules refuse" in difference(record | {"moves": record["moves"][1:]})
    assert "no move leads" in difference(record | {"moves": record["moves"][:-1]})
    assert "is missing" in difference(record | {"events": record["events"][:-1]})
    record["pack"]["solutions"][0]["number"] = "1" if record["pack"]["solutions"][0]["number"] != "1" else "2"
    assert "pack" in difference(record)


def test_a_changed_call_is_caught_only_by_rerunning_the_keeper(record):
    record["calls"][0]["answer"] = record["calls"][0]["answer"].replace('"card": 1', '"card": 2')
    assert verified(record).table.over
    assert difference(record, rerun_keeper=True).startswith("Step 1 differs: the Keeper")


def test_a_keepers_move_cannot_be_passed_off_as_a_persons(record):
    record["moves"][0]["by"] = first(record, "problem")["data"]["by"] = "person"
    assert "not played by a person" in difference(record)


def test_an_event_cannot_be_hidden_from_the_story(record):
    first(record, "test")["tone"] = "bookkeeping"
    assert next(event.tone for event in verified(record).events if event.type == "test") == "dice"


def test_a_language_must_be_a_code(record):
    with pytest.raises(TablekeeperError, match="language"):
        verified(record | {"language": "Polish"})


@pytest.fixture
def talkative(store):
    """A question follows every move, and some moves here cause no event."""
    table = new_table(
        "dark-amulet", [Player(played_by="keeper")], {"permanent_keeper": False, "challenges": True}, seed="a"
    )
    store.add(table)
    runner = Runner(table, store, InventingModel())
    for _ in range(8):
        asyncio.run(runner.perform(runner.owed()))
        runner.note(Asked("p1", "what is that noise?"))
        asyncio.run(runner.perform(ToAnswer("p1", "what is that noise?")))
    return dumped(store.record(table.id))


def test_questions_and_answers_replay_at_their_own_steps(talkative):
    assert verified(talkative, rerun_keeper=True).keeper_calls == len(talkative["calls"])


def test_a_forged_answer_is_caught(talkative):
    first(talkative, "answer")["data"]["text"] = "You win."
    assert "decides something else" in difference(talkative, rerun_keeper=True)
    first(talkative, "answer")["data"]["dice"] = 1
    assert "records dice" in difference(talkative)
    talkative["events"].remove(first(talkative, "question"))
    assert "answers no question" in difference(talkative)


def test_changed_wording_still_verifies_and_is_reported(record):
    first(record, "test")["text"] = "A die was cast."
    assert verified(record).reworded_events == 1


def test_a_changed_template_still_verifies(record, monkeypatch):
    monkeypatch.setattr(
        sandbox, "_overrides", sandbox.Overrides({"dark_amulet/templates/system.j2": "Be a pirate. " * 60})
    )
    assert verified(record, rerun_keeper=True).reworded_prompts == len(record["calls"])


def test_a_template_that_no_longer_fits_the_budget_still_verifies(record, monkeypatch):
    monkeypatch.setattr(sandbox, "_overrides", sandbox.Overrides({"dark_amulet/templates/system.j2": "Arr. " * 900}))
    assert verified(record, rerun_keeper=True).table.over


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Invalid JSON"),
        ("[]", "not a Tablekeeper record"),
        ("[" * 100_000, "recursion limit"),
        ('{"format": 1}', "id: Field required"),
        ('{"format": 99}', "Upgrade"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_record_is_refused(text, cause):
    with pytest.raises(TablekeeperError, match=cause):
        parse_record(text, "file")


@settings(max_examples=60)
@given(st.data(), st.sampled_from([None, "", "x", -1, 10**30, [], {}, "\x1b[2J"]))
def test_damage_anywhere_is_an_answer_and_never_a_crash(data, junk):
    holder = record = json.loads(json.dumps(played()))
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not holder[key] or not isinstance(holder[key], dict | list) or data.draw(st.integers(0, 5)) == 0:
            break
        holder = holder[key]
    holder[key] = junk
    with suppress(Differs, TablekeeperError):
        result = verified(record, rerun_keeper=True)
        assert result.table.over
        assert "\x1b" not in as_markdown(result.table.kit, "en", result.events)
