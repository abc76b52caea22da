import subprocess
import sys
from pathlib import Path

import pytest

from gm.testing import StubServer
from tests.cli.command import tablekeeper

CHECKOUT = Path(__file__).parents[2]


def wheel():
    subprocess.run([sys.executable, "-m", "build", "--outdir", "dist", CHECKOUT], check=True, capture_output=True)
    return next(Path("dist").glob("*.whl"))


@pytest.mark.install
@pytest.mark.usefixtures("own_servers")
@pytest.mark.parametrize("source", [wheel, lambda: f"git+{CHECKOUT.as_uri()}"], ids=["wheel", "git"])
def test_it_plays_when_installed_elsewhere(source, tmp_path):
    environment = tmp_path / "environment"
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    subprocess.run([environment / "bin" / "pip", "install", "--quiet", "--no-compile", source()], check=True)
    with StubServer() as server:
        model = ("--model", "openai/stub", "--api-base", server.url)
        played = tablekeeper("play", *model, lines=["auto"] * 200, command=environment / "bin" / "tablekeeper")
    assert "The game is over." in played.stdout
    assert "stepped in" not in played.stdout
