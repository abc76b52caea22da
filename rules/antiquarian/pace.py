"""The amounts that the rulebook leaves open, tuned by simulation so that the race is close."""

from rules.antiquarian.pack import Locale

CLUES = 3
CLOCKS = {"rivals": 9, "peril": 17}

# How far each cause moves the rivals' clock, and the Peril's.
TICKS: dict[str, tuple[int, int]] = {
    "failure": (2, 2),
    "complication": (1, 1),
    "long_way": (1, 0),
    "gave_up": (2, 2),
    "devils_bargain": (2, 2),
    "travel_style": (1, 1),
    "travel_success": (2, 1),
    "travel_complication": (3, 2),
    "travel_failure": (4, 3),
    "press_on": (2, 1),
    "commit": (4, 2),
    "surge": (5, 4),
    "deal": (2, 2),
    "showdown": (3, 0),
    "treachery": (2, 0),
    "treachery_complication": (1, 0),
    "turncoat": (1, 0),
    "season": (1, 0),
}
# A trick or a truce holds a clock still for this many steps.
STALL = 3
# A larger party has more composure to spend, so each of these causes counts for more, by the number of players.
GROWING = ("failure", "complication", "press_on", "commit", "surge")
MORE_STEPS = {1: (0, 0), 2: (1, 0), 3: (1, 1), 4: (2, 1), 5: (2, 2), 6: (2, 2)}

# Where a full investigation clock points. Once it has pointed backwards, it never does again.
LIKELY_NEXT: dict[Locale, dict[Locale, int]] = {
    "home": {"abroad": 5, "wilderness": 1},
    "abroad": {"wilderness": 10, "city": 1, "home": 1},
    "wilderness": {"city": 14, "abroad": 1, "home": 1},
}
# Obstacles among each clock's clues, by where the party started. They keep a short road from being a short game.
OBSTACLES: dict[Locale, int] = {"home": 0, "abroad": 1, "wilderness": 3, "city": 3}
# The odds of each kind of complication being among those that the Keeper picks from.
COMPLICATIONS: dict[Locale, dict[str, int]] = {
    "home": {"card": 4, "side": 5, "trap": 1},
    "abroad": {"card": 4, "side": 5, "trap": 1},
    "wilderness": {"card": 4, "side": 5, "trap": 1},
    "city": {"card": 3, "side": 5, "trap": 2},
}

FAILURES_IN_A_SCENE = 2
ESCAPES = 4
MOST_KEYS = 3
MOST_EDGE = 2
# By post, a player keeps the spotlight for this many turns, and can leave as many intents.
RUN = 3


def steps(why: str, side: str, players: int) -> int:
    column = list(CLOCKS).index(side)
    return TICKS[why][column] + (MORE_STEPS[players][column] if why in GROWING else 0)


def obstacles(start: Locale, players: int) -> int:
    """A crowd fails less and resists less, so its road has more on it."""
    return min(max(OBSTACLES.values()), OBSTACLES[start] + (players > 2))
