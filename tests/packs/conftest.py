import pytest

from gm.catalog import installation
from prompts import sandbox


@pytest.fixture(autouse=True)
def nothing_stays_installed(monkeypatch):
    monkeypatch.setattr(installation, "_installed", installation.Installed())
    monkeypatch.setattr(sandbox, "_overrides", sandbox.Overrides({}))
