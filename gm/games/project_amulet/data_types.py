"""The data of each event of Project: Amulet, and of its result."""

from typing import Required

from typing_extensions import TypedDict

from gm.kit import By, DataTypes, Fields
from rules.project_amulet.view import View


class Score(TypedDict):
    seat: str
    hero: str
    gold: int


class Lair(TypedDict):
    foe: str
    health: int
    castle: str


class SeenExit(TypedDict):
    side: str
    kind: str


class Struck(TypedDict):
    foe: str
    left: int


class ActionPart(TypedDict, total=False):
    """One thing that happened in a hero's turn. Which of the rest it has depends on its `part`."""

    part: Required[str]
    side: str
    room: str
    new: bool
    look: str
    known: bool
    was: str
    luck: int | None
    find: str
    health: int
    gain: int
    against: str
    own: list[int]
    theirs: list[int]
    lost_by: int
    foe: str
    sides: int
    damage: int
    left: int
    passing: bool
    through: bool
    act: str
    by: str
    how: str
    dice: list[int]
    armor: int
    grip: int
    struck: list[Struck]
    wraith: bool
    free: bool
    among: str
    found: bool
    rolled: int
    gold: int
    ruse: str
    won: str


_RESULT: Fields = {"ending": str, "depth": int, "rounds": int, "gold": int, "scores": list[Score]}
_EVENTS: dict[str, Fields] = {
    "action": {"seat": str, "hero": str, "round": int, "parts": list[ActionPart]},
    "amulet": {"seat": str, "hero": str},
    "bred": {"foe": str, "gain": int, "health": int, "through": bool},
    "carried": {"seat": str, "hero": str, "health": int},
    "chosen": {"seat": str, "hero": str},
    "countdown": {"round": int},
    "destroyed": {"seat": str, "hero": str, "foe": str, "gold": int},
    "drifted": {"side": str, "room": str},
    "fell": {"seat": str, "hero": str, "health": int, "lives": int},
    "first_in": {"seat": str, "hero": str, "gain": int, "health": int, "gold": int},
    "fled": {"foe": str, "gold": int},
    "idea": {"seat": str, "hero": str, "text": str, "by": By},
    "passing": {"seat": str, "hero": str, "attack": str},
    "regrew": {"foe": str, "gain": int, "health": int},
    "roused": {"foe": str},
    "ruse_allowed": {"hero": str, "ruse": str, "foe": str, "text": str, "bonus": int, "gain": str, "by": By},
    "ruse_refused": {"hero": str, "ruse": str, "foe": str, "text": str, "by": By},
    "freed": {"seat": str, "hero": str},
    "hunts": {"foe": str, "seat": str, "hero": str, "by": By},
    "level": {"depth": int, "stratum": str, "treasure": bool},
    "life": {"lives": int},
    "narration": {"beat": str, "text": str, "by": By},
    "ordered": {"seat": str, "hero": str, "orders": list[str], "half": bool},
    "posted": {"seat": str, "hero": str, "post": str},
    "room": {
        "card": str,
        "foes": list[Lair],
        "beyond": list[Lair],
        "looks": list[str],
        "exits": list[SeenExit],
        "stair": bool,
        "teleporter": bool,
    },
    "stair_luck": {"found": int, "sides": int, "roll": int},
    "tally": _RESULT,
    "thrown_out": {},
    "welcome": {"levels": int | None, "lives": int},
}

DATA_TYPES = DataTypes(View, _RESULT, _EVENTS)
