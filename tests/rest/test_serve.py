"""`tablekeeper serve`, as an operator runs it."""

import json
import os
import re
import socket
import stat
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from gm.testing import StubReply, StubServer
from gm.testing.stub_server import valid_answer
from tests.cli.command import COMMAND, tablekeeper
from tests.databases import sql
from tests.rest.client import Client, eventually, up_to
from tests.rest.servers import Worker

EXAMPLE = Path(__file__).parents[2] / "examples" / "four_players.py"


@contextmanager
def serving(*flags):
    with Path("out").open("w") as out, Path("log").open("w") as log:
        process = subprocess.Popen([COMMAND, "serve", "--port", "0", *flags], stdout=out, stderr=log)
    try:
        port = eventually(lambda: re.search(r":(\d+)/docs", Path("out").read_text()))[1]
        with Client(f"http://127.0.0.1:{port}") as client:
            eventually(lambda: _answers(client))
            yield client
    finally:
        process.terminate()
        process.wait(60)


def _answers(client):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(client.url.rpartition(":")[2]))) == 0 and client.get("/healthz")


def test_the_example_client_plays_four_people_to_the_end_across_two_workers(database):
    os.environ["TABLEKEEPER_API_KEYS"] = os.environ["TABLEKEEPER_KEY"] = "the-api-key"
    with serving("--workers", "2") as server:
        played = subprocess.run(
            [sys.executable, EXAMPLE, server.url], capture_output=True, text=True, timeout=300, check=True
        )
        metrics = server.bearing("the-api-key").get("/metrics")
    assert "The game is over." in played.stdout
    assert all(f"{name} played" in played.stdout for name in ("Ada", "Ben", "Cleo", "Dev"))
    Path("record.json").write_text(tablekeeper("export", "last").stdout)
    record = json.loads(Path("record.json").read_text())
    tablekeeper("replay", "record.json", "--keeper")

    # The workers' counts are pooled, so they add up to the game that was played.
    moves = re.search(r'request_seconds_count{method="POST",route="/v1/tables/{id}/moves",status="200"} (\d+)', metrics)
    assert int(moves[1]) == sum(move["by"] == "person" for move in record["moves"])

    log = Path("log").read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    assert {(line["level"], line["message"]) for line in lines} == {("info", "request")}
    assert sum(line.get("table") == record["id"] and line["method"] == "POST" for line in lines) == int(moves[1])
    assert [secret for secret in ("tk_", "the-api-key", record["seed"], "Ada") if secret in log + metrics] == []
    assert "belongs to a server" in tablekeeper("play", "--resume", "last", status=2).stderr


def test_sharing_prints_a_link_whose_key_is_needed():
    with serving("--share") as server:
        key = eventually(lambda: re.search(r"http://[\d.]+:\d+/#key=(\S+)", Path("out").read_text()))[1]
        assert server.refusal("GET", "/v1/tables")[0] == 401
        assert server.bearing(key).table()[1].ask()
        assert "swagger-ui" in server.get("/docs") and "https://" not in server.get("/docs")
        assert 'href="/docs"' in server.get("/")
    assert key not in Path("log").read_text()
    with serving("--share") as server:
        assert len(server.bearing(key).get("/v1/tables")["tables"]) == 1, "the key outlives a restart"
    assert stat.S_IMODE(next(Path("data").rglob("share.key")).stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--host", "0.0.0.0"], "needs keys"),
        (["--cors-origins", "*"], "any web page"),
        (["--public-url", "keeper.example"], "not an address"),
        (["--workers", "2", "--db", "sqlite://"], "in memory"),
        (["--db", "mysql://nobody@nowhere/games"], "SQLite or PostgreSQL"),
    ],
)
def test_it_refuses_to_start_and_says_why(flags, cause):
    assert cause in tablekeeper("serve", "--port", "0", *flags, status=2).stderr


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Cannot listen on 127.0.0.1:{port}" in tablekeeper("serve", "--port", port, status=2).stderr


def test_stopping_ends_streams_cleanly_and_hands_a_slow_call_to_the_next_worker(database):
    def hanging_once(body):
        return StubReply("Never.", delay=600) if len(stub.requests) == 1 else valid_answer(body)

    with (
        StubServer(hanging_once) as stub,
        # Were the lease not given back, nobody would take the table up for an hour.
        Worker(database, model="ollama_chat/stub", api_base=stub.url, lease=3600) as worker,
        Client(worker.url) as server,
    ):
        table = server.table()
        with table[1].stream() as events:
            up_to(events, lambda event: event["type"] == "turn")
            eventually(lambda: stub.requests)
            worker.process.terminate()
            assert list(events) == []
        worker.process.join()
        assert sql(database, "SELECT lease_holder FROM tables") == [(None,)]
        worker.start()
        assert table[1].event(lambda event: event["type"] == "problem")["data"]["by"] == "model"
        assert [call["error"] for call in table.verified()["calls"]] == ["interrupted", None]
