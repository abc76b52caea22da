import os
import subprocess
import sys
from pathlib import Path

import pytest

from gm.testing import StubServer
from tests.cli.command import tablekeeper

CHECKOUT = Path(__file__).parents[2]
# Found before the test is given a cache of its own.
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "uv")


def pip(python, verb, what):
    subprocess.run(["uv", "pip", verb, "--quiet", "--python", python, "--cache-dir", CACHE, what], check=True)


def wheel():
    subprocess.run(
        ["uv", "build", "--cache-dir", CACHE, "--out-dir", "dist", CHECKOUT], check=True, capture_output=True
    )
    return next(Path("dist").glob("*.whl"))


@pytest.mark.install
@pytest.mark.usefixtures("own_servers")
def test_it_plays_when_installed_elsewhere_from_a_wheel_and_from_git(tmp_path):
    python, command = (tmp_path / "environment" / "bin" / name for name in ("python", "tablekeeper"))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "environment"], check=True)
    for source, game in ((wheel(), "dark-amulet"), (f"git+{CHECKOUT.as_uri()}", "antiquarian")):
        pip(python, "install", source)
        with StubServer() as server:
            model = ("--model", "openai/stub", "--api-base", server.url)
            played = tablekeeper("play", game, *model, "--seed", "1", lines=["auto"] * 400, command=command)
        assert "The game is over." in played.stdout
        assert "stepped in" not in played.stdout
        installed = {path.name for path in tmp_path.glob("environment/lib/*/site-packages/api/**/*")}
        assert {"introduction.md", "home.html", "table.js", "dark-amulet.css"} <= installed
        pip(python, "uninstall", "tablekeeper")
