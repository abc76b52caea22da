"""Answers what a player says to someone in the story. It moves no clock, and wins nothing that needs a roll."""

from contextlib import suppress
from typing import cast, get_args

from gm.base.language import ENGLISH, _, listed
from gm.keeper.briefing import people_of
from gm.keeper.notes import lever_inputs, notes_in
from gm.kit.asking import Asker
from gm.kit.books import Person
from gm.kit.phrasing import capital
from gm.models.interface import ModelCaller, ModelError
from gm.story.ledger.entries import gone_among
from gm.story.prose_checks import never_concedes
from gm.table.asides import Answer
from gm.table.table import Table
from gm.table.telling import checksum
from prompts.shared.questions import BriefReply, Reply
from rules.kernel.shapes import Json
from rules.kernel.speakers import Subject

LONGEST_ANSWER = 3000
_LONGEST_BRIEF_REPLY = 400
_SUBJECTS_OFFERED = 3


def hearer(table: Table, said: str) -> Person | None:
    """Whoever is named, or else was last spoken to, or else is nearest."""
    books, ledger = table.keeper.books(table.view(None)), table.ledger(None)
    here = [each for each in books.people if not gone_among(ledger, each.name)]
    last = [each for each in here if capital(each.name) == table.arrangement.spoken_to]
    return books.addressed_in(said) or next(iter([*last, *here]), None)


async def subject_of(said: str, table: Table, caller: ModelCaller | None) -> Subject | None:
    """None if it is about something else, or there is no encoder to say."""
    return _subject_in(await _reading(said, table, caller))


async def _reading(said: str, table: Table, caller: ModelCaller | None) -> Json | None:
    if caller and table.founding.language == ENGLISH:
        with suppress(ModelError):
            return await caller.embedded({"task": "subject", "text": said})
    return None


def _subject_in(reading: Json | None) -> Subject | None:
    found = (reading or {}).get("subject")
    return cast("Subject", found) if found in get_args(Subject) else None


def unsaid(table: Table, person: Person, subject: Subject | None) -> str | None:
    """One of their written lines that the table has not heard, and would not mind."""
    now = table.arrangement
    fresh = (line for line in person.lines_on(subject) if checksum(line) not in now.lines_said)
    # A line that crossed one of the table's has only a gap left.
    return next((line for line in fresh if any(map(str.isalpha, line)) and not now.boundaries.touched_by(line)), None)


async def from_written_lines(table: Table, said: str, caller: ModelCaller | None) -> Answer:
    """It has a `speaker` if one of their lines answers it. If none does, it says so."""
    if gone := gone_among(table.ledger(None), said):
        return Answer(_("{name} is gone for good, and cannot answer.", name=capital(gone[0][0].name)), "house")
    if not (person := hearer(table, said)):
        return Answer(_("Your words hang in the air, and nobody answers. Talk costs nothing."), "house")
    reading = await _reading(said, table, caller) if person.voice else None
    name, subject = capital(person.name), _subject_in(reading)
    if subject and (line := unsaid(table, person, subject)):
        return Answer(line, "house", speaker=name)
    if subject and person.lines_on(subject):
        nothing = _("{name} has no more to say about that.", name=name)
    else:
        nothing = _("{name} heard you out, but the house Keeper has no answer written for that.", name=name)
    left = [words for each, words in _worth_asking().items() if unsaid(table, person, each)][:_SUBJECTS_OFFERED]
    # With no encoder, no question would be understood, so none is invited.
    offer = _("You could ask {subjects}.", subjects=listed(left)) if left else ""
    more = person.about if reading is None else offer
    return Answer(f"{nothing} {more}".strip(), "house")


async def by_a_model(table: Table, seat: str, said: str, model: Asker) -> Answer:
    title, name, people = table.kit.title(), table.arrangement.chair(seat).name, people_of(table)
    if not model.story:
        meant = hearer(table, said)
        people = tuple(each for each in people if meant and each.name == meant.name)
        brief = BriefReply(game=title, violence=table.violence, player=name, people=people, said=said)
        return Answer(
            await model.prose(brief, _LONGEST_BRIEF_REPLY, checks=[never_concedes], already_told=[said]), "model"
        )
    question = Reply(game=title, violence=table.violence, player=name, people=people, said=said, **lever_inputs(table))
    (text,), notes = await model.telling(question, LONGEST_ANSWER, deed=said)
    return Answer(text, "model", notes=notes_in(notes, table, f"{said} {text}"))


def _worth_asking() -> dict[Subject, str]:
    return {
        "self": _("who they are"),
        "wants": _("what they want"),
        "advice": _("what they would do"),
        "quest": _("what they know of your errand"),
        "place": _("where they come from"),
        "mood": _("how they are"),
    }
