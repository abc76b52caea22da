"""Run by test_adding_a_game.py, in a copy of the project that has Low Tide in it."""

import io
import re
import sys
from pathlib import Path

import pytest

from api.cli.main import main
from gm.testing import ModelError, ScriptedModel

TOLD = "The sea strolls in as if it owned the place."
HOUSE_LINE = r"The sea closes over the wreck|From the dunes you watch"


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    def run(*arguments, lines=(), model=None):
        monkeypatch.setattr("api.terminal.start.find_model", lambda settings: model)
        monkeypatch.setattr(sys, "argv", ["tablekeeper", *arguments])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with pytest.raises(SystemExit) as ended:
            main()
        assert not ended.value.code
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    return run


@pytest.mark.parametrize(
    ("answer", "ending"),
    [(None, HOUSE_LINE), (TOLD, TOLD), (ModelError("timed_out"), f"(?s)house Keeper stepped in.*({HOUSE_LINE})")],
)
def test_a_game_is_played_to_its_end_and_replays(command, answer, ending):
    model = ScriptedModel(answer) if answer else None
    played = command("play", "low-tide", "--seed", "a", lines=["dig", "How do I win?", "I dig", "run"], model=model)
    assert "The richest sack wins." in played
    assert re.findall(r"You found (.*)\.", played) == ["the cook's pewter spoon", "a cheese still in its wax"]
    assert re.search(ending, played)
    assert "The sacks are worth: You 3, Old Maud" in played
    assert not model or "It caught nobody." in model.requests[0].user

    Path("record.json").write_text(command("export", "last"), encoding="utf-8")
    assert re.search(ending, command("replay", "record.json", "--keeper"))
