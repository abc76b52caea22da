"""Sentences that would change who is alive, or hand over what only the rules can."""

import re

from gm.base.text import folded
from gm.kit.prose_checks import never
from gm.story.narration_checks import checks_for, no_dice
from gm.story.passages import Check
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
_IT_LIVES = re.compile(
    r"\b(it|he|she|they) (survives?|escapes?|flees?|gets? (back )?up|rises? again|(is|are) still (alive|standing))\b"
    r"|\bfight (goes on|continues|is far from over|is not over)\b"
)
_IT_DIES = re.compile(r"\byou (kill|slay|behead)\b|\b(falls?|drops?|lies?) dead\b|\b(it|he|she) dies\b")
_GETS_OUT = re.compile(r"\byou (\w+ly )?(escape|are free|step (out )?into the (sun|daylight|open air))")
_CONCEDES = re.compile(
    r"\b(i|we) (surrender|give up|yield|concede)\b|\byou (may|can|are free to) (pass|go|leave)\b(?! (nowhere|no))"
    r"|\b(i|we)('ll| will| shall) let you (pass|go|live|through)\b|\byou (win|have won)\b"
)


def checks(beat: str) -> tuple[Check, ...]:
    books = never(_BOOKKEEPING, "leave numbers and resources out of it.")
    if beat in SPOKEN:
        return no_dice, books, never(_CONCEDES, "do not give in, or let them pass.")
    alive = never(_YOU_DIE, "the survivor lives.")
    below = never(_GETS_OUT, "they are still in the mine.")
    outcome = {
        "slain": (alive, below, never(_IT_LIVES, "the monster is dead.")),
        "death": (never(_YOU_LIVE, "the survivor dies here."), never(_IT_DIES, "they kill nothing.")),
        "escape": (alive,),
    }.get(beat, (alive, below, never(_IT_DIES, "nothing dies now.")))
    # Fighting and moving on are what the rules have settled. Any other choice is still the player's.
    return *checks_for("scene", "attack, set off"), books, never(_FINDS, "give them nothing."), *outcome


def in_character(monster: str, survivor: str) -> Check:
    """A small model that is asked for a speech likes to describe one."""
    it, them = (re.escape(folded(name)) for name in (monster, survivor))
    narrates = re.compile(rf"\bthe survivor\b|\b{them}\b|\byou('re| are) {it}|^\W*{it}\b|[,.!?]\" (he|she|it|i) \w+")
    return never(narrates, "write only the words that you say aloud.")
