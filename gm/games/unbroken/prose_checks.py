"""Sentences that would change who is alive, or hand over what only the rules can."""

import re

from gm.kit import Check, checks_for, folded, never, never_concedes, no_dice, nobody_dies, stays_down
from rules.unbroken.telling import SPOKEN

_BOOKKEEPING = re.compile(
    r"\b(\d+|one|two|three|four|five) (small|medium|large|effort|cunning|food|wood|metal|treasure|health|armou?r)\b"
)
_FINDS = re.compile(
    r"\byou (\w+ly )?(find|found|gain|pick up|pocket|receive|loot|discover) (\w+ ){0,3}"
    r"(food|bread|wood|metal|treasure|gold|coins?|sword|weapon|potion|key|armou?r)\b"
)
_YOU_DIE = re.compile(
    r"\byou (die|died|are dead|perish|are killed|are slain|breathe your last)\b|\b(kills|slays) you\b"
)
_YOU_LIVE = re.compile(
    r"\byou (\w+ly |manage to )?(survive|escape|get away|win|prevail|are victorious|get back up|rise again|defeat)\b"
)
_FIGHTS_ON = re.compile(r"\bfight (goes on|continues|is far from over|is not over)\b")
_IT_DIES = re.compile(r"\byou (kill|slay|behead)\b|\b(it|he|she) dies\b")
_GETS_OUT = re.compile(r"\byou (\w+ly )?(escape|are free|step (out )?into the (sun|daylight|open air))")


def checks(beat: str) -> tuple[Check, ...]:
    books = never(_BOOKKEEPING, "leave numbers and resources out of it.")
    if beat in SPOKEN:
        return no_dice, books, never_concedes
    alive = never(_YOU_DIE, "the survivor lives.")
    below = never(_GETS_OUT, "they are still in the mine.")
    outcome = {
        "slain": (alive, below, never(_FIGHTS_ON, "the monster is dead."), stays_down),
        "death": (never(_YOU_LIVE, "the survivor dies here."), never(_IT_DIES, "they kill nothing.")),
        "escape": (alive,),
    }.get(beat, (below, nobody_dies))
    # Fighting and moving on are what the rules have settled. Any other choice is still the player's.
    return *checks_for("scene", "attack, set off"), books, never(_FINDS, "give them nothing."), *outcome


def in_character(monster: str, survivor: str) -> Check:
    """A monster does not know the survivor's title, nor tell them who they are."""
    it, them = (re.escape(folded(name)) for name in (monster, survivor))
    narrates = re.compile(rf"\bthe survivor\b|\b{them}\b|\byou('re| are) {it}")
    return never(narrates, "write only the words that you say aloud.")
