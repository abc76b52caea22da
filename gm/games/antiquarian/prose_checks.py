"""Sentences that would hand over what only the rules can, or that tell nothing new."""

import re

from gm.base.text import folded, words
from gm.kit.prose_checks import never
from gm.story.passages import Check
from rules.antiquarian.view import View

_CONCEDES = re.compile(
    r"\b(i|we) (surrender|give up|yield|concede|withdraw)\b|\byou (win|have won)\b(?! nothing)"
    r"|\b(it|prize|treasure) is (all )?yours\b|\b(here|please),? take (it|the)\b|\byou (may|can) have (it|the)\b"
)
_SPEECH_TAG = re.compile(r"[,.!?][\"”] (?:I|[Hh]e|[Ss]he|[Tt]hey) \w+|\w (?:says|said|replies|replied),? [\"“]")

never_concedes = never(_CONCEDES, "do not give in, or hand anything over.")


def keeps_the_prize(view: View) -> Check:
    assert view.prize
    name = re.escape(folded(view.prize.name).removeprefix("the "))
    taken = re.compile(
        rf"\byou\b[^.]*\b(take|took|grab|seize|lift|hold|pocket|find|found|claim|snatch|now have)\w* (up )?"
        rf"(the )?({name}|prize|treasure)\b|({name}|prize|treasure) is (now |finally )?(yours|in your)"
    )
    theirs = view.prize.held_by == "party"
    return lambda sentence: None if theirs or not taken.search(folded(sentence)) else "they do not have the treasure."


def adds_to(scene: str) -> Check:
    """A small model that is shown a scene likes to read it back."""
    told = set(words(scene))

    def check(sentence: str) -> str | None:
        said = words(sentence)
        copied = len(said) > 6 and sum(word in told for word in said) >= 0.8 * len(said)
        return "do not repeat the scene; tell what happens next." if copied else None

    return check


def only_speech(sentence: str) -> str | None:
    return "write only what you say aloud." if _SPEECH_TAG.search(sentence) else None
