"""What a capable model needs to know, to tell Project: Amulet from its cards."""

from gm.kit import LeverWords, Outline, _
from rules.kernel.asks import Event
from rules.project_amulet.levers import BARGAIN, FAVOUR, PRICE
from rules.project_amulet.view import View

OUTLINE = Outline(lambda event: event.type == "narration" and event.data["by"] == "house")


def lever_words() -> LeverWords:
    return LeverWords(
        _("It gives {n} Health.", n=FAVOUR), _("It gives {n} Health, for {price} gold.", n=BARGAIN, price=PRICE)
    )


def stage(view: View) -> str:
    if view.ending:
        return "This is the end. Take up to 150 words, and close it on what these heroes did and said down here."
    if view.level.depth == view.last_level:
        return "This is the Amulet's level: let what was planted come back."
    return (
        "Plant one running joke or grudge, if you have not, that could pay off at the end." if view.round < 12 else ""
    )


def job(draft: Event) -> str:
    arriving = draft.data.get("beat") in ("room", "level")
    return "Add no monster, treasure or exit, and do not say what any chest or flask holds." if arriving else ""
