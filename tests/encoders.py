"""The real encoders, from the folder that TEST_ENCODER names, for tests of what is read by meaning."""

import os
from functools import cache

import pytest

from gm.models.available import AvailableModels
from gm.models.budget import Limits, UnsavedAccount
from gm.play.judge_chooser import JudgeChooser
from gm.settings import Settings

FOLDER = os.environ.get("TEST_ENCODER")
needs_encoders = pytest.mark.skipif(not FOLDER, reason="TEST_ENCODER names no folder")


@cache
def real_judges(judge="model"):
    return JudgeChooser(Settings(encoder=FOLDER, judge=judge, reader=judge))


def checked(model=None):
    """A caller whose prose the encoder reads."""
    judges = real_judges("model" if model else "embedded")
    return AvailableModels.of(model, Limits(first_backoff=0), judges).caller(UnsavedAccount())
