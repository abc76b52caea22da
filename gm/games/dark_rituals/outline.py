"""What a capable model needs to know, to tell Dark Rituals from its cards."""

from gm.kit import LeverWords, Outline, _, after_each
from rules.dark_rituals.levers import BARGAIN, FAVOUR, PRICE
from rules.dark_rituals.view import View

OUTLINE = Outline(
    lambda event: event.type in ("narration", "taunt") and event.data["by"] == "house",
    cue=after_each("round"),
    length="40 to 90 words in all: a battle must stay quick",
)


def lever_words() -> LeverWords:
    return LeverWords(
        _("It readies {n} Stamina.", n=FAVOUR),
        _("It readies {n} Stamina, and {price} of the enemy's.", n=BARGAIN, price=PRICE),
    )


def stage(view: View) -> str:
    if view.outcome:
        return "This is the end. Take up to 150 words, and settle the quarrel on what was done and said in it."
    return (
        "Plant one old grudge between the sides, if you have not, that the ending can settle." if view.round < 3 else ""
    )
