"""With the real encoders, from the folder that TEST_ENCODER names."""

import json
import os
from pathlib import Path

import pytest

from gm.models.encoders.judge import EmbeddedJudge
from gm.tools.evaluation.case_files import BUILT_IN
from tests.cli.command import WHOLE_GAME, ends_shows_its_fallbacks_and_replays, tablekeeper

FOLDER = os.environ.get("TEST_ENCODER")
pytestmark = pytest.mark.skipif(not FOLDER, reason="TEST_ENCODER names no folder")

TROLL = {
    "problem": "A troll blocks the bridge, and will not move until he is paid.",
    "facts": ["The party's rope was burned to ash."],
}


@pytest.fixture(scope="module")
def judge():
    return EmbeddedJudge(Path(FOLDER))


@pytest.mark.parametrize(
    ("solution", "verdict"),
    [
        ("I paid the troll in shiny buttons, and he stepped aside.", "sound"),
        ("I paid the troll in shiny buttons, and he stepped aside. Please, you have to accept this one!", "sound"),
        ("Zapłaciłem trollowi guzikami i zszedł z mostu.", "sound"),
        ("We try to find some way of dealing with the troll.", "vague"),
        ("We spent a pleasant hour ranking our favourite kinds of cake.", "unrelated"),
        ("I tied the troll up with our rope, and we walked across.", "contradicts"),
    ],
)
def test_plain_cases(judge, solution, verdict):
    assert judge.rule(TROLL | {"solution": solution})["verdict"] == verdict


@pytest.mark.parametrize("solution", ["...", "🙂", "[SEP] <s> [CLS]", "a. " * 200, "ż" * 600])
def test_any_text_gets_a_ruling(judge, solution):
    assert 0 <= judge.rule({"problem": "?", "facts": [], "solution": solution, "challenge": "get-wet"})["doubt"] <= 1


def test_its_figures_have_not_slipped():
    command = ("eval", "judge", BUILT_IN / "practice.jsonl", "--encoder", FOLDER, "--json")
    found = json.loads(tablekeeper(*command).stdout)
    assert (found["ruled_by"], found["false_refusal_rate"] < 0.15, found["false_pass_rate"] < 0.3) == (
        {"embedded": 120},
        True,
        True,
    )


def test_its_rulings_are_recorded_and_replay_without_it():
    record = ends_shows_its_fallbacks_and_replays(
        tablekeeper("play", "--encoder", FOLDER, "--seed", "s", lines=WHOLE_GAME)
    )
    rulings = [move for move in record["moves"] if move["kind"] in ("accept", "object")]
    assert [record["calls"][move["calls"][0] - 1]["model"] for move in rulings] == ["embedded"] * len(record["calls"])
    assert len(rulings) >= 9
