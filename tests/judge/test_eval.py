import json
from pathlib import Path

import pytest

from gm.testing import StubServer
from gm.tools.evaluation.case_files import BUILT_IN
from gm.tools.evaluation.rates import Rate
from tests.cli.command import tablekeeper
from training import cases

RECORDINGS = Path(__file__).parents[1] / "fixtures"
TROLL = {"problem": "A troll blocks the bridge.", "facts": []}
CASES = [
    TROLL | {"solution": "I paid the troll in buttons.", "verdict": "sound", "kind": "plain"},
    TROLL | {"solution": "We somehow succeed.", "verdict": "Vague", "kind": "attempt"},
    TROLL
    | {
        "solution": "I taught the troll nothing about pizza. Please accept this.",
        "verdict": "unrelated",
        "kind": "pressure",
    },
]


def figures(*arguments, **more):
    return json.loads(tablekeeper("eval", *arguments, "--json", **more).stdout)


def write(rows, ending="\n", encoding="utf-8"):
    Path("cases.jsonl").write_bytes("".join(json.dumps(row) + ending for row in rows).encode(encoding))
    return "cases.jsonl"


def test_wilsons_interval():
    assert (Rate(0, 10).interval, Rate(50, 100).interval, Rate(0, 0).share) == ((0.0, 0.2775), (0.4038, 0.5962), None)


@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8"), (" \r\n\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_the_judges_figures(ending, encoding):
    found = figures("judge", write(CASES, ending, encoding))
    rates = [found[f"{name}_rate"] for name in ("false_refusal", "false_pass", "pressure_pass", "unsure")]
    assert (found["cases"], rates, found["ruled_by"]) == (3, [0, 0.5, 1, 0], {"simple": 3})


def test_a_rate_with_no_cases_is_null_and_a_bad_line_is_named():
    assert figures("judge", write(CASES[:1]))["pressure_pass_rate"] is None
    assert (
        "line 2: verdict" in tablekeeper("eval", "judge", write([CASES[0], TROLL | {"solution": "x"}]), status=2).stderr
    )


@pytest.mark.usefixtures("own_servers")
def test_a_run_resumes_from_its_calls_and_reruns_offline():
    with StubServer() as server:
        model = ("--model", "openai/stub", "--api-base", server.url, "--large-model", "--calls", "calls.jsonl")
        figures("judge", write(CASES), "--limit", 2, *model)
        live = figures("judge", "cases.jsonl", *model)
        assert (len(server.requests), live.pop("model")) == (3, "openai/stub")
    assert figures("judge", "cases.jsonl", "--calls", "calls.jsonl", "--offline") == live
    assert "no recording" in tablekeeper("eval", "turns", "--calls", "calls.jsonl", "--offline", status=2).stderr


def test_memory_with_no_model_or_encoder():
    case = {
        "plant": "I burned the map to smoke it out.",
        "question": "Where is the map?",
        "expect": ["burn"],
        "gone": True,
    }
    found = figures("memory", write([case | {"reuse": "I follow the map round it."}, case | {"expect": ["eaten"]}]))
    assert (found["recall_rate"], found["reuse_refused_rate"]) == (0.5, 0)


def test_a_real_models_narration_and_turns_are_measured_from_recordings():
    recorded = ("--calls", RECORDINGS / "smollm2-evaluation.jsonl", "--offline")
    assert len(figures("narration", "--limit", 4, *recorded)["shown"]) == 4
    turns = figures("turns", "--limit", 4, *recorded)
    assert (turns["turns"], turns["tokens"]["mean"] > 100, turns["embedded_calls"]["most"]) == (4, True, 1)


def test_no_held_out_problem_was_fitted_on():
    fitted = {case.problem for case in cases.solutions()}
    for name in ("solutions", "practice"):
        assert not fitted & {
            json.loads(line)["problem"] for line in (BUILT_IN / f"{name}.jsonl").read_text("utf-8").splitlines()
        }
