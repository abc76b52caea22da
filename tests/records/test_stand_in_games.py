"""A whole game of each of the five, with a capable model. When the Keeper's decisions change, play them again."""

import asyncio
import gzip
import re
from pathlib import Path

import pytest

from gm.records.record import parse_record
from gm.records.replay import verify
from tests.cli.command import tablekeeper
from tests.positions import GAMES

ROOT = Path(__file__).parents[2]


def recorded(game):
    return gzip.decompress((ROOT / f"tests/fixtures/stand-in/{game}.json.gz").read_bytes())


@pytest.mark.parametrize("game", GAMES)
def test_the_keeper_makes_every_move_again_from_the_models_answers(game):
    record = parse_record(recorded(game).decode(), game)
    replayed = asyncio.run(verify(record, rerun_keeper=True))
    # A summary, and the reading of a line that was no move, decide nothing.
    deciding = [call for call in record.calls if call.question not in ("shared/read", "shared/chapter")]
    assert replayed.table.over
    assert replayed.keeper_calls >= len(deciding)
    assert sum(event.data.get("by") == "model" and event.is_story for event in record.events) > 5


def test_the_readme_opens_with_a_turn_from_one():
    Path("game.json").write_bytes(recorded("dark-amulet"))
    story = " ".join(tablekeeper("replay", "game.json").stdout.split())
    excerpt = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    for passage in excerpt.split("\n\n"):
        quoted = re.sub(r"^> | \[\.\.\.\]$", "", " ".join(passage.split()))
        assert quoted in story
        story = story.partition(quoted)[2]
