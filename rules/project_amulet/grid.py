"""Geometry. A level is a lattice of slots for rooms, and a room is a square of cells. North is up."""

Cell = tuple[int, int]

COLUMNS, ROWS = 4, 3
SLOTS = COLUMNS * ROWS
SIZES = (3, 4, 5)
SIDES = ("north", "east", "south", "west")
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}


def _neighbours(slot: int) -> dict[str, int]:
    row, column = divmod(slot, COLUMNS)
    inside = (row > 0, column < COLUMNS - 1, row < ROWS - 1, column > 0)
    steps = (-COLUMNS, 1, COLUMNS, -1)
    return {side: slot + step for side, step, fits in zip(SIDES, steps, inside, strict=True) if fits}


NEIGHBOURS = tuple(map(_neighbours, range(SLOTS)))
# The cell in front of each wall's exit, by the room's size.
DOORSTEPS: dict[int, dict[str, Cell]] = {
    n: {"north": (n // 2, 0), "east": (n - 1, n // 2), "south": (n // 2, n - 1), "west": (0, n // 2)} for n in SIZES
}


def centre(size: int) -> Cell:
    return size // 2, size // 2


def corners(size: int) -> list[Cell]:
    return [(x, y) for y in (0, size - 1) for x in (0, size - 1)]


def floor(size: int) -> list[Cell]:
    """Where things may lie: anywhere but the doorsteps and the centre, which is kept for a teleporter."""
    kept = {*DOORSTEPS[size].values(), centre(size)}
    return [(x, y) for y in range(size) for x in range(size) if (x, y) not in kept]


def distance(one: Cell, other: Cell) -> int:
    """A diagonal is one unit, like a side."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def toward(start: Cell, goal: Cell) -> Cell:
    (x, y), (to_x, to_y) = start, goal
    return x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
