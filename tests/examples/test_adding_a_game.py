"""docs/adding-a-game.md shows the example as it is, and the example plays everywhere once it is installed."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gm.testing import StubReply, StubServer
from tests.cli.command import COMMAND, tablekeeper
from tests.rest.test_serve import serving
from tests.web.conftest import browser, visit  # noqa: F401

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "low-tide"
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
TOLD = "The sea strolls in as if it owned the place."


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site-packages")
    flags = ("--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target", folder)
    subprocess.run([sys.executable, "-m", "pip", "install", *flags, EXAMPLE], check=True)
    return folder


@pytest.fixture
def on_the_path(installed, own_servers):
    os.environ["PYTHONPATH"] = str(installed)


def test_the_page_shows_every_file_of_the_example_as_it_is():
    shown = dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".yaml", ".j2", ".toml")]
    assert shown == {path.relative_to(EXAMPLE).as_posix(): path.read_text(encoding="utf-8") for path in files}


def test_the_files_that_it_points_to_exist():
    further = re.findall(r"`(\S+\.py)` \|$", PAGE, re.MULTILINE)
    assert further
    assert [path for path in further if not (ROOT / path).is_file()] == []


def test_the_example_is_short_and_imports_only_the_documented_surface():
    source = "".join(path.read_text() for path in EXAMPLE.rglob("*.py"))
    assert source.count("\n") <= 250
    ours = re.findall(r"^from ((?:gm|rules|content|prompts|api)\S*) import", source, re.MULTILINE)
    assert set(ours) == {"gm.kit", "gm.testing", "rules", "rules.kernel"}


@pytest.mark.usefixtures("on_the_path")
def test_it_conforms():
    check = "from gm.testing import check_game; check_game('low-tide')"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.usefixtures("on_the_path")
def test_it_is_played_at_a_terminal_with_a_model_and_replays():
    with StubServer(lambda _request: StubReply(TOLD)) as server:
        model = ("--model", "openai/stub", "--api-base", server.url)
        lines = ["dig", "rules", "the first one", "run"]
        played = tablekeeper("play", "low-tide", "--seed", "a", *model, lines=lines, command=COMMAND).stdout
    assert "The richest sack wins." in played
    assert re.findall(r"You found (.*)\.", played) == ["the cook's pewter spoon", "a cheese still in its wax"]
    assert TOLD in played and "The sacks are worth: You 3, Old Maud" in played
    Path("record.json").write_text(tablekeeper("export", "last", command=COMMAND).stdout, encoding="utf-8")
    assert TOLD in tablekeeper("replay", "record.json", "--keeper", command=COMMAND).stdout


@pytest.mark.usefixtures("on_the_path")
def test_it_is_played_over_rest_and_on_the_web_page(visit):  # noqa: F811
    with serving() as client:
        table = client.table(2, game="low-tide")
        assert table[1].say("dig")["read_as"] == "move"
        assert table.play()["status"] == "over"
        assert table[1].events("found")[0] not in table[2].events()

        ada = visit(client.url)
        expect(ada.page.get_by_text("Low Tide").locator("visible=true").first).to_be_visible()
        ada.set_up("low-tide", "Ada", seed="a", friends=0)
        ada.press(re.compile("Dig"))
        expect(ada.page.locator("#told")).to_contain_text("You found")
        ada.press(re.compile("Run"))
        expect(ada.page.locator("#told")).to_contain_text("The sacks are worth: Ada")
        ada.page.goto("about:blank")
