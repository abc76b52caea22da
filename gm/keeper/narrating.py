"""A capable model tells, in one passage, all that has happened since the table last heard from it."""

from collections.abc import Sequence
from dataclasses import replace

from gm.base.text import one_line
from gm.catalog.authorship import authored
from gm.keeper.briefing import asker_for, is_capable, people_of
from gm.keeper.notes import lever_inputs, notes_in, staging_in
from gm.kit.asking import PARTS_MISSING, Asker, Prose, Unfinished
from gm.models.interface import ModelCaller, ModelError
from gm.story.events import ToldEvent
from gm.story.ledger.entries import key
from gm.story.passages import Release
from gm.table import outline, seasons, telling
from gm.table.asides import Narrated
from gm.table.table import Table
from prompts.shared.questions import Deed, Part, Tell
from rules.kernel.asks import Event

# Only against a model that never stops. A table that asks for long passages gets them.
LONGEST_PART = 6000
_MOST_PEOPLE = 6
_UNTOLD = ("bookkeeping", "notice")


async def narrate(table: Table, caller: ModelCaller | None, release: Release | None = None) -> Narrated:
    assert table.kit.outline
    sections = outline.parts(table.arrangement.held)
    drafts = tuple(each.first_draft for each in sections)
    if not (caller and is_capable(caller)):
        return Narrated(drafts, (), "house")
    recent = _since_the_last_telling(table.shown)
    deed = None if sections[0].events[0].titled else table.keeper.deed(recent)
    # A title has to come before its words, and comes only with the finished event.
    aloud = not any(each.titled for each in sections[0].events)
    model = asker_for(table, caller, release)
    # Whoever has only just fallen has yet to be seen falling.
    model = replace(model, ledger=tuple(each for each in model.ledger if not recent or each.seq < recent[0].seq))
    try:
        prose = await tell(table, [_part(table, each) for each in sections], model, deed, aloud=aloud)
    except ModelError as error:
        begun = list(error.parts) if isinstance(error, Unfinished) else []
        if begun and error.reason != PARTS_MISSING:
            # What was shown stands, and the house Keeper takes up the tale from there.
            rest = (str(each.data.get("text", "")) for each in sections[len(begun) - 1].drafts)
            begun[-1] = "\n".join([begun[-1], *filter(None, rest)])
        return Narrated(drafts, _in_paragraphs(begun), "house", error.reason)
    told = " ".join([*prose.parts, *(event.text for event in recent if event.is_story)])
    notes, last = notes_in(prose.notes, table, told), sections[-1].events[0]
    staging = staging_in(prose.notes, table) if last.type == table.kit.outline.restaged else None
    return Narrated(drafts, _in_paragraphs(prose.parts), "model", notes=notes, staging=staging)


async def tell(
    table: Table, parts: Sequence[Part], model: Asker, deed: Deed | None = None, *, aloud: bool, afresh: bool = False
) -> Prose:
    assert table.kit.outline
    # A card that is only a spark brings nobody with it.
    lines = model.story.lines if model.story else ()
    told = [*(line.text for line in lines), *(draft for part in parts for draft in part.drafts)]
    known = {stem for text in told for stem in key(text)}
    question = Tell(
        game=table.kit.title(),
        violence=table.violence,
        people=tuple(each for each in people_of(table) if set(key(each.name)) <= known)[:_MOST_PEOPLE],
        stage="" if afresh else table.keeper.stage(table.view(None)),
        deed=deed,
        picks=() if afresh else _worded_picks(table),
        parts=tuple(parts),
        length=table.kit.outline.length,
        in_a_campaign=bool(table.founding.episode and table.founding.episode.number > 1),
        secrets=tuple(each for each in table.founding.secrets if not table.arrangement.boundaries.touched_by(each)),
        **({} if afresh else lever_inputs(table)),
    )
    text, worked = deed or (None, None)
    return await model.telling(question, LONGEST_PART, parts=len(parts), aloud=aloud, deed=text, worked=worked)


def _worded_picks(table: Table) -> tuple[tuple[str, str], ...]:
    now = table.arrangement
    return tuple((now.chair(seat).name, line) for seat, line in now.worded_picks if not table.line_crossed(line))


def _part(table: Table, section: outline.Section) -> Part:
    assert table.kit.outline
    now, view = table.arrangement, table.view(None)
    events = [Event(each.type, each.data) for each in section.events if each.role != "cue"]
    # Whoever plays a pack of their own wants to meet its cards.
    is_ours = table.keeper.card_in_play(view) not in authored(table.founding.game, table.pack)
    if is_ours and events and (invented := table.keeper.invention(view, events[0])):
        return invented
    # What follows a title has not been shown, dice and counts included, so it is not yet in the story.
    shown = [(event, telling.worded(table, event, now)) for event in events if event.type != "ended"]
    drafts = [
        table.keeper.outline_of(view, event) or (text if tone == "story" else text.replace("\n", ": ", 1))
        for event, (tone, text) in shown
        if tone not in _UNTOLD
    ]
    jobs = [table.kit.outline.cue(Event(each.type, each.data)) for each in section.events if each.role == "cue"]
    if section.drafts:
        jobs = [seasons.JOBS.get(e.type) or table.keeper.job(view, Event(e.type, e.data)) for e in section.drafts]
    return Part(tuple(map(one_line, drafts)), " ".join(dict.fromkeys(filter(None, jobs))))


def _since_the_last_telling(shown: Sequence[ToldEvent]) -> Sequence[ToldEvent]:
    last = max((event.step for event in shown if event.type == Narrated.type), default=-1)
    return [event for event in shown if event.step > last and event.seats is None]


def _in_paragraphs(parts: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(part.split("\n")) for part in parts)
