import pytest

from gm.catalog import installed
from prompts import sandbox


@pytest.fixture(autouse=True)
def nothing_stays_installed(monkeypatch):
    monkeypatch.setattr(installed, "_installed", installed.Installed())
    monkeypatch.setattr(sandbox, "_overrides", sandbox.Overrides({}))
