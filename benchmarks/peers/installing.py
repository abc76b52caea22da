"""Fetches each peer once, apart from the project's own dependencies."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

BOARDGAME_IO = "0.50.2"
OPEN_SPIEL = "2.0.2"

_FOLDER = Path(__file__).parents[2] / ".peers"


class NoPeer(Exception):
    """Its message says what to install."""


def boardgame_io() -> Path:
    """The folder for NODE_PATH."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        raise NoPeer("boardgame.io needs Node.js, with node and npm on your PATH")
    quietly = ["--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts"]
    wanted = f"boardgame.io@{BOARDGAME_IO}"
    return _installed(wanted, lambda folder: [npm, "install", "--prefix", folder, *quietly, wanted]) / "node_modules"


def open_spiel() -> Path:
    """The folder for PYTHONPATH. Its wheels are built for one version of Python each."""
    pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--only-binary", ":all:"]
    name = f"open_spiel-{OPEN_SPIEL}-{sys.implementation.cache_tag}"
    return _installed(name, lambda folder: [*pip, "--target", folder, f"open_spiel=={OPEN_SPIEL}"])


def _installed(name: str, command: Callable[[str], list[str]]) -> Path:
    folder = _FOLDER / name
    whole = folder / ".installed"
    if not whole.exists():
        print(f"Installing {name} in {_FOLDER.name}/, once.", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        done = subprocess.run(command(str(folder)), stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if done.returncode:
            raise NoPeer(f"{name} could not be installed:\n{done.stderr.strip()}")
        whole.touch()
    return folder
