"""What a model renames, for a world of the players' own."""

from gm.kit import Reskin
from rules.kernel.shapes import Json

# As deep as a game usually goes.
_LEVELS = 3
_SWARMS, _BOSSES = 8, 6


def _trim(data: Json) -> None:
    del data["levels"]["dungeon"][_LEVELS:], data["monsters"]["swarms"][_SWARMS:], data["monsters"]["bosses"][_BOSSES:]


DRAFTING = Reskin(
    _trim,
    also=("levels.dungeon.rooms.id", "heroes.mark"),
    advice="Heroes race through levels of rooms for one prize, which the rules call the Amulet. A name may have 24 "
    "characters, and a text 220. A room's id is its name on the map: one word of up to 8 small letters from a to z, "
    "unlike any other. A hero's mark is a capital letter of their own.",
)
