"""Turns a player's "I" into the narrator's "you". A small model goes on in whichever voice it was last shown."""

import re

_AS_YOU = {
    "i was": "you were",
    "i am": "you are",
    "i'm": "you're",
    "i": "you",
    "we": "you",
    "me": "you",
    "us": "you",
    "my": "your",
    "our": "your",
    "myself": "yourself",
    "ourselves": "yourselves",
}
_SPEECH_OR_PRONOUN = re.compile(rf"[\"“][^\"”]*[\"”]|\b(?:{'|'.join(_AS_YOU)})\b", re.IGNORECASE)


def as_you(text: str) -> str:
    """For English only. Quoted speech is left as it was."""
    retold = _SPEECH_OR_PRONOUN.sub(lambda found: _AS_YOU.get(found[0].lower(), found[0]), text.replace("’", "'"))
    return re.sub(r"(^|[.!?] )you", r"\1You", retold)
