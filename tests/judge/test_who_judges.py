"""The trial, the setting, and play without the encoder."""

import asyncio
import json

import pytest

from gm.keeper.trial import JUDGING
from gm.models.budget import Limits, UnsavedAccount
from gm.models.encoders.sources import FILES, SOURCES
from gm.models.gateway import Gateway
from gm.play.judge_chooser import JudgeChooser
from gm.settings import Settings
from gm.testing import InventingModel, ModelError, ScriptedModel
from gm.tools.evaluation.case_files import SolutionCase, read_cases
from tests.cli.command import DEEDS, last_record, tablekeeper
from tests.dark_amulet.test_model_keeper import SOUND


@pytest.fixture
def damaged(tmp_path):
    for path in (tmp_path / "encoder" / source.folder / name for source in SOURCES for name in FILES):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("not a model")
    return str(tmp_path / "encoder")


def knows_the_answers(request):
    (case,) = (case for case in read_cases(JUDGING.cases, SolutionCase) if case.solution[:30] in request.user)
    return SOUND | {"verdict": case.verdict, "reason": "No."}


def judges(model, encoder, **settings):
    return asyncio.run(
        JudgeChooser(Settings(encoder=encoder, **settings)).model_judges(Gateway(model, Limits(first_backoff=0)))
    )


def test_a_model_that_passes_its_trial_judges_and_sits_it_once(damaged):
    model = ScriptedModel(knows_the_answers)
    assert (judges(model, damaged), judges(model, damaged), len(model.requests)) == (True, True, 12)


def test_a_model_that_accepts_everything_fails_early(damaged):
    model = InventingModel()
    assert (judges(model, damaged), len(model.requests)) == (False, 4)


def test_an_outage_settles_nothing(damaged):
    with pytest.raises(ModelError):
        judges(ScriptedModel(ModelError("timed_out")), damaged)
    assert judges(ScriptedModel(knows_the_answers), damaged)


def test_a_setting_overrides_the_trial_and_there_is_none_without_an_encoder(damaged):
    model = InventingModel()
    assert [judges(model, damaged, judge="Model"), judges(model, damaged, judge="embedded"), judges(model, "off")] == [
        True,
        False,
        True,
    ]
    assert not model.requests


@pytest.mark.parametrize("folder", ["missing", "encoder"])
def test_without_the_encoder_play_goes_on_and_says_so(damaged, folder, tmp_path):
    played = tablekeeper("play", "--encoder", folder, "--seed", "s", lines=DEEDS[:1])
    assert "The embedded judge is not ready, so simple checks ruled." in played.stdout
    assert "* Rolled" in played.stdout
    (tmp_path / "record.json").write_text(json.dumps(last_record()))
    tablekeeper("replay", "record.json", "--keeper")
    assert "Embedded judge: Unavailable" in tablekeeper("doctor", "--encoder", folder, status=1).stdout


def test_a_trial_is_paid_for_by_the_table_that_needed_it():
    account = UnsavedAccount()
    assert asyncio.run(JUDGING.result_for(Gateway(ScriptedModel(knows_the_answers), Limits()), account)).passed
    assert len(account.calls) == 12
