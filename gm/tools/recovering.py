"""Takes a damaged table back to its last good move, where it is, so that its id and its tokens still work."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row

from content.loader import pin
from gm.base.errors import Refused
from gm.base.language import _
from gm.catalog.games import kit_for
from gm.models.calls import Call
from gm.play.open_table import Count, Hosting, OpenTable, first_hosting
from gm.records.differences import Differs, read_aside
from gm.records.rewinding import as_they_were_told
from gm.records.upgrading import upgraded
from gm.server import secrecy
from gm.store import bookmarks, damage, history, recovery, signals, tables
from gm.store.damage import Sound
from gm.story.events import ToldEvent
from gm.table.arrangement import Arrangement
from gm.table.asides import Aside, Lost, SeatHandedOver, SeatOpened, SeatTaken
from gm.table.care.agreeing import agreeing
from gm.table.carrying import position_after
from gm.table.history import PlayedMove
from gm.table.position import Change, Position
from gm.table.table import Table

_LOST_MOVE = PlayedMove("", "", "lost", {})


class Recovered(NamedTuple):
    damage: list[str]
    moves_kept: int
    moves_lost: int


def recover(db: Connection, table_id: str, keep_the_original: Callable[[str], None]) -> Recovered:
    """A table that is sound is left alone."""
    row = tables.row(db, table_id, lock=True)
    found = list(damage.found(db, row)) or _unreadable_parts(db, row)
    if not found:
        return Recovered([], row.step, 0)
    keep_the_original(recovery.as_stored(db, row))
    founding, kit = recovery.sound_founding(db, row), kit_for(row.game)
    table = Table(kit, founding, pin(recovery.mended_pack(db, row), kit.pack_format, checked=False))
    moves, events, calls = damage.moves(db, row), damage.events(db, row), damage.calls(db, row)
    if founding.carried or founding.rules_version < kit.rules.rules_version:
        table = _under_todays_rules(table, row, moves, events)
    tables.refound(db, table.founding)
    recovery.clear(db, table_id, *table.position.moment)
    history.add_calls(db, table_id, [calls.rows.get(n) or _lost_call(n) for n in range(1, calls.expected + 1)])

    was = damage.parsed(Hosting, row.hosting) or Hosting({})
    opened = OpenTable(db, table, replace(first_hosting(table), parent=was.parent, unannounced=was.unannounced), row)
    opened.number(table.opening)
    for change in _what_still_follows(table, moves, events):
        opened.take(change)
    kept, whole = table.position.step, table.position.moment == (row.step, row.seq)
    if table.playable and (arranged := damage.parsed(Arrangement, row.arrangement)):
        opened.note(*_seated_as(arranged, table))
        opened.note(*agreeing(table, arranged.care))
    if not whole:
        secrecy.after_going_back(opened)
        bookmarks.bring_back(db, table_id, table.position.moment)
    for viewer, count in opened.hosting.counts.items():
        count.version = max(count.version, was.counts.get(viewer, Count()).version + 1)
    if not table.over:
        recovery.forget_the_ending(db, table_id)
    opened.was_over = row.status == "over"
    opened.save()
    signals.announce(db, [table_id])
    return Recovered(found, kept, row.step - kept)


def _unreadable_parts(db: Connection, row: Row[Any]) -> list[str]:
    if row.owner is not None and not damage.parsed(Hosting, row.hosting):
        return [_("its hosting, in `tables`")]
    try:
        tables.load(db, row)
    except damage.Unreadable as refused:
        if refused.code != "table_damaged":
            raise
        return [_("its snapshot, in `tables`")]
    return []


def _under_todays_rules(table: Table, row: Row[Any], moves: Sound[PlayedMove], events: Sound[ToldEvent]) -> Table:
    """What older rules caused cannot be worked out again, so a row of that which is lost is only marked."""
    founding, carried = table.founding, table.founding.carried
    state, arrangement = damage.parsed(table.kit.state_type, row.snapshot), damage.parsed(Arrangement, row.arrangement)
    stored = Position(state, row.step, row.seq, arrangement) if state and arrangement else None
    step, seq = carried.until if carried else (row.step, row.seq)
    kept = [moves.rows.get(n, _LOST_MOVE) for n in range(1, step + 1)]
    told: list[ToldEvent] = []
    for n in range(1, seq + 1):
        lost = ToldEvent(n, told[-1].step if told else 0, Lost.type, {}, None, "[…]", "notice")
        told.append(events.rows.get(n, lost))
    older = replace(founding, carried=None, rules_version=carried.rules_version if carried else founding.rules_version)
    stored = position_after(table, carried) if carried else stored
    founding = upgraded(Table(table.kit, older, table.pack), kept, told, stored)[0]
    moves.rows.update(enumerate(kept, 1))
    events.rows.update(enumerate(told, 1))
    return Table(table.kit, founding, table.pack)


def _what_still_follows(table: Table, moves: Sound[PlayedMove], events: Sound[ToldEvent]) -> Iterator[Change]:
    """Take each before the next. A move's events can be worked out again, and an aside that is lost is marked."""
    while (now := table.position).step < moves.expected or now.seq < events.expected:
        if (carried := table.founding.carried) and now.moment == carried.since:
            yield from as_they_were_told(table, moves.in_order, events.in_order)
            continue
        upcoming = events.rows.get(now.seq + 1)
        try:
            aside = read_aside(upcoming) if upcoming and upcoming.step == now.step else None
            move = moves.rows.get(now.step + 1)
            change = table.aside(aside) if aside else move and table.work_out(move)
        except (Refused, Differs):
            return
        if not (isinstance(change, Change) and _fits(change, events)):
            next_read = min(
                (event.step for event in events.rows.values() if event.seq > now.seq), default=moves.expected
            )
            if upcoming or now.seq >= events.expected or (move is None and next_read > now.step):
                return
            change = table.aside(Lost())
        yield replace(change, events=[events.rows.get(event.seq, event) for event in change.events])


def _fits(change: Change, events: Sound[ToldEvent]) -> bool:
    """What was stored agrees with it, and the next stored event is not one that it should have caused."""
    stored = [(events.rows.get(event.seq, event), event) for event in change.events]
    same = all((a.step, a.type, a.data) == (b.step, b.type, b.data) for a, b in stored)
    following = events.rows.get(change.position.seq + 1)
    left_over = following and following.step == change.position.step and read_aside(following) is None
    return same and not left_over and change.position.seq <= events.expected


def _seated_as(arranged: Arrangement, table: Table) -> Iterator[Aside]:
    """Tokens outlive the recovery, so each seat must be with whoever holds its token."""
    for chair in arranged.chairs:
        then = table.arrangement.chair(chair.seat)
        if chair.played_by != "person" and then.played_by != chair.played_by:
            yield SeatHandedOver(chair.seat, chair.played_by)
        elif chair.open and not then.open:
            yield SeatOpened(chair.seat)
        elif (chair.played_by, chair.open, chair.name) != (then.played_by, then.open, then.name):
            yield SeatTaken(chair.seat, chair.name, then.name)


def _lost_call(number: int) -> Call:
    return Call(number, "", "", False, 1, "", "", "", "", "lost", 0, 0, True, 0, 0)
