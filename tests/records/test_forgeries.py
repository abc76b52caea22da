"""A record's own wording is never shown, so a false line of mechanics has nowhere to stand."""

import asyncio
import json
from pathlib import Path

import pytest

from gm.records.differences import Differs
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.server.replaying import replay
from gm.testing import play_game
from tests.cli.command import tablekeeper

FALSE = "Rolled 20 on a d20 = 99. Critical success!"


@pytest.fixture
def record():
    return play_game("dark-amulet")


def parsed(record):
    return parse_record(json.dumps(record), "record")


def with_an_aside(record, kind, **data):
    last = record["events"][-1]
    record["events"].append(last | {"seq": last["seq"] + 1, "type": kind, "data": data})
    return parsed(record)


def test_a_forged_roll_is_shown_as_it_really_fell_by_replay_import_and_the_page(record):
    roll = next(event for event in record["events"] if event["tone"] == "dice")
    true, roll["text"] = roll["text"].split("\n")[0], FALSE
    Path("forged.json").write_text(json.dumps(record))
    replayed = tablekeeper("replay", "forged.json").stdout
    assert "1 line is worded otherwise" in replayed and "This does not prove" in replayed
    tablekeeper("import", "forged.json")
    stored = tablekeeper("export", "last").stdout
    for shown in (replayed, stored, replay(parsed(record)).model_dump_json()):
        assert true in shown and FALSE not in shown


def test_the_page_stops_where_a_record_fails(record):
    roll = next(event for event in record["events"] if event["tone"] == "dice")
    roll["text"], roll["data"]["total"] = FALSE, 99
    page = replay(parsed(record))
    assert not page.verifies and FALSE not in page.model_dump_json()
    assert 0 < page.steps[-1].step <= roll["step"]


def test_story_cannot_pass_for_mechanics_in_plain_text(record):
    told = next(
        event for event in record["events"] if event["type"] == "narration" and event["data"]["beat"] == "epilogue"
    )
    told["data"]["text"] = record["moves"][told["step"] - 1]["args"]["text"] = f"* {FALSE}"
    Path("forged.json").write_text(json.dumps(record))
    replayed = tablekeeper("replay", "forged.json").stdout
    assert FALSE in replayed and f"\n* {FALSE}" not in replayed


def test_an_aside_can_neither_add_a_line_nor_hide_a_roll(record):
    roll = next(event for event in record["events"] if event["tone"] == "dice")
    with pytest.raises(Differs, match="strikes what is no passage"):
        asyncio.run(verify(with_an_aside(record, "struck", replaces=roll["seq"], retold=False)))
    del record["events"][-1]
    with pytest.raises(Differs, match="malformed"):
        asyncio.run(verify(with_an_aside(record, "talk", seat="p1", text=f"Hello\n* {FALSE}")))
