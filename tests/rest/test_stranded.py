"""Nothing that an operator does, and no damaged row, leaves a table or a campaign out of reach."""

import json
import re
import stat
from pathlib import Path

import pytest

from gm.play import keeping
from gm.store import history, recent, tables
from gm.store.failures import StoreFailed
from gm.store.store import Store
from tests.chat.chatting import DEED, Chat
from tests.cli.command import tablekeeper
from tests.databases import sql
from tests.rest.client import Table, beaten, eventually, up_to


def test_the_first_key_reaches_what_was_made_before_there_were_keys(start):
    keyless = start()
    campaign = keyless.post("/v1/campaigns", {"name": "Ours", "care": {"lines": ["spiders"]}})
    table, chat = keyless.table(campaign=campaign["id"]), Chat(keyless).begin()
    keyed = start(api_keys="first,second")
    operator, tenant = keyed.bearing("first"), keyed.bearing("second")
    assert [each["id"] for each in operator.get("/v1/campaigns")["campaigns"]] == [campaign["id"]]
    assert table.id in [each["id"] for each in operator.get("/v1/tables")["tables"]]
    assert operator.at(table.id, "first").get()["host"]
    assert operator.table(campaign=campaign["id"])[1].get()["care"]["lines"] == ["spiders"]
    assert "No game here" not in Chat(operator, history=chat.history).say(DEED)
    assert tenant.get("/v1/tables")["tables"] == tenant.get("/v1/campaigns")["campaigns"] == []
    assert tenant.refusal("GET", f"/v1/tables/{table.id}") == (403, "wrong_table")


def test_a_replaced_keys_tables_and_campaigns_can_be_given_to_the_new_one(start, monkeypatch):
    old, tenant = start(api_keys="old,tenant").bearing("old"), start(api_keys="old,tenant").bearing("tenant")
    table, others = old.table(campaign=old.post("/v1/campaigns", {"name": "Ours"})["id"]), tenant.table()
    new = start(api_keys="new,tenant").bearing("new")
    assert new.get("/v1/tables")["tables"] == []
    monkeypatch.setenv("TABLEKEEPER_API_KEYS", "new,tenant")
    assert "1 table and 1 campaign" in tablekeeper("adopt").stdout
    assert [each["id"] for each in new.get("/v1/tables")["tables"]] == [table.id]
    assert len(new.get("/v1/campaigns")["campaigns"]) == 1
    assert [each["id"] for each in tenant.get("/v1/tables")["tables"]] == [others.id]


def test_an_operator_backs_up_a_campaign_whole(start):
    server = start()
    campaign = server.post("/v1/campaigns", {"name": "Ours"})
    server.table(campaign=campaign["id"]).settled()
    (exported,) = json.loads(tablekeeper("export", campaign["id"]).stdout)["tables"]
    Path("game.json").write_text(json.dumps(exported["record"]))
    assert "Verified" in tablekeeper("replay", "game.json").stdout


def test_a_deleted_tables_player_is_named_in_no_later_table(start):
    server = start()
    campaign = server.post("/v1/campaigns", {"name": "Ours"})["id"]
    first = server.table([{"name": "Zenobia"}], campaign=campaign)
    first.play()
    later = server.table(campaign=campaign, seed="later")
    later.play(beaten(1))
    assert "Zenobia" in json.dumps(later[1].events("recap"))
    first.host.ok("DELETE", "")
    later.play(beaten(2))
    assert "Someone, the" in json.dumps(later[1].events("recap"))
    assert "Zenobia" not in json.dumps(
        [later.verified(), later[1].get("/facts"), sql(server.database, "SELECT * FROM spares")], default=str
    )


def test_the_database_is_its_owners_alone_even_if_it_was_not(tmp_path):
    path = tmp_path / "games.db"
    for _time in range(2):
        store = Store(f"sqlite:///{path}")
        assert {stat.S_IMODE(each.stat().st_mode) for each in tmp_path.glob("games.db*")} == {0o600}
        store.close()
        path.chmod(0o644)


def cut(table, column, where):
    # PostgreSQL refuses broken JSON, so there a row can only lose its fields.
    return (
        f"UPDATE {table} SET {column} = "
        + ("'{\"seq\": 1}'" if column == "body" else f"substr({column}, 1, 40)")
        + where
    )


DAMAGE = {
    "event 9, in `events`": (cut("events", "body", " WHERE seq = 9"), 0),
    "event 12, in `events`": ("DELETE FROM events WHERE seq = 12", 0),
    "move 4, in `moves`": (cut("moves", "body", " WHERE step = 4"), 3),
    "move 2, in `moves`": ("DELETE FROM moves WHERE step = 2", 1),
    "its founding": (cut("tables", "founding", ""), 0),
    "its pack": (cut("packs", "data", ""), 0),
    "its snapshot": (cut("tables", "snapshot", ""), 0),
    "its arrangement": (cut("tables", "arrangement", ""), 0),
    "its hosting": (cut("tables", "hosting", ""), 0),
}


