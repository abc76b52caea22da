"""What a capable model needs to know, to tell The Dark Amulet from its cards."""

from collections.abc import Sequence

from gm.kit import Deed, LeverWords, Outline, ToldEvent, _
from rules.dark_amulet.context import PROBLEMS, PROBLEMS_PER_LOCATION
from rules.dark_amulet.levers import BARGAIN, FAVOUR
from rules.dark_amulet.view import View
from rules.kernel.asks import Event

_JOBS = {
    "success": (
        "Play their deed out, beat by beat, and answer whatever they said with it. Let the people there react in their "
        "own voices. The Problem ends here. If the roll was close, or the method rash, it has a price."
    ),
    "failure": (
        "Tell how it goes wrong, and what that costs them or someone they like, in a way that will last. The Problem "
        "still stands at the end, changed or worse, for a new idea."
    ),
    "arrival": (
        "Bring them there briefly, because of what they did or meant to do. Tie the place to the one story. Give the "
        "new ally a share in it, and let the keepsake come in passing."
    ),
    "problem": (
        "Invent this Problem yourself, as the next thing that must happen: a side effect of the very way in which they "
        "just acted, a promise falling due, or someone they have met wanting something that clashes. Go where they "
        "meant to go. Use nothing of the card that the story has not earned. Make it simple to picture, with one "
        "thing at risk that they care about, and leave it open to many answers. Hint at none."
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


OUTLINE = Outline(
    _is_a_draft, length="70 to 130 words for each part, in short paragraphs, and up to twice that for the ending"
)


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
        "The tale is young. Settle on one question about the curse for it to answer, and on someone who stands in the "
        "way for a reason of their own. Let both be felt.",
        "This is the middle of the tale. Whoever opposes them should be met, and be worth arguing with. Something that "
        "they believed turns out otherwise, and something that they did comes back on them.",
        "They are in the curse's own country, and time is running out. Call in their promises, and make them choose "
        "between things that they care about. Start no new thread.",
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
