"""A table's moves, events and model calls, which are only ever added to."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from sqlalchemy import JSON, Column, Connection, Row, bindparam, insert, select, update

from gm.base.codec import codec, dumped
from gm.catalog.games import kit_for
from gm.keeper.retelling import Stretch
from gm.models.calls import Call
from gm.records.record import Record
from gm.store import checkpoints, rows, tables
from gm.store.prepared import Query, Statement
from gm.store.rows import events
from gm.story.events import ToldEvent
from gm.table.asides import Redealt, Struck, Withheld
from gm.table.history import PlayedMove
from gm.table.redaction import for_another, redacted
from gm.table.table import Table

# An event's number for each viewer who may see it.
Seqs = Mapping[str, int]

_PAGE = 20
_ADD_MOVE, _ADD_EVENT, _ADD_CALL = (Statement(insert(each)) for each in (rows.moves, events, rows.calls))
_OWN_SEQ = events.c.seqs[bindparam("viewer", type_=JSON.JSONStrIndexType)].as_integer().label("own_seq")
_AFTER = events.c.table_id == bindparam("table"), events.c.seq > bindparam("after")
# Nobody's own number is above the table's, which lets the primary key skip most of the past.
_SEEN = Query(
    select(_OWN_SEQ, events.c.body, events.c.shown)
    .where(*_AFTER, bindparam("after") < _OWN_SEQ)
    .order_by(events.c.seq)
    .limit(bindparam("most"))
)
_RENUMBERED = Query(select(_OWN_SEQ).where(events.c.table_id == bindparam("table"), events.c.seq == bindparam("seq")))


class Numbered(NamedTuple):
    seq: int
    event: ToldEvent


def add_moves(db: Connection, table_id: str, moves: Sequence[PlayedMove], last_step: int) -> None:
    first = last_step - len(moves) + 1
    _ADD_MOVE.run(db, *({"table_id": table_id, "step": n, "body": dumped(move)} for n, move in enumerate(moves, first)))


def add_events(db: Connection, table_id: str, told: Sequence[ToldEvent], seqs: Sequence[Seqs] = ()) -> None:
    numbered = zip(told, seqs or [{}] * len(told), strict=True)
    _ADD_EVENT.run(db, *({"table_id": table_id, "seq": e.seq, "body": dumped(e), "seqs": n} for e, n in numbered))
    for event in told:
        if event.type == Struck.type:
            (first, _shown), *later = between(db, table_id, event.data["replaces"] - 1, event.seq - 1)
            _show(db, table_id, redacted(first, [shown for _first, shown in later]))
        elif event.type == Redealt.type:
            earlier = (first for first, _shown in between(db, table_id, 0, event.seq))
            _show(db, table_id, [for_another(each) for each in earlier if each.seats == (event.data["seat"],)])


def add_calls(db: Connection, table_id: str, calls: Sequence[Call]) -> None:
    _ADD_CALL.run(db, *({"table_id": table_id, "number": call.number, "body": dumped(call)} for call in calls))


def moves(db: Connection, table_id: str, after: int = 0) -> list[PlayedMove]:
    query = select(rows.moves.c.body).where(rows.moves.c.table_id == table_id, rows.moves.c.step > after)
    return [codec(PlayedMove).validate_python(body) for body in db.scalars(query.order_by(rows.moves.c.step))]


def told(db: Connection, table_id: str) -> list[ToldEvent]:
    """As they were first told, secrets and struck words included."""
    query = select(events.c.body).where(events.c.table_id == table_id).order_by(events.c.seq)
    found = list(map(_event, db.scalars(query)))
    _count(found, found[-1].seq if found else 0)
    return found


def calls(db: Connection, table_id: str) -> list[Call]:
    query = select(rows.calls.c.body).where(rows.calls.c.table_id == table_id).order_by(rows.calls.c.number)
    return [codec(Call).validate_python(body) for body in db.scalars(query)]


def seen_by(db: Connection, table_id: str, viewer: str, after: int, most: int) -> list[Numbered]:
    """One viewer's events as they are shown now, by that viewer's own numbers."""
    found = _SEEN.all(db, table=table_id, viewer=viewer, after=after, most=most)
    _count(found, found[-1].own_seq - max(after, 0) if found else 0)
    return [Numbered(row.own_seq, _event(row.shown or row.body)) for row in found]


def between(db: Connection, table_id: str, after: int, until: int) -> list[tuple[ToldEvent, ToldEvent]]:
    """By the table's own numbers: each event as it was first told, and as it is shown now."""
    span = events.c.table_id == table_id, events.c.seq > after, events.c.seq <= until
    found = db.execute(select(events.c.body, events.c.shown).where(*span).order_by(events.c.seq)).all()
    _count(found, max(until - max(after, 0), 0))
    return [(first := _event(body), _event(shown) if shown else first) for body, shown in found]


