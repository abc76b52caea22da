"""Keys, origins and limits, on servers that the tests start."""

import json
from contextlib import ExitStack

import pytest

from api.rest.throttle import LINES_FOR_A_TOKEN
from gm.catalog.founding import Player, new_table
from gm.testing import InventingModel
from tests.databases import sql
from tests.rest.client import eventually, example

WANTED = {"game": "dark-amulet", "seats": [{"name": "Ada"}]}
JSON = {"Content-Type": "application/json"}


def test_a_key_opens_tables_and_reaches_only_its_own_and_guests_need_none(start):
    server = start(api_keys=" one, two ,")
    one, two = server.bearing("one"), server.bearing("two")
    table = one.table([{"open": True}])
    campaign = one.post("/v1/campaigns", {"name": "Ours"})["id"]
    guest = server.claim(table.made["invitation"]["code"], name="Ben")
    assert guest.move()["events"]

    for stranger, status in ((server, 401), (server.bearing("three"), 401), (server.bearing(guest.token), 403)):
        assert stranger.refusal("POST", "/v1/tables", WANTED)[0] == status
        assert stranger.refusal("POST", "/v1/campaigns", {"name": "Mine"})[0] == status
        assert stranger.refusal("GET", "/metrics")[0] == 401
    assert [len(key.get("/v1/tables")["tables"]) for key in (one, two)] == [1, 0]
    assert one.at(table.id, "one").get() == table.host.get()
    assert two.at(table.id, "two").refusal("GET") == (403, "wrong_table")
    assert two.refusal("GET", f"/v1/campaigns/{campaign}") == (403, "wrong_campaign")
    assert two.refusal("POST", "/v1/tables", WANTED | {"campaign": campaign}) == (422, "no_such_campaign")


def test_a_terminals_table_is_not_served(start, store):
    table = new_table("dark-amulet", [Player(played_by="bot")])
    store.add(table)
    server = start()
    server.table()[1].ask()
    assert server.at(table.id, "anything").refusal("GET") == (404, "no_such_table")
    assert (len(server.get("/v1/tables")["tables"]), store.load(table.id).position.step) == (1, 0)


@pytest.mark.parametrize(
    ("headers", "refusal"),
    [
        ({"Origin": "https://elsewhere.example"}, (403, "origin_not_allowed")),
        ({"Origin": "null"}, (403, "origin_not_allowed")),
        ({"Origin": "http://127.0.0.1:1"}, (403, "origin_not_allowed")),
        ({"Host": "rebound.example"}, (403, "host_not_allowed")),
        (
            {"Host": "localhost.rebound.example", "Origin": "http://localhost.rebound.example"},
            (403, "host_not_allowed"),
        ),
        ({"Content-Type": "text/plain"}, (415, "not_json")),
        ({"X-Forwarded-For": "192.0.2.1"}, (401, "token_needed")),
    ],
    ids=["another site", "a sandboxed page", "another port", "another name", "a lookalike", "a form", "a proxy"],
)
def test_a_web_page_cannot_drive_a_keyless_server(server, headers, refusal):
    assert server.refusal("POST", "/v1/tables", WANTED, headers=headers) == refusal


def test_its_own_pages_and_listed_ones_may_call_it(start):
    server = start(cors_origins="https://Front.example:443/", public_url="https://keeper.example")
    assert server.send("POST", "/v1/tables", WANTED, headers={"Origin": server.url}).status_code == 201
    page = {"Origin": "https://front.example"}
    asking = {
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization,idempotency-key",
    }
    assert server.send("OPTIONS", "/v1/tables/x", headers=page | asking).status_code == 200
    assert not server.send("OPTIONS", "/v1/tables/x", headers={"Origin": "https://other.example"} | asking).is_success
    for response in (server.send("GET", "/v1/games", headers=page), server.send("GET", "/v1/tables/x", headers=page)):
        assert response.headers["Access-Control-Allow-Origin"] == page["Origin"]

    # Under its public name, it serves those who have tokens, and is not keyless.
    table, public = server.table(), {"Host": "keeper.example"}
    assert table[1].send("GET", "", headers=public).status_code == 200
    assert server.refusal("POST", "/v1/tables", WANTED, headers=public) == (401, "token_needed")


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b" " * 70_000, (413, "too_large")),
        (lambda: iter([b" " * 10_000] * 7), (413, "too_large")),
        (b"[" * 30_000, (413, "too_deep")),
        (b'{"options":' * 17 + b"1" + b"}" * 17, (413, "too_deep")),
        (b'{"game": ', (422, "malformed")),
        (b"\xff\xfe\xfd", (422, "malformed")),
        (b'{"seed": ' + b"9" * 5000 + b"}", (422, "malformed")),
        (b'{"game": "\\ud800\\u0000", "seats": [{}], "\\udfff": NaN}', (422, "malformed")),
        (b"", (422, "malformed")),
    ],
    ids=["large", "chunked", "very deep", "deep", "cut off", "not text", "huge number", "surrogates", "empty"],
)
def test_a_bad_body_is_refused_by_name(server, content, refusal):
    content = content() if callable(content) else content
    assert server.refusal("POST", "/v1/tables", content=content, headers=JSON) == refusal


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_as_windows_saves_it_is_read(server, encoding):
    body = json.dumps({"game": "The Dark Amulet", "seats": [{"name": " Zoë "}]}, indent=1, ensure_ascii=False)
    made = server.post("/v1/tables", content=body.replace("\n", "\r\n").encode(encoding), headers=JSON)
    assert made["seats"][0]["name"] == "Zoë"


