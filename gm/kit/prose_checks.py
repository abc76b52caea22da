"""Checks that a model's prose settles nothing that only the rules can."""

import re

from gm.base.text import folded
from gm.story.passages import Check

_SPEECH_TAG = r"[,.!?]\" (?:i|he|she|it|they) \w+|\b(?:says|said|replies|replied|cackles|sneers|hisses),? \""
_CONCEDES = re.compile(
    r"\b(i|we) (surrender|give up|yield|concede|withdraw)\b|\byou (win|have won)\b(?! nothing)"
    r"|\b(it|prize|treasure) is (all )?yours\b|\b(here|please),? take (it|the)\b|\byou (may|can) have (it|the)\b"
    r"|\byou (may|can|are free to) (pass|go|leave)\b(?! (nowhere|no))"
    r"|\b(i|we)('ll| will| shall) let you (pass|go|live|through)\b"
)
_SOMEONE_DIES = re.compile(
    r"\b(die[sd]?|(is|are|lies?|falls?|drops?) (dead|slain|killed|destroyed|defeated|lifeless))\b(?! (away|down|out))"
    r"|\byou (slay|kill|behead|destroy|defeat|perish|breathe your last)\b|\b(kills|killed|slays|slain|corpse)\b"
)
_GETS_UP = re.compile(
    r"\b(survives?|recovers?|unharmed|(rises?|stands?|gets? up|attacks?) again|back (on|to) (\w+ feet|life))\b"
    r"|\b(it|he|she|they) (escapes?|flees?|gets? (back )?up|(is|are) still (alive|standing))\b"
)
_IS_WON = re.compile(
    r"\b(you|heroes) (\w+ly )?(escape|triumph|prevail|are free|step (out )?into the (sun|daylight|open air))"
    r"|\b(wins?|won|victor\w*|in triumph|(battle|fight|war|game) (is over|ends|has ended))\b"
)


def never(pattern: re.Pattern[str], complaint: str) -> Check:
    """The pattern sees a sentence without its case or accents. The complaint is sent back to the model."""
    return lambda sentence: complaint if pattern.search(folded(sentence)) else None


def only_speech(*names: str) -> Check:
    """A small model that is asked for a speech likes to describe one. `names` may not be spoken of at its start."""
    speakers = [rf"^\W*{re.escape(folded(name))}\b(?!:)" for name in names]
    return never(re.compile("|".join([_SPEECH_TAG, *speakers])), "write only the words that you say aloud.")


never_concedes = never(_CONCEDES, "do not give in, or hand anything over.")
nobody_dies = never(_SOMEONE_DIES, "nobody dies in this moment.")
stays_down = never(_GETS_UP, "whoever fell stays down.")
not_won_yet = never(_IS_WON, "the game is not over, so name no winner.")
