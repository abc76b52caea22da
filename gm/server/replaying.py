"""A finished game, checked and laid out move by move."""

import asyncio
from dataclasses import replace
from itertools import groupby, takewhile

from gm.base.errors import Invalid
from gm.base.language import _, speaking
from gm.models.calls import Call
from gm.play.screen import Screen
from gm.records.differences import Differs
from gm.records.record import Record
from gm.records.replay import verify
from gm.records.rewinding import rewound
from gm.records.story import public_story
from gm.records.verdicts import differs_in_words, verified_in_words
from gm.server import details, feed, schemas, showing
from gm.server.context import RequestContext
from gm.server.feed import as_sent
from gm.story.events import ToldEvent
from gm.table.asides import Narrated
from gm.table.story_so_far import places


def replay(record: Record) -> schemas.Replay:
    """It takes a while and needs no database, so it is for a thread of its own."""
    try:
        verified = asyncio.run(verify(record))
        verifies, events = not verified.table.founding.carried, verified.events
        verdict = verified_in_words(record, verified, rerun_keeper=False)
    except Differs as differs:
        verifies, verdict, events = False, differs_in_words(differs), differs.verified_so_far
    record = replace(record, events=events)
    place = places(record.events)
    steps = []
    for step, grouped in groupby(public_story(record.events), lambda event: record.events[place[event.seq] - 1].step):
        told = list(grouped)
        shown = [as_sent(record.game, event.seq, event) for event in told]
        numbers = dict.fromkeys(number for event in told for number in _calls_behind(record, event))
        steps.append(schemas.Step(step=step, events=shown, calls=[_call(record.calls[n - 1]) for n in numbers]))
    return schemas.Replay(verifies=verifies, verdict=verdict, seed=record.seed, steps=steps)


def view_at(context: RequestContext, table_id: str, step: int) -> schemas.View:
    """As the caller saw it, just after that move."""
    opened, access = context.table(table_id, "watch")
    record = feed.record_of(context.db, opened.row)
    if step > len(record.moves):
        raise Invalid("no_such_event", _("This game had {n} moves.", n=len(record.moves)))
    seq = sum(event.step <= step for event in record.events)
    with speaking(record.language):
        then = rewound(opened.table, record, (step, seq))
        view = showing.view_of(then, screen := Screen(then, access.seat))
        details.add_glossary(view, then, screen)
        return view


def _calls_behind(record: Record, event: ToldEvent) -> tuple[int, ...]:
    """An answer or a retelling names its own. Anything else that the Keeper voiced has its move's."""
    if "calls" in event.data:
        return tuple(event.data["calls"])
    earlier = takewhile(lambda each: each.step == event.step, reversed(record.events[: event.seq]))
    if event.data.get("by") == "model" and (told := next((e for e in earlier if e.type == Narrated.type), None)):
        return tuple(told.data["calls"])
    return record.moves[event.step - 1].calls if event.step and "by" in event.data else ()


def _call(call: Call) -> schemas.ModelCall:
    return schemas.ModelCall(**{name: getattr(call, name) for name in schemas.ModelCall.model_fields})
