"""The data of each event of The Dark Amulet, and of its result."""

from typing import NotRequired

from typing_extensions import TypedDict

from gm.kit import By, DataTypes, Dice, Fields
from rules.dark_amulet.context import Modules
from rules.dark_amulet.state import Band, Fate
from rules.dark_amulet.view import View

Modifier = TypedDict("Modifier", {"for": str, "value": int})


class Test(Dice):
    sides: int
    modifiers: list[Modifier]
    total: int


_RESULT: Fields = {"fates": list[Fate], "winners": list[str]}
_EVENTS: dict[str, Fields] = {
    "addition": {"to": str, "seat": str, "face": str, "text": str, "as_character": bool, "by": By},
    "all_passed": {"last_call": bool},
    "appeal_heard": {"upheld": bool},
    "appealed": {"seat": str, "by": By},
    "arrival": {"stage": int, "of": int, "name": str, "text": str, "ally": str, "detail": str},
    "awards": {
        "seat": str,
        "solver": str,
        "fact": NotRequired[str | None],
        "ally": NotRequired[bool],
        "by": By,
        "own_character": NotRequired[bool],
        "challenge": NotRequired[str | None],
    },
    "challenge": {"text": str},
    "challenge_met": {"seat": str, "text": str, "held": int},
    "challenge_missed": {"text": str, "under_finale": int},
    "character": {"seat": str, "name": str, "text": str},
    "chosen": {"seat": str, "solvers": list[str], "called_back": bool, "waited_longest": bool, "by": By},
    "consent": {"seat": str, "welcomed": list[str], "refused": list[str], "by": By},
    "curse": {"name": str, "text": str},
    "curse_undone": {"name": str},
    "disputed": {"seat": str, "text": str, "by": By},
    "upheld": {"seat": str, "text": str, "by": By},
    "doubted": {"seat": str, "by": By},
    "drew": {"seat": str, "cards": list[str]},
    "epilogue": {},
    "explained": {"seat": str, "text": str, "by": By},
    "secret": {"text": str},
    "failed": {"passed": bool, "under_finale": int},
    "fate": {
        "seat": str,
        "card": str,
        "number": int,
        "modifiers": list[Modifier],
        "total": int,
        "text": str,
        "question": str,
        "moved_to": NotRequired[int],
    },
    "finale": {"text": str, "scene": str},
    "insisted": {"seat": str, "by": By},
    "laid_face_down": {"seat": str, "card": str},
    "last_word": {"seat": str, "text": str, "by": By},
    "modules": {"modules": Modules, "switched_on": list[str], "lone": bool},
    "narration": {"seat": str, "beat": str, "text": str, "by": By},
    "passed": {"seat": str, "by": By},
    "problem": {
        "seat": str,
        "number": int,
        "card": str,
        "category": str,
        "text": str,
        "discarded": list[str],
        "amended": NotRequired[bool],
        "by": By,
    },
    "prologue": {"text": str},
    "proposal": {"seat": str, "face": str, "text": str, "as_character": bool, "by": By},
    "reward": {"seat": str, "lifted": bool, "under_finale": int},
    "reworded": {"seat": str, "face": str, "text": str, "as_character": bool, "by": By},
    "ruling": {
        "seat": str,
        "solver": str,
        "verdict": str,
        "reason": str,
        "own_character": bool,
        "fact": str | None,
        "ally": bool,
        "challenge": str | None,
        "by": By,
    },
    "solved": {"solvers": list[str], "defeated": int, "of": int},
    "stroke": {"seat": str, "face": str, "text": str, "as_character": bool, "by": By},
    "test": {"seat": str, "dice": Test, "band": Band, "solution": str, "fact": str | None},
    "thread": {"kind": str, "name": str, "tale": int, "text": str},
    "turn": {"number": int, "of": int, "holder": str},
    "winners": {"seats": list[str], "times": int},
}

DATA_TYPES = DataTypes(View, _RESULT, _EVENTS)
