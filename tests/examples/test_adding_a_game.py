"""Follows docs/adding-a-game.md in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "new-game"
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")


def test_the_page_shows_every_file_of_the_example_as_it_is():
    shown = dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".yaml", ".j2") and path.stem != "__init__"]
    assert shown == {path.relative_to(EXAMPLE).as_posix(): path.read_text(encoding="utf-8") for path in files}


def test_the_files_that_it_points_to_exist():
    further = re.findall(r"`(\S+\.py)` \|$", PAGE, re.MULTILINE)
    assert further
    assert [path for path in further if not (ROOT / path).is_file()] == []


def test_copied_in_and_registered_it_conforms_and_is_played_at_a_terminal(tmp_path):
    copy = tmp_path / "checkout"
    for package in ("api", "content", "gm", "prompts", "rules"):
        shutil.copytree(ROOT / package, copy / package)
    shutil.copytree(EXAMPLE, copy, dirs_exist_ok=True)
    shutil.copy(ROOT / "tests" / "conformance.py", copy / "tests")
    shutil.copy(Path(__file__).with_name("low_tide_at_a_terminal.py"), copy / "tests" / "low_tide" / "test_played.py")
    registration, games = (
        re.search(r'^    "low-tide": .*\n', PAGE, re.MULTILINE)[0],
        copy / "gm" / "catalog" / "games.py",
    )
    games.write_text(games.read_text().replace("_MODULES = {\n", "_MODULES = {\n" + registration))

    environment = os.environ | {"PYTHONPATH": str(copy), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "--basetemp", tmp_path / "runs", "tests/low_tide"]
    run = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
