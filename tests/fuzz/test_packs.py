"""Whatever is done to a pack's files, it loads and can be played, or each problem is named with its file."""

import re
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gm.base.errors import TablekeeperError
from gm.catalog.founding import Player, new_table
from gm.catalog.games import all_kits
from gm.catalog.packs import load_pack
from gm.tools.packs.starting import STARTERS
from gm.tools.simulation import play_software
from tests.packs.folders import write

# fmt: off
SCRAPS = st.sampled_from([
    "", "[]", "{}", "[[a]]", "{a: b}", "{1: x}", "- ", ": ", "? ", "&a ", "*a", "<<: ", "!x ", "|", '"', "'", ",", ";",
    "\t", "\n", "\n  ", "\r", "---\n", "\0", "\ufeff", "\u2028", '"\\ud800"', "{way}", "{a:b}", "id", "text", ".1",
    ".0.", "0", "-1", "9" * 30, "٣", "no", "Ł", "x" * 500, "replace: [", "remove: [", "extends: nothing",
])
# fmt: on
EDITS = st.lists(
    st.tuples(st.integers(0, 999), st.integers(0, 999), st.sampled_from([0, 1, 2, 9]), SCRAPS), min_size=1, max_size=4
)


def edited(text, at, dropped, scrap):
    """Whole words and marks are changed, since that reaches further than changing letters."""
    pieces = re.findall(r"\w+|\W", text)
    at %= len(pieces) + 1
    return "".join([*pieces[:at], scrap, *pieces[at + dropped :]])


@pytest.mark.parametrize("game", [kit.rules.id for kit in all_kits()])
def test_an_edited_pack_is_played_or_refused_by_file(game):
    starter = {path.name: path.read_text(encoding="utf-8") for path in sorted((STARTERS / game).glob("*.*"))}
    starter = {name: re.sub(r"(?m)^ *#.*\n", "", text) for name, text in starter.items()}
    starter |= {"pack.yaml": f"game: {game}\nreplace: []\nremove: []\n"}
    if game == "dark-amulet":
        starter["defaults.yaml"] = "problems: {kind: [being, barrier], setbacks: [No.]}"

    @settings(max_examples=settings().max_examples // 10, suppress_health_check=list(HealthCheck))
    @given(EDITS)
    def check(edits):
        files = dict(starter)
        for which, *edit in edits:
            name = list(files)[which % len(files)]
            files[name] = edited(files[name], *edit)
        shutil.rmtree("mine", ignore_errors=True)
        try:
            pack = load_pack(write(files), {})
        except TablekeeperError as error:
            _heading, *lines = str(error).splitlines()
            assert re.match(r"[\w.' ]+\.(yaml|csv)\b", lines[0])
            assert lines[-1].startswith("    "), "each ends with a fix"
        else:
            table = new_table(game, [Player(played_by="bot")], seed="fuzz", pack=pack.pinned)
            play_software(table, 5)
            assert table.position.step == 5

    check()
