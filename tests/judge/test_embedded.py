"""With the real encoders, from the folder that TEST_ENCODER names."""

import json
import os
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from gm.models.encoders.judge import EmbeddedJudge
from gm.models.encoders.runtime import WIDTH, Entailment, Similarity, unit
from gm.tools.evaluation.case_files import BUILT_IN
from tests.cli.command import WHOLE_GAME, ends_shows_its_fallbacks_and_replays, tablekeeper

FIXTURES = Path(__file__).parents[1] / "fixtures"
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


def test_a_lullaby_does_not_open_a_door(judge):
    door = {"problem": "A tall oak door bars the passage. It is locked, and there is no key.", "facts": []}
    lullaby = door | {"solution": "I sang a lullaby until it fell asleep."}
    assert judge.rule(lullaby)["verdict"] != "sound"
    assert judge.rule(lullaby | {"explained": True})["verdict"] == "unrelated"


def test_a_shared_word_is_no_use_of_a_fact(judge):
    case = TROLL | {"facts": ["You come out at the front.", "You are given a bag of shiny buttons."]}
    key, buttons = (
        judge.rule(case | {"solution": f"I paid the troll with {fee}."}) for fee in ("my front door key", "the buttons")
    )
    assert (key["uses"], key["may_use"], buttons["uses"]) == (None, [], 1)


@pytest.mark.parametrize("solution", ["...", "🙂", "[SEP] <s> [CLS]", "a. " * 200, "ż" * 600])
def test_any_text_gets_a_ruling(judge, solution):
    assert 0 <= judge.rule({"problem": "?", "facts": [], "solution": solution, "challenge": "get-wet"})["doubt"] <= 1


def test_the_quantised_encoders_agree_with_the_reference_implementation():
    similarity, entailment = Similarity(Path(FOLDER)), Entailment(Path(FOLDER))
    for row in json.loads((FIXTURES / "encoders.json").read_text("utf-8")):
        assert similarity(row["text"]).whole @ unit(np.array(row["whole"])) > 0.98
        assert unit(entailment(row["premise"], row["text"])[:WIDTH]) @ unit(np.array(row["first"])) > 0.96


def test_competent_answers_to_other_problems_are_not_waved_through(judge):
    cases = map(json.loads, (FIXTURES / "misplaced-solutions.jsonl").read_text("utf-8").splitlines())
    passed = Counter(case["verdict"] for case in cases if judge.rule(case | {"facts": []})["verdict"] == "sound")
    assert (passed["sound"], passed["unrelated"] <= 1) == (8, True)


def test_its_figures_have_not_slipped():
    command = ("eval", "judge", BUILT_IN / "practice.jsonl", "--encoder", FOLDER, "--json")
    found = json.loads(tablekeeper(*command).stdout)
    assert (found["ruled_by"], found["false_refusal_rate"] < 0.15, found["false_pass_rate"] < 0.1) == (
        {"embedded": 120},
        True,
        True,
    )


def test_its_rulings_are_recorded_and_replay_without_it():
    record = ends_shows_its_fallbacks_and_replays(
        tablekeeper("play", "--encoder", FOLDER, "--seed", "s", lines=WHOLE_GAME)
    )
    rulings = [move for move in record["moves"] if move["kind"] in ("accept", "object")]
    assert [record["calls"][move["calls"][0] - 1]["model"] for move in rulings] == ["embedded"] * len(rulings)
    assert len(rulings) >= 9
