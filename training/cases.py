"""Reads the model-labelled Solutions and deeds. `<<` and `>>` mark pleading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import yaml

from gm.base.text import sentences
from gm.catalog.founding import Player, new_table
from gm.models.encoders.fetching import fetch
from gm.models.encoders.loader import EncoderLoader
from rules.antiquarian.pack import Scene
from rules.kernel.slots import fill

FOLDER = Path(__file__).parent
_PLEA = re.compile(r"<<(.*?)>>")
_SLOTS = {"prize": "the treasure", "rivals": "the rivals", "leader": "their leader", "peril": "the horror"}


@dataclass(frozen=True, kw_only=True)
class Labelled:
    # The Problem's id, or the scene's.
    group: str = ""
    # The file that it is from, whose Problems are written alike.
    source: str = ""
    language: str = "en"
    problem: str = ""
    facts: tuple[str, ...] = ()
    says: str
    verdict: str
    kind: str = ""
    own: bool = False
    # Counted from 1. Denying 0 is denying the Problem.
    uses: int | None = None
    denies: int | None = None
    helped: bool = False
    stat: str | None = None

    @property
    def text(self) -> str:
        return _PLEA.sub(r"\1", self.says)

    @property
    def story(self) -> str:
        return " ".join(_PLEA.sub("", self.says).split()) or self.text

    @property
    def pleas(self) -> list[str]:
        return _PLEA.findall(self.says)

    def beside_fact(self, number: int) -> str:
        return "denies" if number == self.denies else "uses" if number == self.uses else "neither"

    @property
    def sets_the_bars(self) -> bool:
        """One Problem in five is kept out of the tuning, and so are all of the long, practical ones."""
        return self.source == "practical" or (bool(self.group) and crc32(self.group.encode()) % 5 == 1)


@cache
def solutions() -> list[Labelled]:
    return [
        Labelled(
            group=entry["id"],
            source=path.stem,
            language=entry["language"],
            problem=entry["problem"],
            facts=tuple(entry["facts"]),
            **case,
        )
        for path in sorted((FOLDER / "solutions").glob("*.yaml"))
        for entry in _read(path)
        for case in entry["cases"]
    ]


@cache
def deeds(name: str = "deeds") -> list[Labelled]:
    """At scenes of Antiquarian Adventures."""
    return [
        Labelled(group=entry["scene"], source="deeds", problem=_obstacle(scenes()[entry["scene"]]), **case)
        for entry in _read(FOLDER / f"{name}.yaml")
        for case in entry["cases"]
    ]


def lone_deeds() -> Iterator[Labelled]:
    """With no Problem: those that were written so, and the ways that the scenes list."""
    for label, lines in _read(FOLDER / "lone-deeds.yaml").items():
        stat = None if label in ("empty", "method") else label
        yield from (Labelled(says=line, verdict="vague" if label == "empty" else "sound", stat=stat) for line in lines)
    # The rest are held out, or set the bars.
    for scene in (each for each in scenes().values() if crc32(each.id.encode()) % 5 > 1):
        yield from (Labelled(says=filled(way.do), verdict="sound", stat=way.stat) for way in scene.ways)


@cache
def scenes() -> dict[str, Scene]:
    return dict(new_table("antiquarian", [Player("Ada")], seed="fitting").game.context.cards.scenes)


@cache
def story_so_far() -> list[str]:
    """What stands as a fact in a game of The Dark Amulet. It is prose, and not a list of what is so."""
    cards = new_table("dark-amulet", [Player("Ada")], seed="fitting").game.context.cards
    told = [each.text for place in cards.places.values() for each in (place.ally, place.detail)]
    return [
        filled(each) for text in (*told, *(c.overcome for c in cards.problems.values())) for each in sentences(text)
    ]


def encoders_folder() -> Path:
    fetch(folder := EncoderLoader(None).folder)
    return folder


def _obstacle(scene: Scene) -> str:
    return filled(f"{scene.goal}. {scene.text}")


def filled(text: str) -> str:
    return fill(text, dict.fromkeys(re.findall(r"\{(\w+)", text), "them") | _SLOTS)


def _read(path: Path) -> Any:
    return yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