def test_a_fast_caller_is_slowed_and_nobody_else_is_and_new_tokens_do_not_help(start):
    server = start(rate_limit=2)
    table = server.table(2)
    table[1].get(), table[2].get()

    def refused(callers):
        return next(answer for caller in callers if (answer := caller.send("GET", "")).status_code == 429)

    slowed = refused([table[1]] * 1000)
    assert (slowed.json()["code"], 1 <= int(slowed.headers["Retry-After"]) <= 10) == ("too_fast", True)
    refused(table[1].bearing(f"guess-{number}") for number in range(1000))
    assert table[2].send("GET", "").status_code == server.send("GET", "/healthz").status_code == 200


def test_streams_are_limited_for_a_token_and_for_the_server_and_closing_one_frees_its_place(start):
    table = start(max_streams=LINES_FOR_A_TOKEN + 1).table(2)

    def streaming(viewer):
        with viewer.http.stream("GET", f"{viewer.url}/events", headers=headers(viewer)) as response:
            return response.status_code

    def headers(viewer):
        return {"Authorization": f"Bearer {viewer.token}", "Accept": "text/event-stream"}

    with ExitStack() as held:
        for _ in range(LINES_FOR_A_TOKEN):
            held.enter_context(table[1].stream())
        assert streaming(table[1]) == 429
        held.enter_context(table[2].stream())
        assert table[2].refusal("GET", "?after=99&wait=1") == (429, "too_many_streams")
        assert table[2].move()["events"]
    eventually(lambda: streaming(table[1]) == 200)


def test_a_keys_daily_budget_covers_all_its_tables_and_deleting_them_refunds_nothing(start, database):
    model = InventingModel(small=True)
    server = start(model, api_keys="one,two", daily_token_budget=1500)

    def first_problem(key):
        table = server.bearing(key).table()
        table[1].ask()
        told = [(event["type"], event["data"]["by"]) for event in table[1].events("fallback", "problem")]
        table.host.ok("DELETE", "")
        return told

    outcomes = [first_problem("one") for _ in range(6)]
    assert (outcomes[0], outcomes[-1]) == ([("problem", "model")], [("fallback", "house"), ("problem", "house")])
    assert 0 < sql(database, "SELECT tokens FROM spend")[0][0] <= 1500
    assert first_problem("two") == [("problem", "model")]


def test_a_damaged_table_is_named_and_left_alone_and_the_others_go_on(start, database):
    server = start()
    damaged = server.table()
    move = example(damaged[1].ask())
    sql(database, "UPDATE tables SET snapshot = '{', due_at = 0")
    refused = damaged[1].send("POST", "/moves", move).json()
    assert (refused["status"], refused["code"], damaged.id in refused["detail"]) == (500, "table_damaged", True)
    assert server.table().play()["status"] == "over"
    assert sql(database, f"SELECT snapshot FROM tables WHERE id = '{damaged.id}'") == [("{",)]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_it_carries_on_when_postgresql_drops_its_connections(start, database):
    table = start().table(2)
    elsewhere = start().at(table.id, table[2].token)
    with table[1].stream(last=table[1].until(lambda state: state["asks"])["seq"]) as events:
        ours = "application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
        assert sql(database, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {ours}")
        move = example(eventually(lambda: elsewhere.send("GET", "").json().get("asks"))[0])
        eventually(lambda: elsewhere.send("POST", "/moves", move, key="k").is_success)
        assert next(events)["type"] == "proposal"
