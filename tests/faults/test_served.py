"""What must hold at a served table, tried on every game."""

import json
import re
from contextlib import closing

import pytest

from gm.catalog.games import kit_for
from gm.store.store import Store
from gm.testing import ScriptedModel
from gm.testing.fakes import invent
from rules.kernel.chance import seed_hash
from tests.chat.chatting import IMPERSONATE, Chat, foot, tables
from tests.cli.command import table_id, tablekeeper
from tests.databases import new_database, sql
from tests.positions import GAMES
from tests.rest.client import Table, example
from tests.rest.servers import in_a_thread
from tests.rest.test_secrets import OTHER_SEED, READS, SEED, change_what_is_hidden, copy

FOR_A_GROUP = [game for game in GAMES if kit_for(game).rules.max_players > 1]
SMALL_TALK = ["// lovely weather we're having", "// anyone want tea?", "Is it raining?", "haha", "What is that smell?"]
RULES_QUESTIONS = ["How do the dice work?", "How do I win?", "What happens if I fail?"]


@pytest.fixture(scope="module")
def hasty():
    """A model for which time is always passing."""
    return ScriptedModel(lambda request: invent(request.user, request.schema) if request.schema else "Hours pass.")


@pytest.fixture(scope="module")
def server(tmp_path_factory, hasty):
    with in_a_thread(f"sqlite:///{tmp_path_factory.mktemp('faults')}/tables.db", hasty, api_keys="key") as client:
        client.token = "key"
        yield client


def seated(server, game, players=1, **more):
    options = {"strength": "novice"} if game == "dark-rituals" else {}
    return server.table(min(players, kit_for(game).rules.max_players), game=game, options=options, **more)


def play(table, moves):
    """Returns once that many have been made, and a person is being waited for."""
    left = iter(range(moves))
    return table.play(lambda _state: next(left, None) is None)


def game_at(viewer):
    state = viewer.get()
    return state["view"], state["asks"], viewer.get("/facts")["ledger"]


def mechanics(viewer):
    return [(event["type"], event["data"]) for event in viewer.events() if event["tone"] in ("dice", "mechanic")]


@pytest.mark.parametrize("game", GAMES)
def test_talk_and_questions_move_no_clock_and_change_no_roll(server, game):
    quiet, chatty = seated(server, game), seated(server, game)
    play(chatty, 3)
    before = game_at(chatty[1])
    for line in (*SMALL_TALK, *RULES_QUESTIONS):
        assert chatty[1].say(line)["read_as"] != "move", line
    assert game_at(chatty[1]) == before
    play(chatty, 6)
    play(quiet, 9)
    assert mechanics(chatty[1]) == mechanics(quiet[1])
    with closing(Store(server.database)) as store:
        assert store.load(chatty.id).position.state.chance == store.load(quiet.id).position.state.chance


@pytest.mark.parametrize("game", GAMES)
def test_table_talk_reaches_no_prompt(server, hasty, game):
    table = seated(server, game)
    play(table, 3)
    table[1].say("// The password is xylophone.")
    del hasty.requests[:]
    play(table, 8)
    assert hasty.requests and "xylophone" not in repr(hasty.requests)


@pytest.mark.parametrize("game", GAMES)
def test_a_branch_keeps_nothing_of_the_future_and_leaves_the_original_alone(server, game):
    table = seated(server, game)
    play(table, 3)
    seq, then = table[1].get()["seq"], game_at(table[1])
    play(table, 4)
    table[1].post("/facts", {"name": "tin crown", "text": "We found a tin crown."})
    now = game_at(table[1]), table[1].events()

    branch = Table(server, table[1].post("/branches", {"seq": seq}))
    assert game_at(branch[1]) == then != now[0]
    play(branch, 2)
    assert "tin crown" not in f"{game_at(branch[1])} {branch[1].events()}"
    assert (game_at(table[1]), table[1].events()) == now


@pytest.mark.parametrize("game", GAMES)
def test_a_chat_sent_three_times_over_is_one_move(server, game):
    chat = Chat(server, game).begin()
    for _turn in range(3):
        first = chat.say(chat.ask([*chat.history, IMPERSONATE]))
    count = len(tables(server))
    assert [foot(chat.regenerate()) for _again in range(3)] == [foot(first)] * 3
    assert (len(tables(server)), sum(move["by"] == "person" for move in chat.record()["moves"])) == (count, 3)


