"""Ways through the rooms that have been entered."""

from collections import deque
from collections.abc import Callable

from rules.project_amulet.level import OPEN_EXITS, Exit, Level, Room


def nearest(level: Level, start: int, wanted: Callable[[Room], object]) -> tuple[Room, Exit | None] | None:
    """The nearest such room, and the exit that starts the way there. Monsters are gone round where they can be."""
    first: dict[int, Exit | None] = {start: None}
    clear, held = deque([start]), deque[int]()
    while clear or held:
        room = level.rooms[(clear or held).popleft()]
        if wanted(room):
            return room, first[room.slot]
        for way in room.exits:
            if way.to not in first and way.kind in OPEN_EXITS and not level.unexplored(way):
                first[way.to] = first[room.slot] or way
                (held if level.hunters(way.to) else clear).append(way.to)
    return None


def open_frontier(level: Level, room: Room) -> Exit | None:
    """An exit to somewhere new, with nothing in the way."""
    for way in room.exits:
        if way.kind in OPEN_EXITS and level.unexplored(way):
            return way
    return None
