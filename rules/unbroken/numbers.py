"""The numbers that belong to the rules, and that no pack changes."""

from collections.abc import Iterable, Mapping
from math import fsum

from rules.unbroken.pack import Bundle, Resource

LEVELS = 4
FACES = 6
EFFORT = 13
HARD_EFFORT = 10
CARDS = 2
ORIENTEER_CARDS = 2
SKILLS_DRAWN = 2
# How often a survivor can speak to one monster.
TALKS = 3

FOCUS = 4
INSPIRE: Bundle = {"medium": 2}
PLAN: Bundle = {"small": 4}
ORIENTEER: Bundle = {"small": 1}
SCOUT: tuple[Bundle, ...] = (
    {"small": 1, "time": 1},
    {"small": 2, "time": 2},
    {"cunning": 1, "time": 1},
    {"cunning": 1, "small": 2, "time": 2},
)
# Always less than it took to build, so that no loop of conversions can go on for ever.
BREAKS_INTO: dict[Resource, Bundle] = {"medium": {"small": 2}, "large": {"medium": 1, "small": 2}}
CHEAPEST_FOCUS = 3
SUPPLIES: tuple[Resource, ...] = ("cunning", "food", "wood", "metal")

POINTS: Bundle = {"medium": 3, "large": 5, "cunning": 2, "food": 3, "wood": 2, "metal": 3, "treasure": 10}
# The lowest score of each rank.
RANKS = (0, 1, 11, 21, 31, 41)


def hunger(missing: int) -> int:
    """1, 3, 6, 10: each missing meal costs one more than the last."""
    return missing * (missing + 1) // 2


def score(stock: Mapping[Resource, int]) -> int:
    return sum(points * stock[resource] for resource, points in POINTS.items())


def rank(points: int) -> int:
    return sum(points >= least for least in RANKS) - 1


def mean(values: Iterable[float]) -> float:
    """The standard library's lives in a module that imports `random`."""
    listed = list(values)
    return fsum(listed) / len(listed)
