"""Pools of d6, read by their highest die."""

from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from rules.kernel.chance import Chance

Band = Literal["failure", "complication", "success", "style"]

RESISTANCE_COST: dict[Band, int] = {"style": 0, "success": 0, "complication": 1, "failure": 2}


class Rolled(NamedTuple):
    faces: list[int]
    band: Band


def band_of(faces: list[int], pool: int) -> Band:
    """With no dice, `faces` is two and the lower counts."""
    result = max(faces) if pool > 0 else min(faces)
    if result == 6:
        return "style" if pool > 0 and faces.count(6) > 1 else "success"
    return "complication" if result >= 4 else "failure"


def roll(chance: Chance, pool: int, purpose: str) -> Rolled:
    faces = chance.roll(pool if pool > 0 else 2, 6, purpose)
    return Rolled(faces, band_of(faces, pool))


@cache
def odds(pool: int) -> dict[Band, Fraction]:
    half, no_six = Fraction(1, 2), Fraction(5, 6)
    if pool <= 0:
        six = Fraction(1, 36)
        return {"failure": 1 - half**2, "complication": half**2 - six, "success": six, "style": Fraction(0)}
    one_six = pool * Fraction(1, 6) * no_six ** (pool - 1)
    return {
        "failure": half**pool,
        "complication": no_six**pool - half**pool,
        "success": one_six,
        "style": 1 - no_six**pool - one_six,
    }
