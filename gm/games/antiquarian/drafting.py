"""How much of each part a model writes, for a world of the players' own."""

from gm.kit import NewWorld

_ONE_OF_EACH = ("house.opening", "prizes", "rivals", "perils", "abroad.places", "wilderness.places", "cities.places")

DRAFTING = NewWorld(
    "antiquarian",
    lambda players: (
        dict.fromkeys(_ONE_OF_EACH, 1) | {"people.companions": 1, "people.ready_made": 12, "trouble.keys": 4}
    ),
    in_full=(
        {"house.opening": 1, "prizes": 3, "rivals": 2, "perils": 2},
        {"home.places": 2, "abroad.places": 2, "wilderness.places": 2},
        {"cities.places": 2, "people.companions": 3, "people.ready_made": 12},
        {"trouble.keys": 8, "trouble.traps": 8, "people.questions": 8},
    ),
    inputs=lambda plain: {"ready_made": plain.people.ready_made},
)
