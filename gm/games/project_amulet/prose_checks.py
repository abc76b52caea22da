"""Sentences that would mislead a player about what is in the room, or about how a fight went."""

import re

from gm.base.text import folded, words
from gm.story.passages import Check
from rules.project_amulet.context import Context
from rules.project_amulet.pack import AMULET, GENERATOR

# The goal may always be spoken of, and the rest are as often a colour or a part of the body.
_EVERYDAY = {AMULET, "gold", "chest", "spikes", "champion"}
_NUMBERS = re.compile(r"\b\d{1,3}\b")
_ENDS = r"(die[sd]?|(is|are|lies?|falls?|drops?) (dead|slain|killed|destroyed|defeated|lifeless))"
_SOMEONE_DIES = re.compile(rf"\b{_ENDS}\b(?! (away|down|out))|\byou (slay|kill|destroy|defeat)\b")
_GETS_UP = re.compile(
    r"\b(survives?|recovers?|unharmed|(rises?|stands?|gets? up|attacks?) again|back (on|to) (\w+ feet|life))\b"
)
_GETS_OUT = re.compile(r"\b(you|heroes) (escape|win|triumph|prevail)\b|\b(victorious|in triumph)\b")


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


def keeps_the_outcome(beat: str) -> Check:
    def check(sentence: str) -> str | None:
        said = folded(sentence)
        if beat in ("room", "level", "mimic", "failing", "amulet", "won") and _SOMEONE_DIES.search(said):
            return "nobody dies in this moment."
        if beat in ("falls", "lost", "beaten") and _GETS_UP.search(said):
            return "whoever fell stays down."
        return "the game is not won." if beat != "won" and _GETS_OUT.search(said) else None

    return check


def tells_of(foe: str) -> Check:
    return lambda sentence: None if foe.removesuffix("s") in folded(sentence) else f"tell of the {foe}."
