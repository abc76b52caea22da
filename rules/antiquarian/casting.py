"""A described character gets the points that any other does, placed by what they are best at."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from rules.antiquarian.context import LONGEST_NAME, Context
from rules.antiquarian.pack import Field
from rules.antiquarian.state import Hero, Play, State
from rules.antiquarian.stats import (
    GROUPS,
    HIGHEST_STAT,
    PERSONALITIES,
    PERSONALITY_POINT,
    POINTS,
    ROLE_POINTS,
    ROLES,
    STATS,
    Personality,
    Role,
    Stat,
)
from rules.kernel.casting import Casting
from rules.kernel.characters import OwnCharacter
from rules.kernel.shapes import Json, One, Shape, Some, Spread, Text, first_fault, keyed

# What the three strengths are raised to, in turn, for as long as there are points.
_RAISED_TO = ((0, 3), (1, 2), (2, 2), (1, 3), (2, 3))


class AntiquarianCasting(Casting[Context, State]):
    def shapes(self, context: Context, state: State, seat: str) -> tuple[Shape, ...]:
        return (
            Text("name", LONGEST_NAME, optional=True),
            One("role", keyed(ROLES)),
            One("personality", keyed(PERSONALITIES)),
            Some("strengths", keyed(STATS), 3, 3),
            One("field", keyed(get_args(Field))),
        )

    def fits(self, context: Context, state: State, seat: str, picks: Json) -> bool:
        """They come back with the very points that they had."""
        name, role, personality, _strengths, field = self.shapes(context, state, seat)
        stats = Spread("stats", keyed(STATS), (HIGHEST_STAT,) * len(STATS), POINTS)
        return first_fault((name, role, personality, stats, field), picks) is None

    def settle(self, play: Play, seat: str, character: OwnCharacter | None) -> None:
        if character:
            picks, role = character.picks, character.picks["role"]
            play.state.heroes[seat] = Hero(
                status="making",
                name=picks.get("name", ""),
                role=role,
                personality=picks["personality"],
                stats=picks.get("stats") or points(role, picks["personality"], picks["strengths"]),
                research=picks["field"] if role == "scholar" else None,
                described=f"{character.title}. {character.text}",
                returning="stats" in picks,
            )


def points(role: Role, personality: Personality, strengths: Sequence[Stat]) -> dict[Stat, int]:
    by_role: list[Stat] = [] if ROLE_POINTS[role] else [strengths[0]] * 2
    for group in ROLE_POINTS[role]:
        by_role.append(next(s for s in (*strengths, *STATS) if s in GROUPS[group] and s not in by_role))
    spent = Counter([*by_role, PERSONALITY_POINT[personality]])
    for rank, level in _RAISED_TO:
        spent[strengths[rank]] += min(max(level - spent[strengths[rank]], 0), POINTS - spent.total())
    return {stat: spent[stat] for stat in STATS if spent[stat]}
