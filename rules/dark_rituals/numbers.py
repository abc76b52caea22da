"""The numbers that no pack changes."""

ATTACK_DIE = (0, 0, 1, 1, 1, 2)
DEFENCE_DIE = (0, 0, 0, 1, 1, 2)

ACTIONS = 2
HAND = 3
MOST_AURA = 5
MOST_ALCHEMY = 4
STARTING_ALCHEMY = 1
# The Aura, or the Hero's Alchemy, that adds a die to every Attack.
POWER_FOR_A_DIE = 3
BOTANICALS_DRAWN = 2
# From each of these rounds on, every Attack scores one more Hit, so that no battle drags.
WITCHING_HOURS = (5, 7, 9)

MOVE_COST = 1
EVADE_COST = 2
SAVE_COST = 4
REVIVE_COST = 4
BREAK_COST = 3
BREW_COST = 1
BANISH_COST = 1
BANISH_INGREDIENTS = 2
FAVORED_SURCHARGE = 2

# These are the expansion's own.
PICK_UP_COST = 1
LUCK_INGREDIENTS = 3
EXHAUST_LIMIT = 8
MOUNT_COSTS = {"witch": 1, "hero": 2}
DISMOUNT_COST = 1
OWN_CARDS = 6
COMMON_CARDS = 2