def as_after_a_restart(table_id):
    recent.forget(table_id)
    tables._checked.clear()
    tables._pinned.clear()


@pytest.mark.parametrize("named", DAMAGE)
def test_a_damaged_row_is_named_and_one_command_recovers_the_table(start, named):
    server, (statement, back_to) = start(), DAMAGE[named]
    table = server.table()
    table.play(beaten(2))
    table[1].post("/care", {"lines": ["clowns"]})
    table.settled()
    before = table[1].events()
    sql(server.database, statement)
    as_after_a_restart(table.id)

    refused = table[1].send("GET", "").json()
    assert refused["code"] == "table_damaged" and named in refused["detail"]
    assert f"tablekeeper recover {table.id}" in refused["detail"]
    said = tablekeeper("recover", table.id).stdout
    assert named in said and (f"back at move {back_to} of" if back_to else "with every move") in said
    original = Path(re.search(r"are in (.+)", said)[1])
    assert stat.S_IMODE(original.stat().st_mode) == 0o600 and json.loads(original.read_text())["moves"]

    assert back_to or table[1].events() == before
    assert table[1].get()["care"]["lines"] == ["clowns"]
    assert bool(table[1].events("resealed")) == bool(back_to), "dice that were seen are not rolled again"
    table.play(beaten(3))
    table.verified()
    assert "Nothing is wrong" in tablekeeper("recover", table.id).stdout


def test_damage_under_a_running_server_is_named_by_whatever_reads_it(start):
    server = start()
    table = server.table()
    table.settled()
    table[1].post("/facts", {"name": "tin crown", "text": "The tin crown is lost."})
    table.play(beaten(1))
    ((seq,),) = sql(server.database, "SELECT seq FROM events WHERE CAST(body AS TEXT) LIKE '%%\"corrected\"%%'")
    sql(server.database, f"DELETE FROM events WHERE seq = {seq}")
    for path in ("/events", "/story"):
        assert f"event {seq}, in `events`" in table[1].send("GET", path).json()["detail"]
    assert f"event {seq}, in" in tablekeeper("export", table.id, status=2).stderr
    assert f"Table {table.id}: event {seq}" in tablekeeper("doctor", status=1).stdout
    assert "with every move" in tablekeeper("recover", table.id).stdout
    assert len(table[1].events("row_lost")) == 1
    table.verified()


def test_a_terminals_table_is_recovered_and_resumed(database):
    tablekeeper("play", "--seed", "cut", lines=["auto"] * 4)
    sql(database, "DELETE FROM moves WHERE step = 3")
    assert "move 3, in `moves`" in tablekeeper("play", "--resume", "last", status=2).stderr
    assert "back at move 2" in tablekeeper("recover", "last").stdout
    assert "Saved." in tablekeeper("play", "--resume", "last", lines=["auto"]).stdout


def test_a_full_disk_under_the_keeper_is_shown_at_the_table_until_there_is_room(start, monkeypatch):
    server, add_moves, full = start(), history.add_moves, False
    table, chat = server.table(), Chat(server).begin()
    table.settled()

    def no_room_for_the_keeper(db, table_id, moves, step):
        if full and any(move.by != "person" for move in moves):
            raise StoreFailed("here", "database or disk is full", "SQLITE_FULL")
        add_moves(db, table_id, moves, step)

    monkeypatch.setattr(history, "add_moves", no_room_for_the_keeper)
    full = True
    table[1].move()
    state = table[1].until(lambda state: state["trouble"])
    assert "disk is full" in state["trouble"] and "disk is full" in state["view"]["text"]
    assert "disk is full" in chat.say(DEED)
    with table[1].http.stream(
        "GET",
        f"{table[1].url}/events?versions=true",
        headers={"Authorization": f"Bearer {table[1].token}", "Accept": "text/event-stream"},
    ) as stream:
        up_to(stream.iter_lines(), lambda line: "disk is full" in line)
    full = False
    assert table[1].until(lambda state: state["asks"])["trouble"] is None


def test_a_fault_in_the_keeper_is_shown_by_every_worker(start, monkeypatch):
    def broken(*_arguments):
        raise RuntimeError("a bug of ours")

    monkeypatch.setattr(keeping, "perform", broken)
    one, other = start(), start()
    made = one.table().made
    for server in (one, other):
        assert "run into a fault" in eventually(lambda server=server: Table(server, made)[1].get()["trouble"])
