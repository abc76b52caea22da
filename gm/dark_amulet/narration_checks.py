"""Sentences that go against the dice, or speak as a player."""

import re

from gm.keeper.passages import Check
from gm.text import folded

_ROLL = re.compile(
    r"\bd20\b|\b(roll(s|ed)?|natural) (an? |of )?\d+|\broll (the|a|your) (dice|die)\b|[+-]\d+ (to|bonus)"
)
_SPEECH = re.compile(r"[\"“].*?[\"”]|(?<!\w)['‘].*['’](?!\w)")
_FIRST_PERSON = re.compile(r"(?<=[\w,] )I\b|^I(?:'| (?:am|was|have|try|can|\w+ed|\w+ (?:my|the|up|a|an))\b)")
_NEGATED = re.compile(r"\b(not|no|never|nearly|almost|without|if|until|before|unless|seems?)\b|n't\b")
_SUCCEEDS = re.compile(
    r"\bsucce(ed|ss)|\b(it|plan|trick|idea) work(s|ed)\b|\byou (finally |safely )?(make|made) it\b"
    r"|\b(way|path|road) (ahead |forward )?(is|lies) (now |finally )?(clear|open)\b|\blets? you (pass|through|by)\b"
    r"|\byou (finally |safely |easily )?(get|got|slip|walk|pass|stroll) (safely )?(past|through|across)\b"
    r"|\byou (are|'re) free\b|\b(problem|obstacle) is (solved|gone|overcome)\b"
    r"|\bcontinue (on )?(your|their) (way|journey)"
)
_FAILS = re.compile(
    r"\b(you|it|plan|attempt|trick) fail(s|ed)?\b|\b(it|plan|trick) (does not|doesn't|did not|didn't) work\b"
    r"|\bstill (blocks?|blocked|stuck|trapped)\b|\bto no avail\b"
)


def no_dice(sentence: str) -> str | None:
    return "do not mention dice." if _ROLL.search(folded(sentence)) else None


def _stays_failed(sentence: str) -> str | None:
    text = folded(sentence)
    found = _SUCCEEDS.search(text)
    return "the attempt failed, so tell a failure." if found and not _NEGATED.search(text[: found.start()]) else None


def _stays_won(sentence: str) -> str | None:
    return "the attempt worked, so tell a success." if _FAILS.search(folded(sentence)) else None


def _keepers_voice(sentence: str) -> str | None:
    return 'call the party "you", never "I".' if _FIRST_PERSON.search(_SPEECH.sub("", sentence)) else None


def checks_for(beat: str) -> tuple[Check, ...]:
    outcome = {"failure": (_stays_failed,), "success": (_stays_won,), "finale": (_stays_won,)}
    return (no_dice, _keepers_voice, *outcome.get(beat, ()))
