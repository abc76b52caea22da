"""Stats, Roles and Personalities, as keys."""

from typing import Literal, get_args

Stat = Literal["biff", "swordplay", "bang", "running", "strength", "negotiations", "magic", "espionage", "books"]
Group = Literal["action", "adventure", "mystery"]
Role = Literal["scoundrel", "scholar", "blunderer", "veteran", "warden", "infiltrator"]
Personality = Literal["hopeful", "curious", "grasping", "romantic", "weary", "slippery"]

STATS: tuple[Stat, ...] = get_args(Stat)
ROLES: tuple[Role, ...] = get_args(Role)
PERSONALITIES: tuple[Personality, ...] = get_args(Personality)
GROUPS: dict[Group, tuple[Stat, ...]] = {"action": STATS[:3], "adventure": STATS[3:6], "mystery": STATS[6:]}

HIGHEST_STAT = 3
FREE_POINTS = 6
COMPOSURE = 6

# A point in one stat of each group, and never the same stat twice. The Infiltrator puts both points in any one stat.
ROLE_POINTS: dict[Role, tuple[Group, ...]] = {
    "scoundrel": ("action", "adventure"),
    "scholar": ("mystery", "mystery"),
    "blunderer": ("adventure", "adventure"),
    "veteran": ("action", "action"),
    "warden": ("action", "mystery"),
    "infiltrator": (),
}
PERSONALITY_POINT: dict[Personality, Stat] = {
    "hopeful": "running",
    "curious": "magic",
    "grasping": "espionage",
    "romantic": "biff",
    "weary": "bang",
    "slippery": "negotiations",
}
POINTS = FREE_POINTS + 3

# The kind of deed that earns each Role an extra die.
KNACKS: dict[Role, str] = {
    "scoundrel": "airborne",
    "scholar": "research",
    "warden": "tradition",
    "infiltrator": "distraction",
}


def group_of(stat: str) -> Group:
    return next(group for group, stats in GROUPS.items() if stat in stats)
