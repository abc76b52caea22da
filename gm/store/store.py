"""Saves and loads tables. One transaction holds a move, its events and the new snapshot."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sqlalchemy import StaticPool, func, make_url, update
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.orm import defer
from sqlmodel import Session, col, select

from content.loader import pin
from content.yaml_text import PackError
from gm.codec import codec, dumped
from gm.errors import TablekeeperError
from gm.games import kit_for
from gm.history import Call, Founding, PlayedMove, ToldEvent
from gm.language import _
from gm.records.record import Record
from gm.store.database import migrate, open_engine
from gm.store.rows import CallRow, EventRow, MoveRow, PackRow, TableRow
from gm.table import Change, Position, Table
from gm.text import one_line
from rules.kernel.shapes import Json

SNAPSHOT_FORMAT = 1


class MovedOn(TablekeeperError):
    """Someone else changed the table first."""


@dataclass(frozen=True)
class Saved:
    id: str
    game: str
    status: str
    moves: int
    players: list[str]
    updated_at: datetime


class Store:
    def __init__(self, url: str) -> None:
        try:
            self.address = make_url(url).render_as_string(hide_password=True)
            self._engine = open_engine(url)
        except (ArgumentError, ValueError):
            raise TablekeeperError(_("The database setting is not a URL such as sqlite:///games.db.")) from None
        except (ImportError, OSError, RuntimeError) as error:
            raise self._failure(error) from None
        self.in_memory = isinstance(self._engine.pool, StaticPool)
        self._writer = self._engine.execution_options(writes=True)
        try:
            migrate(self._engine)
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    def close(self) -> None:
        self._engine.dispose()

    def check(self) -> None:
        """Takes the write lock, and reads every page of a SQLite file."""
        with self._session(writes=True) as session:
            if self._engine.dialect.name == "sqlite":
                verdict = session.connection().exec_driver_sql("PRAGMA quick_check(1)").scalar()
                if verdict != "ok":
                    raise self._failure(ValueError(verdict))

    def add(self, table: Table, past: Record | None = None) -> None:
        """Saves a new table, with its opening events or with the history that it was rebuilt from."""
        with self._session(writes=True) as session:
            if not session.exec(select(PackRow.hash).where(PackRow.hash == table.pack.hash)).first():
                session.add(PackRow(hash=table.pack.hash, data=json.dumps(table.pack.data)))
                session.flush()
            founding = codec(Founding).dump_json(table.founding).decode()
            fixed: Json = {"game": table.founding.game, "founding": founding, "pack_hash": table.pack.hash}
            session.add(TableRow(id=table.id, **fixed, **_progress(table, table.position)))
            session.flush()
            _add_events(session, table.id, past.events if past else table.opening)
            for step, move in enumerate(past.moves if past else (), 1):
                session.add(MoveRow(table_id=table.id, step=step, body=dumped(move)))
            for call in past.calls if past else ():
                session.add(CallRow(table_id=table.id, number=call.number, body=dumped(call)))

    def commit(self, table: Table, change: Change) -> None:
        with self._session(writes=True) as session:
            unchanged = (col(TableRow.id) == table.id, col(TableRow.seq) == table.position.seq)
            guarded = update(TableRow).where(*unchanged, col(TableRow.step) == table.position.step)
            if session.connection().execute(guarded.values(_progress(table, change.position))).rowcount != 1:
                raise MovedOn(_("Table {id} has been played on somewhere else. Resume it to catch up.", id=table.id))
            if change.move:
                session.add(MoveRow(table_id=table.id, step=change.position.step, body=dumped(change.move)))
            _add_events(session, table.id, change.events)

    def add_call(self, table_id: str, call: Call) -> int:
        """Saved at once, apart from any move, so that a crash forgets nothing that was paid for."""
        with self._session(writes=True) as session:
            last = session.exec(select(func.max(CallRow.number)).where(CallRow.table_id == table_id)).one()
            call = replace(call, number=(last or 0) + 1)
            session.add(CallRow(table_id=table_id, number=call.number, body=dumped(call)))
        return call.number

    def saved(self) -> list[Saved]:
        """Most recently played first."""
        rows = select(TableRow).options(defer(TableRow.snapshot)).order_by(col(TableRow.updated_at).desc())  # type: ignore[arg-type]
        with self._session() as session:
            return [_saved(row) for row in session.exec(rows)]

    def find(self, typed: str) -> str:
        """A table's id, the start of just one, or `last` for the one most recently played."""
        start = one_line(typed).lower()
        matching = select(TableRow.id).order_by(col(TableRow.updated_at).desc())
        if start != "last":
            matching = matching.where(col(TableRow.id).startswith(start, autoescape=True))
        with self._session() as session:
            found = session.exec(matching.limit(1 if start == "last" else 2)).all()
        if start == "last" and not found:
            raise TablekeeperError(_("There are no saved tables yet."))
        return found[0] if len(found) == 1 and start else start

    def has(self, table_id: str) -> bool:
        with self._session() as session:
            return session.exec(select(TableRow.id).where(TableRow.id == table_id)).first() is not None

    def load(self, table_id: str) -> Table:
        with self._reading(table_id) as (session, row):
            founding, kit = codec(Founding).validate_json(row.founding), kit_for(row.game)
            if row.format > SNAPSHOT_FORMAT or founding.rules_version > kit.rules.rules_version:
                raise TablekeeperError(_("Table {id} was saved by a newer Tablekeeper. Upgrade to open it.", id=row.id))
            pack = pin(json.loads(session.get_one(PackRow, row.pack_hash).data), kit.pack_format)
            if pack.hash != row.pack_hash:
                raise PackError("its pack has changed")
            state = codec(kit.state_type).validate_json(row.snapshot)
            table = Table(kit, founding, pack, Position(state, row.step, row.seq))
            table.asks()
            table.view(None)
            return table

    def calls(self, table_id: str) -> list[Call]:
        with self._reading(table_id) as (session, row):
            return _calls(session, row.id)

    def record(self, table_id: str) -> Record:
        """Needs no snapshot, so a table whose snapshot is damaged can be exported and imported again."""
        with self._reading(table_id) as (session, row):
            moves = session.exec(select(MoveRow.body).where(MoveRow.table_id == row.id).order_by(col(MoveRow.step)))
            return Record.of(
                codec(Founding).validate_json(row.founding),
                status=row.status,
                pack=json.loads(session.get_one(PackRow, row.pack_hash).data),
                moves=[codec(PlayedMove).validate_python(body) for body in moves],
                events=_events(session, row.id),
                calls=_calls(session, row.id),
            )

    @contextmanager
    def _reading(self, table_id: str) -> Iterator[tuple[Session, TableRow]]:
        with self._session() as session:
            row = session.get(TableRow, table_id)
            if row is None:
                raise TablekeeperError(_("There is no table '{id}'. `tablekeeper tables` lists them.", id=table_id))
            try:
                yield session, row
            except (ValueError, LookupError, TypeError, PackError) as error:
                message = _(
                    "Table {id} is damaged ({cause}), and has been left as it is. "
                    "`tablekeeper export {id}`, then `import`, may rebuild it from its moves.",
                    id=row.id,
                    cause=str(error).splitlines()[0],
                )
                raise TablekeeperError(message) from None

    @contextmanager
    def _session(self, *, writes: bool = False) -> Iterator[Session]:
        try:
            with Session(self._writer if writes else self._engine) as session, session.begin():
                yield session
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    def _failure(self, error: Exception) -> TablekeeperError:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]
        return TablekeeperError(_("The database at {address} failed: {cause}.", address=self.address, cause=cause))


