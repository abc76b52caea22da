import random

import jsonschema
import pytest

from tests.rest.client import example


def test_games_describe_their_options_and_accept_their_own_defaults(server):
    for game in server.get("/v1/games")["games"]:
        defaults = {name: field["default"] for name, field in game["options"]["properties"].items()}
        jsonschema.validate(defaults, game["options"], jsonschema.Draft202012Validator)
        assert game["min_players"] == 1
        assert server.table(game=game["id"], options=defaults).host.get()["options"] == defaults


def test_a_new_table_has_tokens_for_people_only(server):
    seats = [{"name": "Ada", "role": "keeper"}, {"name": "Ben"}, {"played_by": "bot"}, {"played_by": "keeper"}]
    made = server.table(seats).made
    assert [(seat["id"], seat["played_by"], bool(seat["token"])) for seat in made["seats"]] == [
        ("keeper", "person", True),
        ("p2", "person", True),
        ("p3", "bot", False),
        ("p4", "keeper", False),
    ]
    assert (made["status"], made["invitation"]) == ("playing", None)


def test_a_table_says_whether_its_seed_was_chosen(server):
    assert [server.table(seed=seed).host.get()["seed_chosen"] for seed in ("mine", None)] == [True, False]


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        ([{"name": "Ada"}], {"challenges": True}),
        ([{"name": "Ada"}, {"name": "Ben"}], {"permanent_keeper": False, "challenges": True}),
        ([{"name": "Ada", "role": "keeper"}, {"name": "Ben"}, {"name": "Cleo"}], {"not_so_simple": True}),
    ],
    ids=["solo", "the amulet passes", "a person keeps"],
)
def test_examples_sent_at_random_finish_a_game_that_verifies(server, seats, options):
    table, chance, checked = server.table(seats, options=options), random.Random(1), set()
    while (state := table.settled())["status"] != "over":
        seat = table.seats[next(seat for seat in state["waiting_for"] if seat in table.seats)]
        ask = seat.ask()
        for option in ask["options"]:
            assert ask["text"] and option["label"]
            if (ask["text"], option["kind"]) not in checked:
                jsonschema.validate(option["example"], option["schema"])
                checked.add((ask["text"], option["kind"]))
        seat.post("/moves", example(ask, chance.choice(ask["options"])["kind"]))
    assert state["result"]["fates"]
    assert table.verified()["seed"] == table.host.events("ended")[0]["data"]["seed"] == "seed"


def test_each_viewers_events_are_numbered_without_gaps_and_can_be_paged(server):
    table = server.table(2)
    table[1].move("pass")
    for viewer in (table[1], table[2], table.host):
        events = viewer.events()
        assert [event["seq"] for event in events] == list(range(1, viewer.get()["seq"] + 1))
        assert viewer.get("/events", after=3, limit=2)["events"] == events[3:5]
    assert [len(viewer.events("drew")) for viewer in (table[1], table[2], table.host)] == [2, 1, 0]


def test_a_move_answers_with_its_own_events_and_version(server):
    ada = server.table(2)[1]
    before = ada.until(lambda state: state["asks"])
    moved = ada.move("play", text="  I sang\r\nto it. ")
    assert [(event["type"], event["seq"], event["data"]["text"]) for event in moved["events"]] == [
        ("proposal", before["seq"] + 1, "I sang to it.")
    ]
    assert moved["version"] == before["version"] + 1 == ada.get()["version"]


def test_refusals_name_their_cause_and_change_nothing(server):
    table, other = server.table(2), server.table()
    ada, move = table[1], example(table[1].ask())
    before = ada.get()
    assert [
        ada.bearing(None).refusal("POST", "/moves", move),
        ada.bearing("tk_wrong").refusal("POST", "/moves", move),
        ada.bearing(other[1].token).refusal("POST", "/moves", move),
        table.host.refusal("POST", "/moves", move),
        ada.refusal("PATCH", "", {"status": "paused"}),
        ada.refusal("POST", "/moves", move | {"ask": "1"}),
        ada.refusal("POST", "/moves", move | {"kind": "win"}),
        ada.refusal("POST", "/moves", move | {"args": move["args"] | {"card": "an ace"}}),
        ada.refusal("POST", "/moves", move | {"args": move["args"] | {"text": "a" * 601}}),
        ada.refusal("POST", "/moves", move | {"seat": "p2"}),
        ada.refusal("GET", "/record"),
        server.bearing(ada.token).refusal("GET", "/v1/tables/no%00such"),
        server.refusal("GET", "/v1/nothing"),
    ] == [
        (401, "token_needed"),
        (401, "unknown_token"),
        (403, "wrong_table"),
        (403, "seat_needed"),
        (403, "host_needed"),
        (409, "ask_closed"),
        (422, "not_offered"),
        (422, "bad_argument"),
        (422, "bad_argument"),
        (422, "malformed"),
        (409, "record_sealed"),
        (404, "no_such_table"),
        (404, "no_such_route"),
    ]
    assert ada.get() == before


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess"}, "no_such_game"),
        ({"seats": [{"name": "Ada"}, {"name": " ADA "}]}, "name_taken"),
        ({"seats": [{}]}, "bad_name"),
        ({"seats": [{"played_by": "bot"}] * 13}, "wrong_player_count"),
        ({"seats": [{"played_by": "bot", "open": True}]}, "bad_seat"),
        ({"options": {"violence": "lots"}}, "bad_option"),
        ({"language": "../../etc"}, "no_such_language"),
        ({"campaign": "friday"}, "no_such_campaign"),
        ({"care": {"lines": [f"{n} " + "a" * 50 for n in range(9)]}}, "too_much_care"),
        ({"deadline_seconds": 0}, "malformed"),
        ({"api_base": "anywhere"}, "malformed"),
        ({"options": {"pack": "/etc"}}, "bad_option"),
    ],
)
def test_a_table_that_cannot_be_is_refused(server, body, code):
    wanted = {"game": "dark-amulet", "seats": [{"name": "Ada"}]} | body
    assert server.refusal("POST", "/v1/tables", wanted) == (422, code)


