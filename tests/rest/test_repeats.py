import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from gm.testing import InventingModel
from tests.databases import KINDS, break_inserts_into, everything_in, mend_inserts_into, new_database
from tests.rest.client import Client, example
from tests.rest.servers import Worker

WANTED = {"game": "dark-amulet", "seats": [{"name": "Ada"}, {"open": True}]}


@pytest.fixture(scope="module", params=KINDS)
def workers(request, tmp_path_factory):
    """Two processes on one database."""
    with (
        new_database(request.param, tmp_path_factory.mktemp("workers")) as database,
        Worker(database) as one,
        Worker(database) as two,
        Client(one.url) as first,
        Client(two.url) as second,
    ):
        yield first, second


def twenty_at_once(senders, path, body, key):
    ready = threading.Barrier(20)

    def send(number):
        ready.wait()
        return senders[number % len(senders)].send("POST", path, body, key=key)

    with ThreadPoolExecutor(20) as threads:
        return list(threads.map(send, range(20)))


@pytest.mark.parametrize("key", [None, "once"], ids=["no key", "a key"])
@pytest.mark.parametrize("count", [1, 2], ids=["one worker", "two workers"])
def test_twenty_identical_moves_take_effect_once(workers, count, key):
    # Alone, the next ask offers the same move again within a moment, so only the ask's id tells them apart.
    table = workers[0].table()
    move = example(table[1].ask(), "pass")
    answers = twenty_at_once([worker.at(table.id, table[1].token) for worker in workers[:count]], "/moves", move, key)
    assert Counter(answer.status_code for answer in answers) == ({200: 20} if key else {200: 1, 409: 19})
    assert len({answer.content for answer in answers if answer.is_success}) == 1
    assert [move["kind"] for move in table.verified()["moves"] if move["by"] == "person"] == ["pass"]


def test_twenty_identical_requests_open_one_table_and_all_get_its_tokens(workers):
    before = len(workers[0].get("/v1/tables")["tables"])
    answers = twenty_at_once(workers, "/v1/tables", WANTED, "a new table")
    assert {(answer.status_code, answer.content) for answer in answers} == {(201, answers[0].content)}
    assert len(workers[1].get("/v1/tables")["tables"]) == before + 1


def test_twenty_identical_questions_are_asked_once_and_all_get_the_answer(workers):
    table = workers[0].table()
    table[1].ask()
    senders = [worker.at(table.id, table[1].token) for worker in workers]
    answers = twenty_at_once(senders, "/messages", {"text": "Who is with us?"}, "a question")
    assert {(answer.status_code, answer.content) for answer in answers} == {(200, answers[0].content)}
    assert answers[0].json()["events"] == table[1].events("question", "answer")


def test_a_key_belongs_to_one_body_one_route_and_one_caller(server):
    table = server.table(2)
    move = example(table[1].ask(), "pass")
    first = table[1].post("/moves", move, key="k")
    assert table[1].post("/moves", dict(reversed(move.items())), key="k") == first
    assert table[1].refusal("POST", "/moves", move | {"kind": "play"}, key="k") == (422, "idempotency_key_reused")
    assert table[1].say("help", key="k")["read_as"] == "question"
    assert table[2].post("/moves", move, key="k")["events"][0]["data"]["seat"] == "p2"


def test_a_refusal_is_repeated_too(server):
    table = server.table()
    move = example(table[1].ask())
    table.host.patch(status="paused")
    assert table[1].refusal("POST", "/moves", move, key="k") == (409, "paused")
    table.host.patch(status="playing")
    assert table[1].refusal("POST", "/moves", move, key="k") == (409, "paused")
    table[1].post("/moves", move, key="another")


def test_every_post_is_repeatable_and_the_database_holds_no_usable_secret(start, database):
    server, given = start(InventingModel(), api_keys="the-api-key").bearing("the-api-key"), []

    def twice(client, path, body=None):
        given.append(answer := client.post(path, body, key="the-idempotency-key"))
        assert client.post(path, body, key="the-idempotency-key") == answer
        return answer

    twice(server, "/v1/campaigns", {"name": "Thursdays"})
    made = twice(server, "/v1/tables", WANTED | {"seats": [{"open": True}]})
    host = server.at(made["id"], made["host_token"])
    code = twice(host, "/invitations", {"seat": "p1"})["code"]
    twice(server.bearing(None), "/v1/invitations/claim", {"code": code, "name": "Ben"})
    ben = server.at(made["id"], twice(host, "/seats/p1/token")["token"])
    ben.ask()
    for path, body in (("/care", {"lines": ["rats"]}), ("/strikes", None), ("/branches", {"seq": ben.get()["seq"]})):
        twice(ben, path, body)
    assert (len(ben.events("struck")), len(server.get("/v1/tables")["tables"])) == (1, 2)

    assert str(given).count("tk_") >= 9
    stored = everything_in(database)
    assert [secret for secret in ("tk_", "the-api-key", "the-idempotency-key") if secret in stored] == []


def test_a_move_that_the_database_refuses_is_not_acknowledged_and_can_be_sent_again(start):
    server = start()
    ada = server.table(2)[1]
    move, before = example(ada.ask()), ada.get()
    break_inserts_into(server.database, "events")
    failed = ada.send("POST", "/moves", move, key="k")
    assert (failed.status_code, failed.headers["Retry-After"], ada.get()) == (503, "1", before)
    assert "disk" not in failed.text and "test_" not in failed.text
    mend_inserts_into(server.database, "events")
    assert ada.post("/moves", move, key="k")["events"][0]["type"] == "proposal"
