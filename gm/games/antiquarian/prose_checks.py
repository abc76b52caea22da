"""Sentences that would hand over what only the rules can, or that tell nothing new."""

import re

from gm.kit import Check, folded, words
from rules.antiquarian.view import View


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
