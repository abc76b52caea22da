"""What earlier releases stored still opens. These files are never regenerated."""

import asyncio
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gm.keeper.duties import ToPlay
from gm.records.differences import Differs
from gm.records.record import parse_record, read_record
from gm.records.replay import verify
from gm.store.store import Store
from tests.rest.client import Table
from tests.rest.servers import in_a_thread
from tests.runner import Runner

ROOT = Path(__file__).parents[2]
REAL_GAME = ROOT / "tests" / "fixtures" / "format-1-smollm2.json"


def test_a_game_with_a_small_model_replays_and_says_that_the_keeper_has_changed_since():
    record = read_record(REAL_GAME)
    assert asyncio.run(verify(record)).table.over
    with pytest.raises(Differs, match="decides something else") as differs:
        asyncio.run(verify(record, rerun_keeper=True))
    assert differs.value.older


def test_a_format_1_database_opens_and_its_game_plays_to_the_end():
    shutil.copy(REAL_GAME.with_name("format-1.db"), "old.db")
    with closing(Store("sqlite:///old.db")) as store:
        runner = Runner(store.load(store.find("last")), store)
        assert (runner.table.over, runner.table.seat("p1").name) == (False, "Ada")
        while asks := runner.table.asks():
            asyncio.run(runner.perform(ToPlay(asks[0], asks[0].seats[0])))
        assert asyncio.run(verify(store.record(runner.table.id))).table.over


def test_the_example_in_the_docs_runs():
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "testing.md").read_text(encoding="utf-8"), re.DOTALL)[
        1
    ]
    names = {}
    exec(example, names)
    assert names["record"]["calls"]


def test_a_treasure_hunt_with_a_real_model_playing_both_factions_replays():
    record = read_record(REAL_GAME.with_name("format-1-antiquarian-smollm2.json"))
    schemes = [event.data for event in record.events if event.type == "scheme"]
    assert {scheme["side"] for scheme in schemes if scheme["by"] == "model"} == {"rivals", "peril"}
    assert asyncio.run(verify(record)).table.over


def test_a_servers_database_opens_with_its_campaign_tokens_strikes_and_ledger():
    shutil.copy(REAL_GAME.with_name("format-1-served.db"), "old.db")
    # These open nothing but this fixture.
    tokens = {"p1": "tk_W5ukv80q9ivNfcuS8Gii4DZHND_8i3Uo", "p2": "tk_ItGEYCzL15aN5tafbthI-COQLfkQxKYv"}
    made = {"id": "9zsvxqxf", "host_token": "tk_1YsHdXhUN55DC0lz6cWgWbuJr9TsyFex"}
    with in_a_thread("sqlite:///old.db") as server:
        table = Table(server, made | {"seats": [{"id": seat, "token": token} for seat, token in tokens.items()]})
        assert [len(table[2].events(kind)) for kind in ("recap", "struck", "corrected")] == [1, 1, 1]
        assert table[1].get("/facts")["ledger"][-1]["status"] == "gone"
        assert table.play()["status"] == "over"
        assert server.get("/v1/campaigns")["campaigns"][0]["tales"] == 2
        assert asyncio.run(verify(parse_record(table.host.send("GET", "/record").text, "record"))).table.over
