"""A table's moves, events and model calls, which are only ever added to."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, insert, select, update

from gm.asides import Struck
from gm.codec import codec, dumped
from gm.history import Call, PlayedMove, ToldEvent
from gm.records.record import Record
from gm.redaction import redacted
from gm.store import rows, tables
from gm.store.rows import events

# An event's number for each viewer who may see it.
Seqs = Mapping[str, int]


class Numbered(NamedTuple):
    seq: int
    event: ToldEvent


def add_moves(db: Connection, table_id: str, moves: Sequence[PlayedMove], last_step: int) -> None:
    first = last_step - len(moves) + 1
    if moves:
        bodies = [{"table_id": table_id, "step": step, "body": dumped(move)} for step, move in enumerate(moves, first)]
        db.execute(insert(rows.moves), bodies)


def add_events(db: Connection, table_id: str, told: Sequence[ToldEvent], seqs: Sequence[Seqs] = ()) -> None:
    if not told:
        return
    numbered = zip(told, seqs or [{}] * len(told), strict=True)
    db.execute(
        insert(events), [{"table_id": table_id, "seq": e.seq, "body": dumped(e), "seqs": n} for e, n in numbered]
    )
    for strike in told:
        if strike.type == Struck.type:
            _redact(db, table_id, strike)


def add_calls(db: Connection, table_id: str, calls: Sequence[Call]) -> None:
    if calls:
        db.execute(insert(rows.calls), [{"table_id": table_id, "number": c.number, "body": dumped(c)} for c in calls])


def moves(db: Connection, table_id: str) -> list[PlayedMove]:
    bodies = db.scalars(select(rows.moves.c.body).where(rows.moves.c.table_id == table_id).order_by(rows.moves.c.step))
    return [codec(PlayedMove).validate_python(body) for body in bodies]


def told(db: Connection, table_id: str) -> list[ToldEvent]:
    """As they were first told, secrets and struck words included."""
    return list(
        map(_event, db.scalars(select(events.c.body).where(events.c.table_id == table_id).order_by(events.c.seq)))
    )


def calls(db: Connection, table_id: str) -> list[Call]:
    query = select(rows.calls.c.body).where(rows.calls.c.table_id == table_id).order_by(rows.calls.c.number)
    return [codec(Call).validate_python(body) for body in db.scalars(query)]


def seen_by(db: Connection, table_id: str, viewer: str, after: int, most: int) -> list[Numbered]:
    """One viewer's events as they are shown now, by that viewer's own numbers."""
    own_seq = events.c.seqs[viewer].as_integer()
    # Nobody's own number is above the table's, which lets the primary key skip most of the past.
    query = select(own_seq, events.c.body, events.c.shown).where(events.c.table_id == table_id, events.c.seq > after)
    found = db.execute(query.where(own_seq > after).order_by(events.c.seq).limit(most))
    return [Numbered(seq, _event(shown or body)) for seq, body, shown in found]


def between(db: Connection, table_id: str, after: int, until: int) -> list[tuple[ToldEvent, ToldEvent]]:
    """By the table's own numbers: each event as it was first told, and as it is shown now."""
    span = events.c.table_id == table_id, events.c.seq > after, events.c.seq <= until
    found = db.execute(select(events.c.body, events.c.shown).where(*span).order_by(events.c.seq))
    return [(first := _event(body), _event(shown) if shown else first) for body, shown in found]


def own_seq(db: Connection, table_id: str, viewer: str, seq: int) -> int:
    query = select(events.c.seqs[viewer].as_integer()).where(events.c.table_id == table_id, events.c.seq == seq)
    return int(db.execute(query).scalar_one())


def own_seqs(db: Connection, table_id: str, viewer: str, seqs: Sequence[int]) -> list[int]:
    query = select(events.c.seqs[viewer].as_integer()).where(events.c.table_id == table_id, events.c.seq.in_(seqs))
    return list(db.scalars(query.order_by(events.c.seq))) if seqs else []


def record(db: Connection, row: Row[Any]) -> Record:
    """Needs no snapshot, so a table whose snapshot is damaged can be exported and imported again."""
    with tables.reading(row.id):
        return Record.of(
            tables.founding_of(row),
            status=row.status,
            pack=tables.pack_data(db, row.pack_hash),
            moves=moves(db, row.id),
            events=told(db, row.id),
            calls=calls(db, row.id),
        )


def _redact(db: Connection, table_id: str, strike: ToldEvent) -> None:
    (first, _shown), *later = between(db, table_id, strike.data["replaces"] - 1, strike.seq - 1)
    for event in redacted(first, [shown for _first, shown in later]):
        db.execute(
            update(events).where(events.c.table_id == table_id, events.c.seq == event.seq), {"shown": dumped(event)}
        )


def _event(body: object) -> ToldEvent:
    return codec(ToldEvent).validate_python(body)
