"""Takes a table back to a moment in its own past."""

from collections.abc import Iterator
from dataclasses import replace

from gm.records.record import Record
from gm.records.replay import read_aside
from gm.table.history import Moment
from gm.table.position import Change
from gm.table.table import Table


def retraced(table: Table, past: Record, moment: Moment) -> Iterator[Change]:
    """The same moves and asides again, in the words that they were first told in. Take each before the next."""
    step, seq = moment
    while (now := table.position).step < step or now.seq < seq:
        upcoming = past.events[now.seq : now.seq + 1]
        aside = read_aside(upcoming[0]) if upcoming and upcoming[0].step == now.step else None
        change = table.aside(aside) if aside else table.work_out(past.moves[now.step])
        assert isinstance(change, Change), "the store holds only what the rules allowed"
        yield replace(change, events=past.events[now.seq : change.position.seq])


def rewound(table: Table, past: Record, moment: Moment) -> Table:
    """A copy to look at."""
    then = Table(table.kit, table.founding, table.pack)
    for change in retraced(then, past, moment):
        then.position = change.position
    return then