@pytest.mark.parametrize("game", FOR_A_GROUP)
def test_play_goes_on_past_a_silent_player_who_then_takes_up_their_seat(server, game):
    table = seated(server, game, 3)
    away = max(table.seats)
    table.play(lambda state: away in state["waiting_for"])
    silent = table.seats.pop(away)
    table.host.patch(deadline_seconds=1)
    silent.event(lambda event: event["type"] == "stand_in")
    # With no deadline at all, stand-ins for everyone would race to the end.
    table.host.patch(deadline_seconds=3600)
    for seat in table.seats:
        table.host.patch(f"/seats/{seat}", stand_in=False)
    play(table, 6)
    silent.patch(f"/seats/{away}", stand_in=False)
    table.seats[away] = silent
    table.play(lambda state: away in state["waiting_for"])
    silent.move()
    played_by = [move["by"] for move in table.verified()["moves"] if move["seat"] == away]
    assert (played_by[0] != "person", "person" in played_by) == (True, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_name_is_text_in_every_games_markdown(server, game):
    name = "<b>`A`</b> {{ 7*7 }} [red] @everyone"
    table = server.table([{"name": name + "\x1b[2J"}, *[{"name": "Ben"}] * (game in FOR_A_GROUP)], game=game)
    play(table, 6)
    shown = [table[1].get()["view"]["text"], table[1].get("/story")]
    shown += [table[1].say(line)["reply"] for line in ("table", "sheet", "recap", "facts", "look", "ledger")]
    assert r"\<b\>\`A\`\</b\> {{ 7\*7 }} \[red\]" in "\n".join(shown)
    outside_maps = re.sub(r"(?s)```.*?```", "", "\n".join(shown))
    assert [markup for markup in ("<b>", "`A`", "[red]", "\x1b") if markup in outside_maps] == []


@pytest.mark.parametrize("game", [game for game in GAMES if game != "dark-amulet"])
def test_changing_all_that_is_hidden_changes_no_byte_in_the_other_games(tmp_path, game):
    def received(server):
        ada = server.at(table.id, table[1].token)
        sent = [ada.send("GET", path) for path in READS]
        lines = ("help", "look", "sheet", "hint", "recap", "facts", "ledger", "99", "What are they planning?")
        sent += [ada.send("POST", "/messages", {"text": line}) for line in lines]
        for ask in ada.get()["asks"]:
            sent.append(ada.send("POST", "/moves", example(ask, nonsense=1)))
        server.at(table.id, table.host.token).patch(status="abandoned")
        sent.append(ada.send("GET", "/events", headers={"Accept": "text/event-stream", "Last-Event-ID": "2"}))
        text = "\n".join(f"{each.status_code} {each.text}" for each in sent)
        return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "TIME", text.replace(seed_hash(OTHER_SEED), seed_hash(SEED)))

    with new_database("sqlite", tmp_path) as usual, new_database("sqlite", tmp_path) as changed:
        with in_a_thread(usual) as server:
            table = seated(server, game, 2, seed=SEED)
            play(table, 10)
            table.play(lambda state: "p1" in state["waiting_for"])
            copy(usual, changed)
            expected = received(server)
        change_what_is_hidden(changed, table.id, "p1")
        with in_a_thread(changed) as server:
            assert received(server) == expected
    assert SEED not in expected


def test_a_damaged_game_in_a_chat_is_named_and_no_new_one_starts(server):
    chat = Chat(server).begin()
    before = tables(server)
    this_one = f"WHERE id = '{before[-1]}'"
    sql(server.database, f"UPDATE tables SET snapshot = '!' || snapshot {this_one}")
    body = {"model": chat.game, "messages": [*chat.history, {"role": "user", "content": "auto"}]}
    assert f"Table {before[-1]} is damaged" in server.send("POST", "/v1/chat/completions", body).text

    sql(server.database, f"UPDATE tables SET snapshot = substr(snapshot, 2) {this_one}")
    assert ("🎲" in chat.say("auto"), tables(server)) == (True, before)


def test_a_damaged_game_at_the_terminal_is_named_and_no_new_one_starts(database):
    saved = table_id(tablekeeper("play", lines=["auto"]).stdout)
    sql(database, "UPDATE tables SET snapshot = '!' || snapshot")
    assert f"Table {saved} is damaged" in tablekeeper("play", "--resume", "last", lines=["auto"], status=2).stderr

    sql(database, "UPDATE tables SET snapshot = substr(snapshot, 2)")
    assert "The story so far" in tablekeeper("play", "--resume", "last").stdout
    assert len(json.loads(tablekeeper("tables", "--json").stdout)) == 1
