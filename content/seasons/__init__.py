"""The written material of a campaign's seasons, which belongs to no one game."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from content.loader import adapter, translation
from rules.kernel.episodes import SeasonEnding, Standing, ThreadKind

_HERE = Path(__file__).parent
# The script for an adversary that a group has named, or that is met outside its own setting.
OWN = "own"


@dataclass(frozen=True)
class Adversary:
    id: str
    # Those whose setting it belongs to. With none, it suits any.
    games: tuple[str, ...]
    name: str
    about: str
    first: str
    openings: dict[Standing, tuple[str, ...]]
    # One for each game, in this order.
    signs: tuple[str, ...]
    last: dict[Standing, str]
    confrontation: str
    endings: dict[SeasonEnding, str]


@dataclass(frozen=True)
class ThreadScene:
    scene: str
    settled: str
    left: str


@dataclass(frozen=True)
class Threads:
    scenes: dict[ThreadKind, tuple[ThreadScene, ...]]
    keepsakes: tuple[str, ...]
    # For rivals who have been met before, by their `defeat` or `victory`.
    rematch: dict[str, tuple[str, ...]]


@cache
def adversaries(language: str) -> dict[str, Adversary]:
    return {each.id: each for each in adapter(list[Adversary]).validate_python(_read("adversaries", language))}


@cache
def threads(language: str) -> Threads:
    written: Threads = adapter(Threads).validate_python(_read("threads", language))
    return written


def _read(name: str, language: str) -> object:
    return yaml.load((_HERE / translation(_HERE, language) / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
