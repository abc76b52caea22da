"""Brings a table that was played under older rules under today's, which are the only rules that are kept.

Today's rules follow its history for as far as they agree with it. The rest is carried over as it was told.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gm.base.codec import dumped
from gm.base.errors import Refused
from gm.base.language import _, speaking
from gm.records.differences import Differs, canonical, read_aside
from gm.story.events import ToldEvent
from gm.table import telling
from gm.table.history import Carried, Founding, PlayedMove
from gm.table.position import Change, Position
from gm.table.table import Table
from rules.kernel.asks import Event

# What the rules can raise at a state or an event that they did not make.
SYMPTOMS = (ValueError, LookupError, TypeError, AttributeError, AssertionError, StopIteration)


def upgraded(
    table: Table, moves: Sequence[PlayedMove], events: Sequence[ToldEvent], stored: Position | None = None
) -> tuple[Founding, Position]:
    """`table` has just been dealt, and is used up. `stored` is where it really stands, if that was kept."""
    was = table.founding
    founding, end = replace(was, rules_version=table.kit.rules.rules_version, carried=None), (len(moves), len(events))
    with speaking(was.language):
        if _agree(table.opening, events[: len(table.opening)]):
            while change := _next_change(table, moves, events):
                table.position = change.position
        else:
            table.position = replace(table.position, seq=0)
        since = table.position.moment
        if since == end:
            return founding, table.position
        position = stored or _rebuilt(table, events[since[1] :], len(moves))
    result = next((event.data.get("result") for event in events if event.type == "ended"), None)
    rebuilt = not stored or bool(was.carried and was.carried.rebuilt)
    state, arrangement = dumped(position.state), dumped(position.arrangement)
    carried = Carried(was.rules_version, since, end, state, arrangement, rebuilt, result)
    return replace(founding, carried=carried), position


def _next_change(table: Table, moves: Sequence[PlayedMove], events: Sequence[ToldEvent]) -> Change | None:
    step, seq = table.position.moment
    try:
        if aside := read_aside(events[seq]) if seq < len(events) and events[seq].step == step else None:
            change = table.aside(aside)
        elif step == len(moves) or not isinstance(outcome := table.work_out(moves[step]), Change):
            return None
        else:
            change = outcome
        after = events[change.position.seq : change.position.seq + 1]
        left_over = after and after[0].step == change.position.step and not read_aside(after[0])
    except (Refused, Differs):
        return None
    return change if _agree(change.events, events[seq : change.position.seq]) and not left_over else None


def _agree(ours: Sequence[ToldEvent], theirs: Sequence[ToldEvent]) -> bool:
    return list(map(_gist, ours)) == list(map(_gist, theirs))


def _gist(event: ToldEvent) -> object:
    """A key that a later release added is null."""
    data = {key: value for key, value in event.data.items() if value is not None}
    return event.seq, event.step, event.type, event.seats, canonical(data)


def _rebuilt(table: Table, events: Sequence[ToldEvent], step: int) -> Position:
    """A record holds no snapshot."""
    now = table.position
    state = now.state.copy()
    try:
        table.game.catch_up(state, [Event(each.type, each.data) for each in events])
    except SYMPTOMS:
        raise Differs(now.step + 1, _("what it keeps from older rules is malformed."), older=True) from None
    if any(event.type == "ended" for event in events):
        state.flow.stack, state.flow.offers = [], []
    # Or a late answer to an old ask could be taken for an answer to a new one.
    state.flow.asks_opened += step
    now = Position(table.game.settled(state), step, now.seq + len(events), now.arrangement)
    for event in events:
        with suppress(Refused, *SYMPTOMS):
            aside, arranged = read_aside(event), now.arrangement
            told = () if aside else telling.passages(table, [event])
            arranged = aside.applied(arranged, event.seq) if aside else arranged.having_told(*told)
            now = telling.noting(table, now := replace(now, arrangement=arranged), [event])
    return now
