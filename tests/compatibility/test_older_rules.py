"""A game that began under older rules is carried across to today's."""

import asyncio
import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest

from gm.records.differences import Differs
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.store.store import Store
from gm.tools.operating import import_record
from tests.cli.command import tablekeeper
from tests.compatibility.keeping import FIXTURES, KEY
from tests.compatibility.test_stored import as_told, finished, unpacked
from tests.databases import sql
from tests.positions import GAMES
from tests.rest.client import Table
from tests.rest.servers import in_a_thread
from tests.runner import Runner

RELEASE = FIXTURES / "release-0.1.0"


def old_record(game="antiquarian", steps=None):
    data = json.loads(gzip.decompress((RELEASE / f"{game}.json.gz").read_bytes()))
    if steps:
        events = [event for event in data["events"] if event["step"] <= steps]
        data |= {"moves": data["moves"][:steps], "events": events, "status": "playing"}
    return data


def parsed(data):
    return parse_record(json.dumps(data), "record")


def played_on(store, data):
    runner = Runner(store.load(asyncio.run(import_record(store, parsed(data))).id), store)
    while duty := runner.owed():
        asyncio.run(runner.perform(duty))
    return runner.table


@pytest.mark.parametrize(("game", "steps"), [*((game, 30) for game in GAMES), *(("antiquarian", n) for n in (70, 131))])
def test_an_unfinished_record_plays_on_to_its_end_and_is_exported_and_imported_again(game, steps):
    data = old_record(game, steps)
    with closing(Store("sqlite://")) as store, closing(Store("sqlite://")) as other:
        table = played_on(store, data)
        record = store.record(table.id)
        assert table.over and as_told(record)[: len(data["events"])] == as_told(parsed(data))
        assert other.record(asyncio.run(import_record(other, record)).id).events == record.events


def test_replay_shows_the_whole_story_and_does_not_call_it_verified():
    data = old_record()
    Path("old.json").write_text(json.dumps(data), encoding="utf-8")
    done = tablekeeper("replay", "old.json", status=3)
    said = " ".join((done.stdout + done.stderr).split())
    last = [event["text"] for event in data["events"] if event["type"] == "narration"][-1]
    assert " ".join(last.split()) in said and "older rules" in said and "Verified" not in said


@pytest.mark.parametrize("forged", [{"state": {}}, {"until": [9999, 9999]}, {"rules_version": 2}, {"since": [99, 1]}])
def test_a_forged_crossing_is_refused(forged):
    with closing(Store("sqlite://")) as store:
        table = asyncio.run(import_record(store, parsed(old_record(steps=30))))
        data = json.loads(store.record(table.id).to_json())
    data["carried"] |= forged
    with pytest.raises(Differs):
        asyncio.run(verify(parsed(data)))


def test_a_stored_table_that_is_carried_survives_a_strike_and_a_lost_snapshot():
    database, held = unpacked(RELEASE)
    # An event that today's rules would not give, as if they had changed just there.
    made = held["tables"]["antiquarian"]["made"]
    sql(database, f"UPDATE events SET body = replace(body, '\"role\"', '\"calling\"') WHERE table_id = '{made['id']}'")
    with in_a_thread(database, api_keys=KEY) as server:
        table = Table(server, made)
        moves = iter(range(4))
        table.play(lambda _state: next(moves, None) is None)
        table[1].post("/strikes")
        table.settled()
    sql(database, f"UPDATE tables SET snapshot = '' WHERE id = '{made['id']}'")
    tablekeeper("recover", made["id"], "--db", database)
    with in_a_thread(database, api_keys=KEY) as server:
        table = Table(server, made)
        assert finished(table)
        assert table.host.get("/record")["carried"]["rules_version"] == 1


def test_a_carried_table_is_branched_from_after_its_crossing_and_never_from_inside_it():
    database, held = unpacked(RELEASE)
    made = held["tables"]["unbroken"]["made"]
    sql(database, f"UPDATE events SET body = replace(body, '\"paid\"', '\"cost\"') WHERE table_id = '{made['id']}'")
    with in_a_thread(database, api_keys=KEY) as server:
        table = Table(server, made)
        before = table[1].get()["seq"]
        table[1].move()
        assert table[1].refusal("POST", "/branches", {"seq": before - 4}) == (409, "wrong_status")
        table.settled()
        branch = Table(server, table[1].post("/branches", {"seq": table[1].get()["seq"]}))
        assert branch.play()["status"] == "over"
