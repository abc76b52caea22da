"""How much of each part a model writes, for a world of the players' own."""

from gm.kit import NewWorld
from rules.dark_amulet.context import HAND_SIZE, LOCATIONS, PROBLEMS


def _one_game(players: int) -> dict[str, int]:
    """There are cards for a few more players, since it may be played again."""
    seats = max(players, 5)
    parts = {"story": 1, "curses": 1, "locations": LOCATIONS - 1, "problems": PROBLEMS}
    return parts | {"solutions": 2 * HAND_SIZE * seats + 10, "characters": seats + 1, "speakers": LOCATIONS}


DRAFTING = NewWorld(
    "dark_amulet",
    _one_game,
    in_full=(
        {"story": 1, "curses": 3, "locations": 8, "speakers": 11},
        {"problems": 20, "characters": 12},
        {"problems": 20, "solutions": 80},
    ),
)
