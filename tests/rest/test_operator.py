"""Connecting a model while the server runs, what it has spent, and backups."""

import json
import os
import stat
from pathlib import Path

import pytest

from gm.models.connection import connection_file
from gm.models.discovery import find_model
from gm.models.prices import Price
from gm.settings import Settings
from gm.testing import InventingModel
from tests.cli.command import tablekeeper
from tests.databases import KINDS, everything_in, new_database
from tests.models.providers import OpenAI, error, serving
from tests.rest.client import beaten, eventually
from tests.rest.servers import in_a_thread

KEY = "sk-the-providers-key-123"
OWN = "/v1/operator"


class Paid(InventingModel):
    def price(self, usage):
        return 0.01


def wanted(at, **more):
    return {"provider": "other", "model": "big-70b", "address": f"{at.url}/v1", "key": KEY} | more


def narration(table):
    table[1].move("play")
    return table[1].event(lambda event: event["type"] == "narration")


@pytest.fixture
def provider(own_servers):
    with serving(OpenAI()) as served:
        yield served


def test_a_model_is_tested_and_saved_and_plays_at_once_and_its_key_goes_nowhere_else(start, provider, caplog):
    server = start(judge="model")
    table, answers = server.table(), [server.get(f"{OWN}/keeper")]
    answers += [server.post(f"{OWN}/keeper/test", wanted(provider)), server.get(f"{OWN}/keeper")]
    assert (answers[1]["works"], answers[1]["passage"][:13], answers[2]["model"]) == (True, "Rain falls on", None)
    answers += [server.post(f"{OWN}/keeper", wanted(provider))]
    assert (answers[-1]["model"], answers[-1]["connected"]["has_a_key"]) == ("openai/big-70b", True)
    assert narration(table)["data"]["by"] == "model"
    assert {sent.headers["authorization"] for sent in provider.sent} == {f"Bearer {KEY}"}

    provider.failing = error(401, f"Incorrect API key provided: {KEY}")
    answers += [server.post(f"{OWN}/keeper/test", wanted(provider, key=None)), table.verified()]
    assert (answers[-2]["works"], "[hidden]" in answers[-2]["found"]) == (False, True)
    assert stat.S_IMODE(connection_file().stat().st_mode) == 0o600
    assert KEY not in json.dumps(answers) + caplog.text + everything_in(server.database)


def test_the_prices_that_are_set_hold_for_a_saved_model(start, provider):
    start().post(f"{OWN}/keeper", wanted(provider))
    model = find_model(Settings(model=None, prompt_price=2, answer_price=3, small_model=True))
    assert (model.name, model.rates(), model.small) == ("openai/big-70b", Price(2, 3), True)


def test_no_stored_key_follows_a_change_of_address(start, provider):
    os.environ["OPENAI_API_KEY"] = "sk-from-the-environment"
    server = start()
    server.post(f"{OWN}/keeper", wanted(provider))
    with serving(OpenAI()) as other:
        server.post(f"{OWN}/keeper/test", wanted(other, key=None))
        server.post(f"{OWN}/keeper/test", wanted(other, key=None, provider="openai"))
        assert not server.post(f"{OWN}/keeper", wanted(other, key=None))["connected"]["has_a_key"]
    assert {sent.headers["authorization"] for sent in other.sent} == {"Bearer none"}


def test_another_worker_follows_unless_its_own_settings_name_a_model(start, provider):
    follower, named = start(heeds_the_page=True), start()
    start().post(f"{OWN}/keeper", wanted(provider))
    eventually(lambda: "Connect a model" not in follower.get("/"))
    assert [each.get(f"{OWN}/keeper")["model"] for each in (follower, named)] == ["openai/big-70b", None]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"provider": "nobody"}, "no_such_provider"),
        ({"provider": "ollama", "model": "x"}, "incomplete"),
        ({"provider": "other", "model": "x", "address": "ftp://box"}, "bad_address"),
        ({"provider": "other", "model": "x", "address": "http://me:secret@box/v1"}, "bad_address"),
        ({"provider": "openai", "model": "x", "key": "two\nlines"}, "malformed"),
    ],
)
def test_a_bad_connection_is_refused_and_nothing_is_saved(server, body, code):
    assert server.refusal("POST", f"{OWN}/keeper", body) == (422, code)
    assert not connection_file().exists()


