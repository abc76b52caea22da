from datetime import UTC, datetime, timedelta

from tests.rest.client import beaten, example
from tests.rest.servers import in_a_thread


def seat(state, seat_id):
    return next(each for each in state["seats"] if each["id"] == seat_id)


def test_one_of_three_goes_silent_and_returns_a_round_later_to_their_hand(server):
    table = server.table(3)
    cleo = table.seats.pop("p3")
    table[1].move("play"), table[2].move("play")
    table.host.patch(deadline_seconds=1)
    assert cleo.event(lambda event: event["type"] == "stand_in")["text"].startswith(
        "Time ran out. A stand-in plays for Cleo"
    )
    table.host.patch(deadline_seconds=None)
    for away in table.seats:
        table.host.patch(f"/seats/{away}", stand_in=False)
    table.play(beaten(2))

    state = cleo.until(lambda state: state["asks"])
    assert (seat(state, "p3")["stand_in"], len(state["view"]["data"]["hand"])) == (True, 3)
    assert [event["type"] for event in cleo.move("play")["events"]] == ["returned", "proposal"]
    assert not seat(cleo.get(), "p3")["stand_in"]
    assert [move["by"] for move in table.verified()["moves"] if move["seat"] == "p3"][:2] == ["house", "house"]


def test_a_deadline_is_shown_and_passes_while_the_server_is_down(database):
    with in_a_thread(database) as first:
        table = first.table(2, deadline_seconds=86400)
        due = datetime.fromisoformat(table[1].ask()["deadline"])
        assert timedelta(hours=23) < due - datetime.now(UTC) <= timedelta(days=1)
        table[1].move("play")
        assert datetime.fromisoformat(table[2].ask()["deadline"]) == due
        table.host.patch(deadline_seconds=2)
        due = table[2].ask()["deadline"]
    with in_a_thread(database) as second:
        late = second.at(table.id, table[1].token).event(lambda event: event["type"] == "stand_in")
    assert (late["data"]["seats"], late["data"]["late"]) == (["p2"], True)
    assert datetime.now(UTC) >= datetime.fromisoformat(due)


def test_with_everyone_away_stand_ins_keep_to_the_deadline_and_do_not_finish_the_game(server):
    table = server.table(deadline_seconds=3600)
    ask = table[1].ask()
    table.host.patch("/seats/p1", stand_in=True)
    later = table[1].until(lambda state: state["asks"] and state["asks"][0]["id"] != ask["id"])
    assert table[1].get(after=later["version"], wait=0.4) == later
    assert later["deadline"]
    assert table[1].say("I'm back")["events"][0]["type"] == "returned"


def test_the_host_can_have_a_stand_in_finish_the_game(server):
    table = server.table(2)
    table.seats.pop("p2")
    table.host.patch("/seats/p2", stand_in=True)
    assert table.play()["status"] == "over"
    table.verified()


def test_a_pause_stops_moves_and_the_clock(server):
    table = server.table(2, deadline_seconds=3600)
    ask = table[1].ask()
    paused = table.host.patch(status="paused")
    assert (paused["status"], paused["deadline"], table[1].get()["asks"]) == ("paused", None, [])
    assert table.host.patch(status="paused") == paused
    assert table[1].refusal("POST", "/moves", example(ask)) == (409, "paused")
    assert table.host.patch(status="playing")["deadline"] > ask["deadline"]
    table[1].post("/moves", example(ask))

    table.host.patch(status="abandoned")
    assert table.host.refusal("PATCH", "", {"status": "playing"}) == (409, "wrong_status")
    assert table[2].refusal("POST", "/moves", example(ask)) == (409, "abandoned")
    assert table[2].get("/record")["status"] == "abandoned"
