"""Sentences that would mislead a player about what is in the room, or about how a fight went."""

import re

from gm.kit import Check, folded, nobody_dies, not_won_yet, stays_down, words
from rules.project_amulet.context import Context
from rules.project_amulet.pack import AMULET, GENERATOR

# The goal may always be spoken of, and the rest are as often a colour or a part of the body.
_EVERYDAY = {AMULET, "gold", "chest", "spikes", "champion"}
_NUMBERS = re.compile(r"\b\d{1,3}\b")


def invents_nothing(context: Context, facts: str, *, of_a_room: bool = True) -> Check:
    """A model does not know what a disguise hides, so it may not seem to. In a fight, only foes can mislead."""
    fittings = {*context.finds, *context.looks, "trap", "stair", "teleporter"} if of_a_room else set()
    pieces = {*context.monsters, GENERATOR, *fittings} - _EVERYDAY
    known = {word.removesuffix("s") for word in words(facts)}
    absent = {piece.removesuffix("s") for piece in pieces} - known

    def check(sentence: str) -> str | None:
        if _NUMBERS.search(sentence):
            return "use no numbers."
        invented = next((word for word in words(sentence) if word.removesuffix("s") in absent), None)
        return f"leave out the {invented}." if invented else None

    return check


def keeps_the_outcome(beat: str) -> list[Check]:
    about_lives = stays_down if beat in ("falls", "lost", "beaten") else nobody_dies
    return [about_lives] if beat == "won" else [about_lives, not_won_yet]


def tells_of(foe: str) -> Check:
    return lambda sentence: None if foe.removesuffix("s") in folded(sentence) else f"tell of the {foe}."
