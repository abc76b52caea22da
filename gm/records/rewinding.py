"""Takes a table back to a moment in its own past."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm.records.differences import read_aside
from gm.records.record import Record
from gm.story.events import ToldEvent
from gm.table.carrying import out_of_reach, position_after
from gm.table.history import Moment, PlayedMove
from gm.table.position import Change
from gm.table.table import Table


def retraced(table: Table, past: Record, moment: Moment) -> Iterator[Change]:
    """The same moves and asides again, in the words that they were first told in. Take each before the next."""
    (step, seq), carried = moment, table.founding.carried
    while (now := table.position).step < step or now.seq < seq:
        if carried and now.moment == carried.since:
            if carried.holds(moment):
                raise out_of_reach()
            yield from as_they_were_told(table, past.moves, past.events)
            continue
        upcoming = past.events[now.seq : now.seq + 1]
        aside = read_aside(upcoming[0]) if upcoming and upcoming[0].step == now.step else None
        change = table.aside(aside) if aside else table.work_out(past.moves[now.step])
        assert isinstance(change, Change), "the store holds only what the rules allowed"
        yield replace(change, events=past.events[now.seq : change.position.seq])


def as_they_were_told(table: Table, moves: Sequence[PlayedMove], events: Sequence[ToldEvent]) -> Iterator[Change]:
    """The stretch that was played under older rules. The game stands still until the last of these."""
    carried, before = table.founding.carried, table.position
    assert carried
    told, step = events[before.seq : carried.until[1]], before.step
    yield Change(before, None, [event for event in told if event.step == step])
    for step in range(before.step + 1, carried.until[0] + 1):
        yield Change(before, moves[step - 1], [event for event in told if event.step == step])
    yield Change(position_after(table, carried), None, [])


def rewound(table: Table, past: Record, moment: Moment) -> Table:
    """A copy to look at."""
    then = Table(table.kit, table.founding, table.pack)
    for change in retraced(then, past, moment):
        then.position = change.position
    return then
