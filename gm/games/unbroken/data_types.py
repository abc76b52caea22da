"""The data of each event of Unbroken, and of its result."""

from typing import NotRequired

from gm.kit import By, DataTypes, Dice, Fields
from rules.unbroken.view import View

# What a card, a blow or hunger did, and how things then stood.
_CHANGES: Fields = {
    **dict.fromkeys(("lost", "gained", "broke_down"), NotRequired[dict[str, int]]),
    **dict.fromkeys(("small", "time", "short", "health", "armour", "healed", "mended"), NotRequired[int]),
    **dict.fromkeys(("wounds", "breaks", "stun", "uses", "rounds", "trap_wounds", "trap_breaks"), NotRequired[int]),
    **dict.fromkeys(("condition", "lengthened", "pending"), NotRequired[str]),
    "cured": NotRequired[list[str]],
    "commit": NotRequired[bool],
}


_RESULT: Fields = {
    "ending": str,
    "won": bool,
    "level": int,
    "character": str,
    "difficulty": str,
    "score": int | None,
    "rank": str | None,
    "rounds": int,
}
_EVENTS: dict[str, Fields] = {
    "ambush": {"monster": str, "foiled": bool},
    "ate": {**_CHANGES, "eaten": int, "needed": int, "fed": int, "hunger": int},
    "bled": {**_CHANGES, "cause": str},
    "blow": {**_CHANGES, "ignored": bool},
    "character": {"character": str},
    "confronted": {"ambushed": bool},
    "deal": {**_CHANGES, "verb": str, "subject": str, "name": str, "paid": dict[str, int]},
    "drawn": {"cards": list[str], "committed": bool},
    "fallen": {"ending": str},
    "learned": {"skill": str},
    "level": {"level": int, "time": int, "uses": int, "food": int, "conditions": list[str]},
    "monster": {"monster": str, "face": int, "health": int, "armour": int, "before": str, "text": str},
    "narration": {"beat": str, "monster": NotRequired[str], "text": str},
    "premise": {"text": str, "difficulty": str},
    "recovered": {"condition": str},
    "reward": {**_CHANGES, "monster": str},
    "roll": {"monster": str, "dice": Dice, "rolled": int, "modifier": int, "face": int, "again": NotRequired[bool]},
    "said": {"text": str, "by": By},
    "speech": {"beat": str, "monster": str, "text": str, "by": By},
    "story": {"text": str},
    "stunned": {"monster": str},
    "tally": {**_RESULT, "held": dict[str, int]},
    "unpaid": {**_CHANGES, "card": str},
    "weakness": {"monster": str},
}

DATA_TYPES = DataTypes(View, _RESULT, _EVENTS)
