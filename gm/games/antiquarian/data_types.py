"""The data of each event of Antiquarian Adventures, and of its result."""

from typing import NotRequired

from typing_extensions import TypedDict

from gm.kit import By, DataTypes, Dice, Fields
from rules.antiquarian.dice import Band
from rules.antiquarian.pack import Danger, Locale
from rules.antiquarian.stats import Group, Stat
from rules.antiquarian.view import View

# Where each of its dice came from, and how many that gave.
Pool = list[tuple[str, int]]


class ClockMoved(TypedDict):
    side: str
    steps: int
    held: int
    clock: int
    of: int


class Someone(TypedDict):
    seat: str
    # Only a companion's is given.
    name: NotRequired[str]


class Bargain(TypedDict):
    text: str
    price: str


_RESULT: Fields = {
    "ending": str,
    "winners": list[str],
    "traitors": list[str],
    "deaths": int,
    "city_destroyed": bool,
    "peril_destroyed": bool,
    "rolls": int,
    "resistance_rolls": int,
}
_EVENTS: dict[str, Fields] = {
    "answered_call": {"helper": str | None},
    "arrival": {"name": str, "locale": Locale, "text": str},
    "backstory": {"seat": str, "text": str, "by": By},
    "called": {"seat": str},
    "captured": {"seat": str},
    "character": {
        "seat": str,
        "card": str,
        "name": str,
        "role": str,
        "personality": str,
        "stats": dict[Stat, int],
        "research": str | None,
    },
    "city_falling": {"deadly": bool},
    "clocks": {"why": str, "moved": list[ClockMoved]},
    "companion": {"name": str, "text": str},
    "complication": {"card": str, "by": By},
    "composure": {
        "seat": str,
        "why": str,
        "cost": int,
        "left": int,
        "other": NotRequired[Someone],
        "name": NotRequired[str],
    },
    "deal_answered": {"seat": str, "side": str, "deal": str, "agreed": bool, "by": By},
    "deal_offered": {"seat": str, "side": str, "deal": str, "key": str | None},
    "deed": {"seat": str, "text": str, "by": By},
    "deeper": {"left": int},
    "died": {"seat": str, "name": str, "role": str, "personality": str},
    "edge": {"change": int, "edge": int},
    "ending": {"ending": str, "prize": str},
    "escaped": {"done": int, "of": int},
    "faction": {"side": str, "name": str, "goal": str, "text": str, "again": NotRequired[bool]},
    "foretold": {"seat": str, "name": str},
    "fortune": {"dice": Dice, "failed": bool},
    "healed": {"seat": str, "injury": str},
    "equipped": {"seat": str},
    "invented": {"seat": str, "what": str, "name": str, "text": str, "by": By},
    "invention_kept": {"what": str, "name": str},
    "lost_heart": {"seat": str},
    "refuge": {"place": str},
    "stayed": {"seat": str},
    "injured": {"seat": str, "injury": str, "impedes": list[str]},
    "investigation": {"clock": int, "of": int, "change": int},
    "key": {"name": str, "change": str},
    "leading_question": {"seat": str, "text": str, "by": By},
    "leaving": {"escapes": int},
    "narration": {"beat": str, "text": str, "by": By},
    "no_worse": {"seat": str, "injury": str},
    "offer": {
        "seat": str,
        "aim": str,
        "side": str | None,
        "title": str,
        "goal": str | None,
        "pool": Pool,
        "risk": Danger,
        "stakes": str,
        "bargain": Bargain | None,
    },
    "old_friend": {"seat": str, "name": str},
    "passed": {"seat": str},
    "plan_learned": {"text": str},
    "prize": {"name": str, "text": str, "by": By},
    "prize_moved": {"to": str, "was": str, "name": str},
    "rattled": {"seat": str, "role": str},
    "recovered": {"seat": str, "composure": int},
    "recovering": {"seat": str, "role": str},
    "reeling": {},
    "rejoined": {"seat": str},
    "resistance": {"seat": str, "group": Group, "pool": int, "dice": Dice, "cost": int, "affordable": bool},
    "resisted": {"seat": str, "kind": str},
    "resource": {"side": str, "name": str, "status": str, "left": int},
    "resumed_scene": {"title": str},
    "rethought": {"seat": str},
    "retired": {"seat": str},
    "revealed": {"place": str, "locale": Locale},
    "rivals_moved": {"locale": Locale, "ahead": int},
    "roll": {"seat": str, "aim": str, "pool": Pool, "dice": Dice, "band": Band},
    "ruling": {"verdict": str, "to": NotRequired[str], "by": By, "aim": NotRequired[str]},
    "scene": {"kind": str, "title": str, "goal": str, "text": str, "again": bool, "by": By},
    "scheme": {"side": str, "move": str, "leader": str, "by": By},
    "speech": {"side": str, "leader": str, "text": str, "by": By},
    "spoke": {"seat": str, "to": str, "text": str, "by": By},
    "stalled": {"side": str, "steps": int},
    "start": {"dice": Dice, "locale": Locale},
    "story": {"text": str},
    "tally": _RESULT,
    "threat": {"seat": str, "kind": str, "what": str, "resist": str, "name": NotRequired[str]},
    "traitor": {"seat": str, "name": NotRequired[str]},
    "trap": {"seat": str, "name": str},
    "trap_avoided": {"name": str},
    "trap_found": {"name": str},
    "orders_left": {"seat": str, "resist": str, "help": str, "intents": list[str]},
    "turncoat": {"dice": Dice, "failed": bool, "seat": str, "name": str},
    "turned_back": {"seat": str},
    "wavering": {"seat": str, "name": NotRequired[str]},
}

DATA_TYPES = DataTypes(View, _RESULT, _EVENTS)
