"""What a model renames, for a world of the player's own."""

from gm.kit import Reskin

# Nothing is left out to save time, since any half of the encounters is easier or harder than the whole.
DRAFTING = Reskin(
    kept=("characters.knack", "weapons.knack"),
    advice="One survivor climbs through four levels, with a foe on each. Every name may have 24 characters. The rules "
    "still count effort, cunning, food, wood, metal and treasure, so each encounter costs and gives what it did.",
)
