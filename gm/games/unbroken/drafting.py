"""What a model renames, for a world of the player's own."""

from gm.kit import Reskin
from rules.kernel.shapes import Json

# The pack has two sets, each as fair as the whole. Any other part of it is easier or harder.
_ENCOUNTERS, _MONSTERS = 88, 24


def _trim(data: Json) -> None:
    del data["encounters"][_ENCOUNTERS:], data["monsters"][_MONSTERS:]


DRAFTING = Reskin(
    _trim,
    kept=("characters.knack", "weapons.knack"),
    advice="One survivor climbs through four levels, with a foe on each. Every name may have 24 characters. The rules "
    "still count effort, cunning, food, wood, metal and treasure, so each encounter costs and gives what it did.",
)
