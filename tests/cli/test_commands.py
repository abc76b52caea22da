import json
import os
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from api.cli.discord import run_bot
from gm.base.errors import TablekeeperError
from gm.settings import load_settings
from gm.testing import StubReply, StubServer, play_game
from tests.cli.command import COMMAND, DEEDS, last_record, table_id, tablekeeper


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "no game 'chess'"),
        (["play", "--bots", "12"], "1 to 12 players"),
        (["play", "--option", "challenges=maybe"], "must be true or false"),
        (["play", "--language", "../x"], "not a known language"),
        (["play", "--resume", "nope"], "no table 'nope'"),
        (["play", "--timeout", "0"], "timeout"),
        (["tables", "--db", "games.db"], "not a URL"),
        (["export", "last"], "no saved tables"),
        (["play", "chess", "--resume", "last"], "no game 'chess'"),
        (["tables", "--db", "sqlite:///~nobody-at-all/x.db"], "home directory"),
        (["replay", "missing.json"], "missing.json: it cannot be read"),
        (["import", "."], "cannot be read"),
        (["simulate", "dark-amulet", "--players", "1000000000"], "1 to 12 players"),
    ],
)
def test_a_usage_error_exits_2_and_names_the_cause(arguments, cause):
    assert cause in tablekeeper(*arguments, status=2).stderr


def test_the_version_is_printed():
    assert tablekeeper("--version").stdout == f"tablekeeper {version('tablekeeper')}\n"


def test_a_missing_extra_is_installed_beside_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "discord", None)
    monkeypatch.setattr(sys, "executable", "/my games/bin/python")
    with pytest.raises(TablekeeperError, match=r"Run: '/my games/bin/python' -m pip install discord\.py$"):
        run_bot(load_settings({}))


def test_simulate_is_repeatable():
    arguments = ("simulate", "The Dark Amulet", "--games", 3, "--players", 2, "--seed", "s", "--json")
    # Two interpreters, so that their sets are in different orders.
    first, second = (json.loads(tablekeeper(*arguments, command=command).stdout) for command in (None, COMMAND))
    assert (first["games"], first["finished"], first["moves"]) == (3, 3, second["moves"])
    assert first["seconds"] > 0


def test_a_game_moves_to_another_database_and_plays_on():
    saved = table_id(tablekeeper("play", lines=DEEDS[:2]).stdout)
    exported = tablekeeper("export", saved)
    assert "reveals the seed" in exported.stderr
    Path("game.json").write_text(exported.stdout, encoding="utf-16", newline="\r\n")
    os.environ["TABLEKEEPER_DB"] = "sqlite:///new folder/other.db"
    assert f"Imported as table {saved}" in tablekeeper("import", "game.json").stdout
    assert "already holds" in tablekeeper("import", "game.json").stdout
    assert last_record() == json.loads(exported.stdout)
    tablekeeper("play", "--resume", saved, lines=["auto"])
    assert saved not in tablekeeper("import", "game.json").stdout
    assert len(tablekeeper("tables").stdout.splitlines()) == 3


def test_replays_exit_codes():
    record = play_game("dark-amulet")
    test = next(event for event in record["events"] if event["type"] == "test")
    test["data"]["dice"]["faces"] = [21]
    Path("forged.json").write_text(json.dumps(record))
    assert f"Step {test['step']} differs" in tablekeeper("replay", "forged.json", status=1).stdout
    assert "does not verify" in tablekeeper("import", "forged.json", status=2).stderr
    Path("old.json").write_text(json.dumps(record | {"rules_version": 0}))
    assert "older rules" in tablekeeper("replay", "old.json", status=3).stdout


def test_the_story_is_markdown_in_which_players_text_stays_text():
    tablekeeper("play", "-p", "<b>`Ada`", lines=["1: I paint [a door](http://x) and <script> *through* it"])
    story = tablekeeper("export", "last", "--story").stdout
    assert story.startswith("# The Dark Amulet\n")
    assert r"\<b\>\`Ada\`" in story
    assert r"I paint \[a door\](http://x) and \<script\> \*through\* it" in story


@pytest.mark.usefixtures("own_servers")
def test_doctor_tries_the_model_and_says_how_to_fix_things():
    assert tablekeeper("doctor").stdout.count("ok  ") == 5
    with StubServer() as server:
        model = ("--model", "ollama_chat/stub:1b", "--api-base", server.url)
        assert "answered in" in tablekeeper(*model, "doctor").stdout
        server.reply = lambda body: StubReply("model 'stub:1b' not found", 404)
        Path("notes.db").write_text("These are my notes, and not a database. " * 20)
        report = tablekeeper("doctor", *model, "--db", "sqlite:///notes.db", status=1).stdout
    assert "ollama pull stub:1b" in report
    assert "file is not a database" in report


def test_a_flag_beats_the_environment_then_dotenv_then_the_file():
    Path("tablekeeper.toml").write_text('Model = "file"\napi-base = "file"\ntimeout = 1\ncost_budget = 1', "utf-8-sig")
    Path(".env").write_text(
        "TABLEKEEPER_TIMEOUT = 2\nTABLEKEEPER_API_BASE=dotenv\nOPENAI_API_KEY=k", "utf-8-sig", newline="\r\n"
    )
    os.environ["TABLEKEEPER_API_BASE"] = " environment "
    settings = load_settings({"model": "flag", "db": None})
    assert (settings.model, settings.api_base, settings.timeout, settings.cost_budget) == ("flag", "environment", 2, 1)
    assert os.environ["OPENAI_API_KEY"] == "k"


@pytest.mark.parametrize(("text", "cause"), [("modle = 'x'", "modle"), ("model = ", "not valid TOML")])
def test_a_bad_settings_file_is_named(text, cause):
    Path("tablekeeper.toml").write_text(text)
    with pytest.raises(TablekeeperError, match=cause):
        load_settings({})
