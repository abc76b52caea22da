import json
import os
import re
import shlex
import signal

import pytest

from gm.testing import StubReply, StubServer
from gm.testing.stub_server import valid_answer
from tests.cli.command import (
    COMMAND,
    DEEDS,
    WHOLE_GAME,
    Forked,
    ends_shows_its_fallbacks_and_replays,
    last_record,
    table_id,
    tablekeeper,
)


def rolls(record):
    return [event["data"]["dice"] for event in record["events"] if event["type"] == "test"]


def test_a_whole_game_with_the_house_keeper():
    played = tablekeeper("play", "--seed", "whole", lines=WHOLE_GAME, command=COMMAND)
    assert "Your Keeper is the house Keeper.\nTo connect a model, start Ollama or pass --model NAME." in played.stdout
    assert "Its seed was whole." in played.stdout
    assert "\x1b" not in played.stdout
    assert ends_shows_its_fallbacks_and_replays(played)["calls"] == []


def test_the_end_of_input_saves_and_the_game_resumes_where_it_was():
    first = tablekeeper("play", "--seed", "s", lines=WHOLE_GAME[:9]).stdout
    saved = table_id(first)
    assert f"tablekeeper play --resume {saved}" in first
    assert [(t["id"], t["game"], t["status"]) for t in json.loads(tablekeeper("tables", "--json").stdout)] == [
        (saved, "dark-amulet", "playing")
    ]
    assert "The story so far" in tablekeeper("play", "--resume", f" {saved.upper()} ", lines=WHOLE_GAME[9:]).stdout
    resumed = last_record()
    tablekeeper("play", "--seed", "s", lines=WHOLE_GAME)
    assert resumed["events"] == last_record()["events"]


def test_the_way_to_resume_names_a_database_that_was_given_by_flag():
    said = tablekeeper("play", "--db", "sqlite:///my games.db").stdout.partition("To carry on: ")[2]
    assert "The story so far" in tablekeeper(*shlex.split(said)[1:]).stdout


def test_talk_is_no_reroll_and_moves_nothing():
    tablekeeper("play", "--seed", "s", lines=DEEDS[:1])
    quiet = last_record()
    chatter = [
        "how do bonuses work?",
        "is it raining",
        "hint",
        "rules",
        "facts",
        "haha",
        "xqzjk",
        "9 we go",
        "hand",
        "help",
    ]
    tablekeeper("play", "--seed", "s", lines=[*chatter, DEEDS[0]])
    assert rolls(last_record()) == rolls(quiet) != []
    assert last_record()["moves"] == quiet["moves"]


def test_lines_as_windows_and_careless_pipes_send_them():
    lines = b"\xef\xbb\xbf  " + DEEDS[0].encode() + b" \r\n\r\n" + b"x" * 5_000_000 + b"\n\xff\xfe\x00\nQUIT\r\n"
    assert "over 2,000 characters" in tablekeeper("play", lines=lines, command=COMMAND).stdout
    assert [move["args"]["text"] for move in last_record()["moves"] if move["by"] == "person"] == [DEEDS[0][2:]]


def test_three_people_share_a_terminal():
    lines = [
        "cleo: 1 I jump over it",
        "Cleo: 2 I jump again",
        "Ada:",
        "pass",
        "add Cleo 2 and I cheer her across",
        "yes",
        "no",
    ]
    out = tablekeeper(
        "play", "-p", "Ada", "-p", "Ben", "-p", "Cleo", "-o", "Not-So-Simple=ON", "--seed", "s", lines=lines
    )
    moves = [(move["seat"], move["kind"]) for move in last_record()["moves"] if move["by"] == "person"]
    assert moves[:4] == [("p3", "play"), ("p1", "pass"), ("p2", "add"), ("p3", "welcome")]
    assert moves[4:] == [("p1", "let_stand"), ("p2", "let_stand"), ("p3", "let_stand")]
    assert "There is nothing for you to play now" in out.stdout


@pytest.mark.parametrize(
    "table", [["-p", "Ada=keeper", "--bots", "2"], ["--bots", "3", "--companions", "3", "-o", "permanent_keeper=no"]]
)
def test_the_keeper_can_stand_in_for_anyone(table):
    played = tablekeeper(
        "play",
        *table,
        "--seed",
        "stand in",
        "-o",
        "challenges",
        "-o",
        "not_so_simple",
        lines=["help", "hint", "auto"] * 200,
    )
    ends_shows_its_fallbacks_and_replays(played)


