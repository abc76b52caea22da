"""`pack new`, `pack check` and `--pack`, run in this process."""

import json
import shutil
import sys
from io import StringIO
from pathlib import Path

import pytest

from api.cli.main import main
from gm.games import all_kits


@pytest.fixture
def run(monkeypatch, capsys):
    def command(*arguments, lines="", status=0):
        monkeypatch.setattr(sys, "argv", ["tablekeeper", *arguments])
        monkeypatch.setattr(sys, "stdin", StringIO(lines))
        with pytest.raises(SystemExit) as exited:
            main()
        said = capsys.readouterr()
        assert exited.value.code == status, said
        return said.err if status else said.out

    return command


def rewrite(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("kit", all_kits(), ids=lambda kit: kit.rules.id)
def test_a_new_pack_passes_its_check(kit, run):
    run("pack", "new", kit.rules.id, "my packs/one")
    said = run("pack", "check", "my packs/one")
    assert f"This pack for {kit.rules.id} has no problems" in said
    assert ("┌" in said) == bool(kit.maps)


def test_a_check_names_each_problem_and_its_file(run):
    run("pack", "new", "dark-rituals", "mine")
    rewrite("mine/maps.yaml", "B1-B2, D2-D3", "B1-B3")
    rewrite("mine/characters.yaml", "spell: hoarfrost", "spell: sleet")
    _heading, *problems = run("pack", "check", "mine", status=2).splitlines()
    assert [line.split(":")[0].strip() for line in problems] == ["characters.yaml", "maps.yaml"]
    rewrite("mine/cards.yaml", "{do: hasten}", "{do: hurry}")
    assert "cards.yaml: spells.goad.effects.0.do: " in run("pack", "check", "mine", status=2)
    Path("mine/story.yaml").unlink()
    Path("mine/cards.yaml").write_text("spells: [")
    said = run("pack", "check", "mine", status=2)
    assert "cards.yaml, line" in said and "story.yaml: No such file" in said


def test_a_problem_that_names_only_a_card_is_traced_to_its_file(run):
    run("pack", "new", "dark-amulet", "mine")
    rewrite("mine/solutions.yaml", "number: 20", "number: 21")
    assert "solutions.yaml: " in run("pack", "check", "mine", status=2)


def test_a_wrong_folder_is_refused_and_nothing_is_overwritten(run):
    run("pack", "new", "dark-rituals", "mine")
    Path("empty").mkdir()
    assert "not empty" in run("pack", "new", "dark-amulet", "mine", status=2)
    assert "Cannot write" in run("pack", "new", "dark-amulet", "mine/maps.yaml", status=2)
    assert "no folder" in run("pack", "check", "nowhere", status=2)
    assert "none of the files" in run("pack", "check", "empty", status=2)
    assert "a pack for dark-rituals" in run("play", "dark-amulet", "--pack", "mine", status=2)
    assert "keeps its own" in run("play", "--resume", "last", "--pack", "mine", status=2)


def test_simulate_plays_the_pack(run):
    run("pack", "new", "dark-rituals", "mine")
    rewrite("mine/encounters.yaml", "id: harrowmere", "id: my-village")
    arguments = ("simulate", "dark-rituals", "--games", "1", "-o", "encounter=my-village", "-o", "strength=novice")
    assert json.loads(run(*arguments, "--pack", "mine", "--json", "--seed", "s"))["finished"] == 1
    assert "must be one of" in run(*arguments, status=2)


def test_a_saved_game_outlives_its_pack_folder(run):
    run("pack", "new", "dark-rituals", "mine")
    rewrite("mine/maps.yaml", "Gibbet Fen", "Puddle End")
    assert "Puddle End, round 1" in run("play", "--pack", "mine", "--seed", "s", lines="1\n1\n")
    rewrite("mine/maps.yaml", "Puddle End", "Elsewhere")
    assert "Puddle End, round 1" in run("play", "--resume", "last")
    shutil.rmtree("mine")
    assert "Pekka moves to A2" in run("play", "--resume", "last", lines="pekka to a2\n")
    Path("record.json").write_text(run("export", "last"), encoding="utf-8")
    assert "Pekka moves to A2" in run("replay", "record.json")