def _saved(row: TableRow) -> Saved:
    try:
        players = [seat.name or seat.played_by for seat in codec(Founding).validate_json(row.founding).players]
    except ValueError:
        players = []  # One damaged table must not hide the rest.
    at = row.updated_at
    return Saved(row.id, row.game, row.status, row.step, players, at.replace(tzinfo=at.tzinfo or UTC))


def _progress(table: Table, position: Position) -> Json:
    return {
        "status": table.status_at(position),
        "format": SNAPSHOT_FORMAT,
        "snapshot": codec(table.kit.state_type).dump_json(position.state).decode(),
        "step": position.step,
        "seq": position.seq,
        "updated_at": datetime.now(UTC),
    }


def _add_events(session: Session, table_id: str, events: Sequence[ToldEvent]) -> None:
    session.add_all(EventRow(table_id=table_id, seq=event.seq, body=dumped(event)) for event in events)


def _events(session: Session, table_id: str) -> list[ToldEvent]:
    bodies = session.exec(select(EventRow.body).where(EventRow.table_id == table_id).order_by(col(EventRow.seq)))
    return [codec(ToldEvent).validate_python(body) for body in bodies]


def _calls(session: Session, table_id: str) -> list[Call]:
    bodies = session.exec(select(CallRow.body).where(CallRow.table_id == table_id).order_by(col(CallRow.number)))
    return [codec(Call).validate_python(body) for body in bodies]
