"""Statements that every move needs. Building one for each use would cost far more than running it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Row, Select, Update, result_tuple
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError

Values = Mapping[str, object]
Convert = Callable[[Any], Any]


@dataclass(frozen=True)
class _Compiled:
    sql: str
    # In the order that the driver takes them, if it takes them by position.
    names: Sequence[str] | None
    constants: Values
    conversions: Mapping[str, Convert]

    def arguments(self, values: Values) -> Any:
        named = {**self.constants, **values}
        for name, convert in self.conversions.items():
            named[name] = convert(named[name])
        return named if self.names is None else [named[name] for name in self.names]


class Statement:
    """SQLAlchemy compiles it once for each set of values named, and from then on it goes straight to the driver."""

    def __init__(self, statement: Select[Any] | Insert | Update) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def run(self, db: Connection, *rows: Values) -> int:
        """Once for each of `rows`, which all name the same values. Returns how many rows it changed."""
        return self._execute(db, rows, lambda cursor: int(cursor.rowcount)) if rows else 0

    def _execute(self, db: Connection, rows: Sequence[Values], outcome: Callable[[DBAPICursor], Any]) -> Any:
        dialect, driver = db.dialect, db.connection.dbapi_connection
        assert driver
        if (compiled := self._compiled.get(key := (dialect.name, *rows[0]))) is None:
            compiled = self._compiled[key] = self._compile(dialect, list(rows[0]))
        try:
            cursor = driver.cursor()
            if len(rows) == 1:
                cursor.execute(compiled.sql, compiled.arguments(rows[0]))
            else:
                cursor.executemany(compiled.sql, [compiled.arguments(row) for row in rows])
            return outcome(cursor)
        except dialect.loaded_dbapi.Error as error:
            if lost := dialect.is_disconnect(error, driver, None):
                db.invalidate(error)
            base = dialect.loaded_dbapi.Error
            raise DBAPIError.instance(compiled.sql, None, error, base, connection_invalidated=lost) from error

    def _compile(self, dialect: Dialect, given: list[str]) -> _Compiled:
        compiled: Any = self._statement.compile(dialect=dialect, column_keys=given)
        bound = {name: bind for bind, name in compiled.bind_names.items()}
        conversions = {name: bind.type.dialect_impl(dialect).bind_processor(dialect) for name, bind in bound.items()}
        return _Compiled(
            compiled.string,
            compiled.positiontup,
            {name: bind.effective_value for name, bind in bound.items() if not bind.required},
            {name: convert for name, convert in conversions.items() if convert},
        )


class Query(Statement):
    def __init__(self, query: Select[Any]) -> None:
        super().__init__(query)
        self._columns = query.selected_columns
        self._row = result_tuple(self._columns.keys())
        self._conversions: dict[str, list[tuple[int, Convert]]] = {}

    def all(self, db: Connection, **values: object) -> list[Row[Any]]:
        found: list[Row[Any]] = self._execute(db, [values], lambda cursor: self._rows(db.dialect, cursor))
        return found

    def first(self, db: Connection, **values: object) -> Row[Any] | None:
        return next(iter(self.all(db, **values)), None)

    def _rows(self, dialect: Dialect, cursor: DBAPICursor) -> list[Row[Any]]:
        if dialect.name not in self._conversions:
            described = zip(self._columns, cursor.description, strict=True)
            each = (column.type.dialect_impl(dialect).result_processor(dialect, told[1]) for column, told in described)
            self._conversions[dialect.name] = [(place, convert) for place, convert in enumerate(each) if convert]
        rows = [list(row) for row in cursor.fetchall()]
        for place, convert in self._conversions[dialect.name]:
            for row in rows:
                row[place] = convert(row[place])
        return [self._row(row) for row in rows]