BAD_MODELS = {
    "prose": lambda body: "What a fine idea that is, brave traveller",
    "nothing": lambda body: "",
    "errors": lambda body: StubReply("Out of memory.", 500),
    "cut-off JSON": lambda body: '{"card": 1, "verdict": "sound", "scene": "A great wall of',
    "dropped streams": lambda body: (
        StubReply("The mist stirs. Then", drop=True) if body.get("stream") else valid_answer(body)
    ),
}


@pytest.mark.usefixtures("own_servers")
@pytest.mark.parametrize("fault", BAD_MODELS)
def test_a_whole_game_against_a_bad_model(fault):
    with StubServer(BAD_MODELS[fault]) as server:
        lines = ["where is the river?", *WHOLE_GAME]
        played = tablekeeper("play", "--model", "openai/stub", "--api-base", server.url, "--seed", "s", lines=lines)
    record = ends_shows_its_fallbacks_and_replays(played)
    assert len(record["calls"]) == len(server.requests) > 0
    assert all(
        move["by"] == "house" and move["fallback"]
        for move in record["moves"]
        if move["kind"] == "tell" and move["seat"] == "keeper"
    )


@pytest.mark.usefixtures("own_servers")
def test_a_running_ollama_is_found_and_plays_a_whole_game(monkeypatch):
    with StubServer(tags=[{"name": "stub:1b", "details": {"parameter_size": "1B"}}]) as server:
        monkeypatch.delenv("TABLEKEEPER_MODEL")
        monkeypatch.setenv("OLLAMA_HOST", server.url)
        played = tablekeeper("play", "--companions", "1", "--seed", "found", lines=["auto"] * 60, command=COMMAND)
    assert "Your Keeper is ollama_chat/stub:1b" in played.stdout
    assert "(The Keeper is judging the Solution...)" in played.stdout
    record = ends_shows_its_fallbacks_and_replays(played)
    assert not any(move["fallback"] for move in record["moves"])
    assert server.url not in json.dumps(record)


@pytest.mark.usefixtures("own_servers")
@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGKILL])
def test_an_interruption_during_narration_loses_nothing_and_rerolls_nothing(blow):
    def strikes_after_the_roll(body):
        if not body.get("stream"):
            return valid_answer(body)
        os.kill(game.process.pid, blow)
        return StubReply("Too late.", delay=60)

    with StubServer(strikes_after_the_roll) as server:
        game = Forked("play", "--model", "openai/stub", "--api-base", server.url, lines=DEEDS[:1])
        done = game.finished()
    shown = done.stdout
    assert "Too late." not in shown
    assert (done.returncode, "--resume" in shown, done.stderr) == (
        (0, True, "") if blow == signal.SIGINT else (-9, False, "")
    )
    (roll,) = [line for line in shown.splitlines() if line.startswith("* Rolled")]
    assert roll in tablekeeper("play", "--resume", "last").stdout
    record = last_record()
    assert (len(rolls(record)), [event["type"] for event in record["events"]].count("narration")) == (1, 1)


def test_lines_are_agreed_and_a_passage_is_struck_at_the_terminal():
    played = tablekeeper("play", "--seed", "s", "--line", "spiders", "--veil", "drowning", lines=["Strike that!"])
    assert "Left out of the story: spiders. Kept off the page: drowning." in played.stdout
    struck, retold = (event["data"]["text"] for event in last_record()["events"] if event["type"] == "problem")
    for shown in (tablekeeper("play", "--resume", "last"), tablekeeper("export", "last", "--story")):
        assert (struck[:40] in shown.stdout, retold[:40] in shown.stdout) == (False, True)


def test_the_terminal_explains_a_line_takes_another_in_play_and_refuses_a_question_that_crosses_one():
    lines = ["Are there any spiders here?", "line: no more wolves", "Is that a wolf?"]
    played = tablekeeper("play", "--seed", "s", "--line", "spiders", lines=lines).stdout
    assert "“spiders” is taken to mean: spiders, scorpions" in played and "wolves and werewolves" in played
    assert played.count("Please put it another way") == 2
    assert not [event for event in last_record()["events"] if event["type"] == "question"]


def test_a_campaign_at_the_terminal_remembers_its_last_game_and_its_lines():
    first = tablekeeper("play", "--campaign", "Thursdays", "--seed", "one", "--line", "spiders", lines=["auto"] * 60)
    curse = re.search(r"The Living Curse: (.+) ==", first.stdout)[1]
    second = tablekeeper("play", "--campaign", "thursdays", "--seed", "two").stdout
    assert "This is tale 2 of Thursdays." in second and "Left out of the story: spiders." in second
    assert curse.removeprefix("The ") in second.partition("Previously")[2].partition("== Game 2")[0]
    assert "Previously" not in tablekeeper("play", "--campaign", "Fridays").stdout
    assert len(json.loads(tablekeeper("export", "Thursdays").stdout)["tables"]) == 2
