from benchmarks.seasons import changes_of_player
from tests.rest.client import example

DEED = "I climb the mast and look for their smoke."


def acting(table, number):
    return any(option["kind"] == "act" for ask in table[number].get()["asks"] for option in ask["options"])


def test_a_game_by_post_changes_hands_at_most_half_as_often():
    live, post = (sum(changes_of_player(3, pace, f"test-{n}")[0] for n in range(4)) for pace in ("live", "post"))
    assert 0 < post <= live / 2


def test_an_intent_is_played_for_someone_who_is_away_and_a_digest_tells_them_of_it(server):
    table = server.table(2, game="antiquarian", options={"pace": "post"})
    table.play(lambda _state: acting(table, 1) or acting(table, 2))
    here, away = (1, 2) if acting(table, 1) else (2, 1)
    table[away].say("resist always")
    table[away].say(f"next: {DEED}")
    assert "resist always" in table[away].events("orders_left")[-1]["text"]
    assert DEED not in str(table[here].events())

    while not table[here].events("deed"):
        for ask in table[here].get()["asks"][:1]:
            if ask["required"]:
                table[here].send("POST", "/moves", example(ask))
        assert table.settled()["status"] == "playing"
    assert {each["data"]["seat"] for each in table[here].events("deed") if DEED in each["text"]} == {f"p{away}"}
    digest = table[away].get("/digest")
    assert digest["title"] == "What you missed" and 3 < len(digest["rows"]) <= 21
    table.verified()
