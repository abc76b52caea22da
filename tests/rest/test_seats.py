from concurrent.futures import ThreadPoolExecutor

from tests.databases import sql
from tests.rest.client import beaten, example

LOBBY = [{"name": "Ada"}, {"open": True}, {"name": "Cleo", "open": True}]


def claim_refusal(server, code, **body):
    return server.refusal("POST", "/v1/invitations/claim", {"code": code, **body})


def test_a_lobby_shows_no_deal_and_starts_when_its_last_seat_is_claimed(server):
    table = server.table(LOBBY, care={"lines": ["spiders"]})
    state, invitation = table[1].get(), table.made["invitation"]
    assert (state["status"], state["waiting_for"], state["asks"], state["view"]["data"]) == (
        "lobby",
        ["p2", "p3"],
        [],
        {},
    )
    assert invitation["url"] == f"{server.url}/#invitation={invitation['code']}"
    assert table[1].get("/facts") == {"facts": [], "ledger": []}
    assert "1:" not in table[1].say("hand")["reply"]
    assert table[1].say("Who is with us?")["read_as"] == "talk"
    assert table[1].refusal("POST", "/moves", {"ask": "1", "kind": "pass"}) == (409, "not_started")

    assert claim_refusal(server, invitation["code"], name="ada") == (422, "name_taken")
    cleo = server.claim(invitation["url"], name="cleo", care={"veils": ["drowning"]})
    assert (cleo.get()["you"], cleo.get()["status"]) == ("p3", "lobby")
    ben = server.claim(invitation["code"], name="Ben")
    assert claim_refusal(server, invitation["code"], name="Dev") == (409, "no_open_seat")

    state = ben.until(lambda state: state["asks"])
    assert [player["name"] for player in state["view"]["data"]["players"]] == ["Ada", "Ben", "cleo"]
    assert state["care"] == {"lines": ["spiders"], "veils": ["drowning"]}
    assert ben.events("character")[1]["text"].startswith("Ben, the ")
    table.verified()


def test_people_who_claim_at_once_never_share_a_seat(server):
    code = server.table(LOBBY).made["invitation"]["code"]
    with ThreadPoolExecutor(6) as threads:
        claims = list(
            threads.map(
                lambda n: server.send("POST", "/v1/invitations/claim", {"code": code, "name": f"N{n}"}), range(6)
            )
        )
    assert sorted(claim.json()["seat"]["id"] for claim in claims if claim.is_success) == ["p2", "p3"]


def test_an_invitation_to_one_seat_keeps_that_seat_and_works_once(server):
    table = server.table(LOBBY)
    own = table.host.post("/invitations", {"seat": "p2"})["code"]
    assert server.claim(table.made["invitation"]["code"], name="Eve").get()["you"] == "p3"
    assert claim_refusal(server, table.made["invitation"]["code"]) == (409, "no_open_seat")
    assert server.claim(own).get()["you"] == "p2"
    assert claim_refusal(server, own) == (404, "no_such_invitation")


def test_an_invitation_expires(server):
    table = server.table(LOBBY)
    sql(server.database, f"UPDATE invitations SET expires_at = expires_at - 8 * 86400 WHERE table_id = '{table.id}'")
    assert claim_refusal(server, table.made["invitation"]["code"]) == (404, "no_such_invitation")


def test_the_host_can_start_early_and_a_latecomer_takes_over_from_the_stand_in(server):
    table = server.table(LOBBY)
    table.host.patch(status="playing")
    table.play(beaten(1))
    late = server.claim(table.made["invitation"]["code"], name="Ben")
    late.move("play")
    assert late.events("proposal")[-1]["text"].startswith("Ben played")
    assert late.events("seat_taken")[0]["text"] == "Ben took over from Wren."
    table.verified()


def test_a_game_is_not_started_for_nobody(server):
    assert server.table([{"open": True}]).host.refusal("PATCH", "", {"status": "playing"}) == (409, "nobody_seated")


def test_a_spectator_sees_what_the_host_does_touches_nothing_and_can_be_shown_out(server):
    table = server.table(2)
    table[1].move("play", as_character=True)
    invitation = table.host.post("/invitations", {"spectator": True})
    guest = server.claim(invitation["code"], care={"lines": ["fun"]})
    assert guest.get() == table.host.get() | {"host": False}
    assert (guest.get()["view"]["data"]["hand"], guest.get()["care"]["lines"]) == ([], [])
    assert guest.events() == table.host.events()
    tried = [
        ("/messages", {"text": "hi"}),
        ("/strikes", {}),
        ("/care", {}),
        ("/invitations", {}),
        ("/branches", {"seq": 1}),
    ]
    assert {guest.refusal("POST", path, body)[0] for path, body in tried} == {403}
    assert guest.refusal("PATCH", "/seats/p1", {"stand_in": True})[0] == guest.refusal("DELETE")[0] == 403

    assert [each["id"] for each in table.host.get("/invitations")["invitations"]] == [invitation["id"]]
    with guest.stream() as events:
        next(events)
        table.host.ok("DELETE", f"/invitations/{invitation['id']}")
        list(events)
    assert guest.refusal("GET") == (401, "unknown_token")


def test_a_reissued_token_replaces_the_old_one_everywhere_and_the_table_is_told(server):
    table = server.table(2)
    old = table[1]
    move = example(old.ask())
    old.post("/moves", move, key="k")
    hand = old.get()["view"]["data"]["hand"]
    assert table[2].refusal("POST", "/seats/p1/token") == (403, "host_needed")
    with old.stream() as events:
        next(events)
        new = old.bearing(table.host.post("/seats/p1/token")["token"])
        assert "token_reissued" not in [event["type"] for event in events]
    assert old.refusal("GET") == old.refusal("POST", "/moves", move, key="k") == (401, "unknown_token")
    assert new.get()["view"]["data"]["hand"] != hand, "the host could have kept this token"
    assert "Ada" in table[2].events("token_reissued")[0]["text"]


def test_a_person_and_the_keeper_take_over_each_others_seats(server):
    table = server.table(2)
    ben = table.seats.pop("p2")
    assert ben.refusal("PATCH", "/seats/p1", {"played_by": "keeper"}) == (403, "host_needed")
    assert ben.refusal("PATCH", "/seats/keeper", {"played_by": "person"}) == (403, "host_needed")
    ben.patch("/seats/p2", played_by="keeper")
    assert ben.refusal("GET")[0] == 401
    table.play(beaten(1))

    table.seats["keeper"] = server.at(
        table.id, table.host.patch("/seats/keeper", played_by="person", name="Ben")["token"]
    )
    table.play(beaten(3))
    table.host.patch("/seats/keeper", played_by="keeper")
    del table.seats["keeper"]
    table.host.patch("/seats/p2", open=True)
    table.seats["p2"] = server.claim(table.host.post("/invitations")["code"], name="Zoë")
    table.play()

    moves = table.verified()["moves"]
    for seat, takes in (("p2", ["house", "person"]), ("keeper", ["house", "person", "house"])):
        by = [move["by"] for move in moves if move["seat"] == seat]
        assert [each for at, each in enumerate(by) if by[at - 1 : at] != [each]] == takes
