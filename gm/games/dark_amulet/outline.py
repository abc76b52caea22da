"""What a capable model needs to know, to tell The Dark Amulet from its cards."""

from collections.abc import Sequence
from dataclasses import replace

from gm.kit import Deed, LeverWords, Outline, Part, ToldEvent, _
from rules.dark_amulet.context import PROBLEMS, PROBLEMS_PER_LOCATION
from rules.dark_amulet.levers import BARGAIN, FAVOUR
from rules.dark_amulet.resolving import CRITICAL, SUCCESS
from rules.dark_amulet.series import BURDEN, HEAD_START
from rules.dark_amulet.view import View
from rules.kernel.asks import Event

_JOBS = {
    "success": (
        "Play their deed out, and answer whatever they said with it. Let one exact word or detail of theirs be "
        "what makes it work, and change how somebody feels. The Problem ends here."
    ),
    "failure": (
        "Tell how it goes wrong, and what that costs them or someone they like, in a way that will last. The Problem "
        "still stands at the end, changed or worse, for a new idea."
    ),
    "arrival": (
        "In a few lines, bring them there because of what they did or meant to do, and show how the place is part of "
        "the one story. The new ally is the person to talk to here, with a grief or a want of their own that bears on "
        "it. The keepsake needs only a clause."
    ),
    "problem": (
        "Keep this Problem's obstacle, and make it happen because of the curse or of what they have just done. Show "
        "what is at risk. Hint at no solution."
    ),
    "secret": "Let this truth come out now, through what they have just done or whom they have won over.",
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
_INVENT = (
    "Let what they won stay won, and follow their lead: go on to the thing that they said they want, asked about or "
    "promised, and show what makes that hard. Best is someone they know, whose own wish stands in the way, or a "
    "choice between two things that they care about. Make it unlike the last Problem, and seldom an accident or a "
    "rescue. Bring in no new creature, gimmick or weather. It brings them a step nearer to the truth of the curse, and "
    "there are many ways to try. Hint at none. Add to your notes: "
    '"scene": {"title": up to five words}.'
)


def _is_a_draft(event: Event) -> bool:
    return event.type in ("arrival", "thread", "secret", "finale") or (
        event.type in ("narration", "problem") and event.data["by"] == "house"
    )


def _spared(event: Event) -> Event | None:
    """The telling says that a Problem is beaten. A ruling may cite a fact that the table heard in other words."""
    if event.type == "test":
        return replace(event, data=event.data | {"fact": None})
    return None if event.type == "solved" else event


OUTLINE = Outline(
    _is_a_draft,
    length="180 to 280 words in all, much of it talk, in short paragraphs; an arrival or the ending may take more",
    restaged="problem",
    beside_a_telling=_spared,
)
# A success with no more than this to spare has a price.
_NARROWLY = 4


def lever_words() -> LeverWords:
    return LeverWords(
        _("It adds {n:+} to the next test.", n=FAVOUR),
        _("It adds {n:+} to the next test, and costs Epilogue -1.", n=BARGAIN),
        _("Epilogue {n:+}.", n=-BURDEN),
        _("Epilogue {n:+}.", n=HEAD_START),
    )


def job(view: View, draft: Event) -> str:
    beat = draft.data.get("beat", draft.type)
    if beat == "success" and view.attempt and (view.attempt.total or CRITICAL) <= SUCCESS + _NARROWLY:
        return f"{_JOBS[beat]} It only just works, so it costs something that they will not get back."
    return _JOBS.get("undone" if (draft.type, beat) == ("narration", "finale") else beat, "")


def invention(draft: Event) -> Part | None:
    """Shown so much as a card's title, a model drags it in, whatever the players have done."""
    return Part(("The next Problem, which is yours to invent.",), _INVENT) if draft.type == "problem" else None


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
