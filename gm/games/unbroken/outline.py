"""What a capable model needs to know, to tell Unbroken from its cards."""

from gm.kit import LeverWords, Outline, _, after_each
from rules.kernel.asks import Event
from rules.unbroken.levers import BARGAIN, FAVOUR, PRICE
from rules.unbroken.numbers import LEVELS
from rules.unbroken.view import View


def _is_a_draft(event: Event) -> bool:
    """What is found along the way has its own short line, which comes at once."""
    return event.type == "monster" or (event.type in ("narration", "speech") and event.data["by"] == "house")


OUTLINE = Outline(_is_a_draft, cue=after_each("blow"))


def lever_words() -> LeverWords:
    return LeverWords(
        _("It gives {n} small effort.", n=FAVOUR),
        _("It gives {n} small effort, for {price} food.", n=BARGAIN, price=PRICE),
    )


def stage(view: View) -> str:
    if view.run.ending:
        return "This is the end. Take up to 150 words, and close it on what this survivor did and said down here."
    if view.run.level == 1:
        return "Plant one small thing about the survivor, if you have not, that could matter at the top."
    return "This is the last level: let what was planted come back." if view.run.level == LEVELS else ""
