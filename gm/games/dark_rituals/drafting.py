"""What a model renames, for a world of the players' own."""

from gm.kit import Reskin

DRAFTING = Reskin(
    advice="Two sides skirmish on a small map. The rules still call their leaders Witches, their followers Minions, "
    "and the other side Heroes and Serfs. A name may have 28 characters, a title 40 and a summary 70. Call each "
    "character by their new name wherever they are spoken of.",
)