def test_only_the_operator_gets_in(start):
    keyed, keyless, public = start(api_keys="first,second"), start(), start(public_url="https://keeper.example")
    seat = keyless.table()[1].token
    for path in ("keeper", "holdings", "backup"):
        assert keyed.bearing("first").send("GET", f"{OWN}/{path}").is_success
        assert keyed.bearing("second").refusal("GET", f"{OWN}/{path}") == (403, "operator_needed")
        assert keyed.refusal("GET", f"{OWN}/{path}")[0] == 401
        assert public.refusal("GET", f"{OWN}/{path}") == (401, "operator_needed")
        proxied = {"X-Forwarded-For": "203.0.113.9"}
        assert keyless.bearing(seat).refusal("GET", f"{OWN}/{path}", headers=proxied) == (401, "operator_needed")


def test_spending_is_the_same_everywhere_outlasts_its_table_and_stops_at_the_cap(start):
    server = start(Paid(), api_keys="first,second", judge="model", monthly_cost_budget=0.045)
    operator, guest = server.bearing("first"), server.bearing("second")
    table = operator.table()
    assert narration(table)["data"]["by"] == "model"
    table.settled()
    assert guest.get("/v1/usage")["tables"] == []
    operator.ok("DELETE", f"/v1/tables/{table.id}")
    later = guest.table()
    assert narration(later)["data"]["by"] == "house"
    assert [event["data"]["reason"] for event in later[1].events("fallback")] == ["over_budget"]

    usage = operator.get("/v1/usage")
    assert [(row["name"], row["calls"]) for row in usage["tables"]] == [(table.id, 3), (later.id, 1)]
    assert (usage["this_month"], usage["months"][0]["cost"], usage["models"][0]["calls"]) == (0.04, 0.04, 4)
    os.environ["TABLEKEEPER_MONTHLY_COST_BUDGET"] = "0.045"
    assert json.loads(tablekeeper("usage", "--json").stdout) == usage
    assert "$0.03" in tablekeeper("usage").stdout
    assert operator.get("/v1/usage", month="2001-01")["months"] == []
    assert operator.refusal("GET", "/v1/usage?month=May") == (422, "bad_month")


@pytest.mark.parametrize("kind", KINDS)
def test_a_backup_restores_into_either_database_and_play_goes_on(start, kind, tmp_path):
    server = start(Paid(), judge="model")
    campaign = server.post("/v1/campaigns", {"name": "Thursdays"})["id"]
    table = server.table(campaign=campaign)
    table.play(until=beaten(1))
    Path("backup.db").write_bytes(server.send("GET", f"{OWN}/backup").content)
    before = [server.get(f"{OWN}/holdings"), server.get("/v1/usage"), table[1].get(), table[1].events()]
    assert "already has games" in tablekeeper("restore", "backup.db", status=2).stderr

    (tmp_path / "new").mkdir()
    with new_database(kind, tmp_path / "new") as database:
        assert "Restored 1 table" in tablekeeper("restore", "backup.db", "--db", database).stdout
        with in_a_thread(database, Paid(), judge="model") as restored:
            seat = restored.at(table.id, table[1].token)
            assert [restored.get(f"{OWN}/holdings"), restored.get("/v1/usage"), seat.get(), seat.events()] == before
            seat.move("play")


@pytest.mark.parametrize("content", [b"", b"Dear diary", b"SQLite format 3\0" + b"x" * 5000])
def test_what_is_no_backup_is_refused(content):
    Path("backup.db").write_bytes(content)
    assert "backup.db" in tablekeeper("restore", "backup.db", status=2).stderr
    assert "already exists" in tablekeeper("backup", "backup.db", status=2).stderr
    assert Path("backup.db").read_bytes() == content


def test_tables_can_be_filtered_and_say_who_is_waited_for(start):
    server = start()
    playing, lobby = server.table(game="unbroken"), server.table([{"name": "Ada"}, {"open": True}])
    playing.settled()

    def listed(**filters):
        return [(each["id"], each["waiting_for"]) for each in server.get("/v1/tables", **filters)["tables"]]

    assert listed(status="lobby") == [(lobby.id, ["p2"])]
    assert listed(game="unbroken", status=["lobby", "playing"]) == [(playing.id, ["p1"])]
    assert (listed(campaign="none"), server.get("/v1/tables")["tables"][1]["waiting_for_names"]) == ([], ["Ada"])
