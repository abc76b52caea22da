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
def test_it_plays_when_installed_elsewhere_from_a_wheel_and_from_git(tmp_path):
    pip, command = (tmp_path / "environment" / "bin" / name for name in ("pip", "tablekeeper"))
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "environment"], check=True)
    for source, game in ((wheel(), "dark-amulet"), (f"git+{CHECKOUT.as_uri()}", "antiquarian")):
        subprocess.run([pip, "install", "--quiet", "--no-compile", source], check=True)
        with StubServer() as server:
            model = ("--model", "openai/stub", "--api-base", server.url)
            played = tablekeeper("play", game, *model, "--seed", "1", lines=["auto"] * 400, command=command)
        assert "The game is over." in played.stdout
        assert "stepped in" not in played.stdout
        installed = {path.name for path in tmp_path.glob("environment/lib/*/site-packages/api/**/*")}
        assert {"introduction.md", "home.html", "table.js", "dark-amulet.css"} <= installed
        subprocess.run([pip, "uninstall", "--quiet", "--yes", "tablekeeper"], check=True)