def with_its_story(db: Connection, table: Table) -> Table:
    with tables.reading(db, table.id):
        span = between(db, table.id, table.arrangement.chapter.until, table.position.seq)
    return table.having_shown([shown for _first, shown in span])


def stretch(db: Connection, table: Table, step: int) -> Stretch:
    """From the last checkpoint before a move."""
    with tables.reading(db, table.id):
        state, done, seq = checkpoints.before(db, table, step)
        since = [first for first, _shown in between(db, table.id, seq, table.position.seq)]
        if any(event.type == Withheld.type for event in since):
            # A checkpoint does not say what was withheld at the time.
            return Stretch(moves(db, table.id), told(db, table.id)[: table.position.seq])
        struck = [event.data["replaces"] for event in since if event.type == Struck.type]
        earlier = [between(db, table.id, passage - 1, passage)[0][0] for passage in struck if passage <= seq]
        return Stretch(moves(db, table.id, done), earlier + since, state, done)


def since_a_person_moved(db: Connection, table_id: str, seat: str | None = None) -> list[ToldEvent]:
    """As they are shown now. With a seat, only its own player's moves count."""
    played = (
        (row.step, codec(PlayedMove).validate_python(row.body))
        for row in _newest_first(db, rows.moves.c.step, table_id)
    )
    step = next((step for step, move in played if move.by == "person" and seat in (None, move.seat)), 1)
    shown = (_event(row.shown or row.body) for row in _newest_first(db, events.c.seq, table_id))
    return list(takewhile(lambda event: event.step >= step, shown))[::-1]


def own_seq(db: Connection, table_id: str, viewer: str, seq: int) -> int:
    (found,) = _RENUMBERED.all(db, table=table_id, viewer=viewer, seq=seq)
    return int(found.own_seq)


def record(db: Connection, row: Row[Any]) -> Record:
    with tables.reading(db, row.id):
        founding = tables.founding_of(row)
        # With the snapshot that older rules left, so that a copy plays on from exactly there.
        older = founding.rules_version < kit_for(row.game).rules.rules_version
        whole = Record.of(
            tables.load(db, row).founding if older else founding,
            status=row.status,
            pack=tables.pack_data(db, row.pack_hash),
            moves=moves(db, row.id),
            events=told(db, row.id),
            calls=calls(db, row.id),
        )
        _count(whole.moves, row.step)
        _count(whole.events, row.seq)
        _count(whole.calls, whole.calls[-1].number if whole.calls else 0)
        return whole


def _count(found: Sequence[object], expected: int) -> None:
    if len(found) != expected:
        raise LookupError(f"{len(found)} rows, where there should be {expected}")


def _show(db: Connection, table_id: str, changed: Sequence[ToldEvent]) -> None:
    for event in changed:
        db.execute(
            update(events).where(events.c.table_id == table_id, events.c.seq == event.seq), {"shown": dumped(event)}
        )


def _newest_first(db: Connection, number: Column[int], table_id: str) -> Iterator[Row[Any]]:
    query = select(number.table).where(number.table.c.table_id == table_id).order_by(number.desc()).limit(_PAGE)
    page = db.execute(query).all()
    while page:
        yield from page
        page = db.execute(query.where(number < getattr(page[-1], number.name))).all()


def _event(body: object) -> ToldEvent:
    return codec(ToldEvent).validate_python(body)
