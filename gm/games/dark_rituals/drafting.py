"""What a model renames, for a world of the players' own."""

from gm.kit import Reskin
from rules.kernel.shapes import Json

_ENCOUNTERS = 3


def _trim(data: Json) -> None:
    del data["encounters"][_ENCOUNTERS:], data["maps"][_ENCOUNTERS:]


DRAFTING = Reskin(
    _trim,
    advice="Two sides skirmish on a small map. The rules still call their leaders Witches, their followers Minions, "
    "and the other side Heroes and Serfs. A name may have 28 characters, a title 40 and a summary 70. Call each "
    "character by their new name wherever they are spoken of.",
)
