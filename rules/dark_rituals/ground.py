"""A map's Areas as numbers, with every distance worked out beforehand."""

from dataclasses import dataclass
from functools import lru_cache

from rules.dark_rituals.pack import Map

COLUMNS = "ABCDE"
MOST_ROWS = 5
UNREACHABLE = 99

Edge = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Ground:
    exits: tuple[tuple[int, ...], ...]
    # Around walls and Blockades, for walking, shooting and spells.
    distance: tuple[tuple[int, ...], ...]


def area_names(plan: Map) -> tuple[str, ...]:
    return tuple(f"{column}{row + 1}" for row in range(plan.rows) for column in COLUMNS[: plan.columns])


def edge(plan: Map, written: str) -> Edge:
    low, high = sorted(area_names(plan).index(name) for name in written.split("-"))
    return low, high


def as_the_crow_flies(plan: Map, one: int, other: int) -> int:
    """Along any path, through walls too."""
    return abs(one % plan.columns - other % plan.columns) + abs(one // plan.columns - other // plan.columns)


@lru_cache(256)
def survey(plan: Map, blockades: tuple[Edge, ...]) -> Ground:
    areas = range(plan.columns * plan.rows)
    shut = {*(edge(plan, wall) for wall in plan.walls), *blockades}
    exits = tuple(
        tuple(b for b in areas if as_the_crow_flies(plan, a, b) == 1 and (min(a, b), max(a, b)) not in shut)
        for a in areas
    )
    return Ground(exits, tuple(_distances(exits, area) for area in areas))


def _distances(exits: tuple[tuple[int, ...], ...], start: int) -> tuple[int, ...]:
    found, queue = {start: 0}, [start]
    for area in queue:
        for other in exits[area]:
            if other not in found:
                found[other] = found[area] + 1
                queue.append(other)
    return tuple(found.get(area, UNREACHABLE) for area in range(len(exits)))
