"""What a capable model needs to know, to tell The Dark Amulet from its cards."""

from collections.abc import Sequence

from gm.kit import Deed, LeverWords, Outline, ToldEvent, _
from rules.dark_amulet.context import PROBLEMS, PROBLEMS_PER_LOCATION
from rules.dark_amulet.levers import BARGAIN, FAVOUR
from rules.dark_amulet.view import View
from rules.kernel.asks import Event

_JOBS = {
    "success": (
        "Tell what comes of the deed, and answer whatever they said with it. The Problem ends here, and leaves "
        "something behind: a friend, a grudge, a gift, a price, or a scrap of how the curse began."
    ),
    "failure": (
        "Tell how it goes wrong, and what that costs them or someone they like, in a way that will last. The Problem "
        "still stands at the end, changed or worse, for a new idea."
    ),
    "arrival": (
        "Bring them there by a way that they have earned. Give the new ally a reason of their own to come, in their "
        "own words, and put the keepsake in the players' hands."
    ),
    "problem": (
        "The card is only a seed. Keep its obstacle, and make it happen because of the curse or of what they have just "
        "done, so that it is the next step of one story. Put someone in it who has a stake: best of all, someone they "
        "have met. Show what will be lost, and end on that. Hint at no solution."
    ),
    "finale": (
        "Set the last scene, with all that the outline shows of the curse's heart. Gather what they have made along "
        "the way: who stands with them and why, and what they carry or owe. End with the curse still whole."
    ),
    "undone": "Their strokes undo the curse. Show how, through what they really did. Nobody goes home yet.",
    "epilogue": (
        "Close this character's story, keeping to their fate and to their own last word. Pay off what was planted, and "
        "say what became of those who mattered to them."
    ),
}


def _is_a_draft(event: Event) -> bool:
    return event.type in ("arrival", "thread", "finale") or (
        event.type in ("narration", "problem") and event.data["by"] == "house"
    )


OUTLINE = Outline(_is_a_draft, length="80 to 140 words for each part, and up to twice that for the ending")


def lever_words() -> LeverWords:
    return LeverWords(
        _("It adds {n:+} to the next test.", n=FAVOUR),
        _("It adds {n:+} to the next test, and costs Epilogue -1.", n=BARGAIN),
    )


def job(draft: Event) -> str:
    beat = draft.data.get("beat", draft.type)
    return _JOBS.get("undone" if (draft.type, beat) == ("narration", "finale") else beat, "")


def stage(view: View) -> str:
    if view.defeated == PROBLEMS:
        return "This is the end of the tale."
    return (
        "The tale is young. Plant a thing and a question that could matter at the curse's heart.",
        "This is the middle of the tale. The curse is gaining, and it reaches someone or somewhere that they have "
        "helped. Bring them nearer to why it began, and make them owe or risk something.",
        "They are in the curse's own country, and it knows them. Time is running out. Call in their debts and "
        "promises, draw the threads together, and start no new ones.",
    )[view.defeated // PROBLEMS_PER_LOCATION]


def deed(events: Sequence[ToldEvent]) -> Deed | None:
    """In a group, a Solution that nobody doubts works with no test."""
    last = {event.type: event.data for event in events}
    if test := last.get("test"):
        return Deed(test["solution"], test["band"] != "failure")
    solvers = last.get("solved", {}).get("solvers", ())
    told = {each.data["seat"]: each.data["text"] for each in events if each.type in ("proposal", "addition")}
    text = " ".join(told[seat] for seat in solvers if seat in told)
    return Deed(text, worked=True) if text else None
