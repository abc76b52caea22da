"""Sentences that go against the dice, or speak as a player."""

import re

from gm.keeper.passages import Check
from gm.text import folded

_ROLL = re.compile(
    r"\bd20\b|\b(roll(s|ed)?|natural) (an? |of )?\d+|\broll (the|a|your) (dice|die)\b|[+-]\d+ (to|bonus)"
)
_SPEECH = re.compile(r"[\"“].*?[\"”]|(?<!\w)['‘].*['’](?!\w)")
_FIRST_PERSON = re.compile(r"(?<=[\w,] )I\b|^I(?:'| (?:am|was|have|try|can|\w+ed|\w+ (?:my|the|up|a|an))\b)")
# Only in the words just before a success: "without a sound, you slip past" is still one.
_NEGATED = re.compile(r"(\b(not|never|nearly|almost|without|no|if|until|before|unless|seems?)|n't)( \w+)? $")
_SUCCEEDS = re.compile(
    r"\bsucceed(s|ed)?\b|\bsuccessful(ly)?\b|\b(it|plan|trick|idea) work(s|ed)\b|\bin triumph\b"
    r"|\byou (finally |safely )?(make|made) it\b|\blets? you (pass|through|by)\b|\byou (are|'re) free\b"
    r"|\b(way|path|road) (ahead |forward )?(is|lies) (now |finally )?(clear|open)\b"
    r"|\byou (finally |safely |easily )?(get|got|slip|walk|pass|stroll|march|stride) (safely )?(past|through|across)\b"
    r"|\b(problem|obstacle) is (solved|gone|overcome)\b|\bcontinue (on )?(your|their) (way|journey)"
)
_SOUNDS_LIKE_FAILURE = re.compile(
    r"\b(but|not|no|never|nothing|cannot|still|alas|instead|however|worse|too late|only to|impossible|unable"
    r"|(fail|refus|block|stuck|trap|remain|backfir)\w*)\b|n't\b"
)
_FAILS = re.compile(
    r"\b(you|it|plan|attempt|trick) fail(s|ed)?\b|\b(it|plan|trick) (does not|doesn't|did not|didn't) work\b"
    r"|\bstill (blocks?|blocked|stuck|trapped)\b|\bto no avail\b"
)


def no_dice(sentence: str) -> str | None:
    return "do not mention dice." if _ROLL.search(folded(sentence)) else None


def _stays_failed(sentence: str) -> str | None:
    text = folded(sentence)
    succeeds = any(not _NEGATED.search(text[: found.start()]) for found in _SUCCEEDS.finditer(text))
    return "the attempt failed, so tell a failure." if succeeds else None


def _stays_won(sentence: str) -> str | None:
    return "the attempt worked, so tell a success." if _FAILS.search(folded(sentence)) else None


def _keepers_voice(sentence: str) -> str | None:
    return 'call the party "you", never "I".' if _FIRST_PERSON.search(_SPEECH.sub("", sentence)) else None


def sounds_like_failure(passage: str) -> bool:
    return bool(_SOUNDS_LIKE_FAILURE.search(folded(passage)))


def checks_for(beat: str) -> tuple[Check, ...]:
    outcome = {"failure": (_stays_failed,), "success": (_stays_won,), "finale": (_stays_won,)}
    return (no_dice, _keepers_voice, *outcome.get(beat, ()))