def test_waiting_ends_with_the_change_or_the_time(server):
    table = server.table(2)
    version = table[1].until(lambda state: state["asks"])["version"]
    assert table[1].get(after=version, wait=0.05)["version"] == version
    assert table[1].get(after=version - 1, wait=1000)["version"] == version


def test_only_a_message_that_is_a_move_changes_the_game(server):
    table = server.table(2)
    ada, ask = table[1], table[1].ask()
    readings = {
        "help": "question",
        "Who is with us?": "question",
        "// back in five": "talk",
        "xqzt": "unreadable",
        "": "unreadable",
        "9 I flew away": "illegal",
        "2": "ambiguous",
    }
    heard = {text: ada.say(text) for text in readings}
    assert {text: each["read_as"] for text, each in heard.items()} == readings
    assert all(each["reply"] for each in heard.values())
    assert [event["type"] for event in heard["Who is with us?"]["events"]] == ["question", "answer"]
    assert ada.get("/facts")["facts"][0]["text"] in heard["Who is with us?"]["reply"]
    assert [event["text"] for event in table[2].events("talk")] == ["Ada said\nback in five"]
    assert ada.ask() == ask

    card = ada.get()["view"]["data"]["hand"][1]["title"]
    moved = ada.say("I sang until it fell asleep")
    assert (moved["read_as"], moved["events"][0]["data"]["face"]) == ("move", card)
    assert [ada.say(text)["read_as"] for text in ("1 I dig a tunnel", "hand", "ok")] == ["illegal", "question", "talk"]
    assert ada.refusal("POST", "/messages", {"text": "pass", "ask": ask["id"]}) == (409, "ask_closed")
    table.verified()


def test_names_and_words_stay_text_in_markdown(server):
    nasty = "<script>`[a](b)` {{ 7*7 }}"
    ada = server.table([{"name": nasty + "\x1b[2J"}, {"name": "Ben"}])[1]
    ada.ask()
    shown = [ada.say(f"1 I said {nasty} to it")["reply"], ada.get()["view"]["text"], ada.get("/story")]
    assert all(r"\<script\>\`\[a\](b)\` {{ 7\*7 }}" in text and "<script>" not in text for text in shown)
    assert ada.get()["seats"][0]["name"] == nasty


def test_a_deleted_table_is_gone_with_its_streams(server):
    table = server.table()
    table[1].ask()
    with table[1].stream() as events:
        next(events)
        table.host.ok("DELETE", "")
        list(events)
    assert table.host.refusal("GET") == (404, "no_such_table")
    assert table.id not in [each["id"] for each in server.get("/v1/tables")["tables"]]


def test_players_can_chat_in_the_lobby_and_out_of_turn_and_ask_how_the_table_stands(server):
    table = server.table([{"name": "Ada"}, {"open": True}], care={"lines": ["spiders"]}, deadline_seconds=600)
    ada = table[1]
    assert ada.say("is it just me so far?")["read_as"] == "talk"
    ben = server.claim(table.made["invitation"]["code"], name="Ben")
    ada.move()
    assert ada.say("brb getting tea")["read_as"] == "talk"
    assert [event["data"]["text"] for event in ben.events("talk")] == ["is it just me so far?", "brb getting tea"]
    for question in ("whos turn is it", "can we pause please", "what are our lines and veils?", "how long do I have?"):
        heard = ada.say(question)
        assert all(word in heard["reply"] for word in ("Waiting for Ben", "10 minutes", "spiders"))
        assert not heard["events"]
    assert "10 minutes" in ben.get()["view"]["text"]
