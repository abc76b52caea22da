"""The database, and its transactions. One of them holds a move, its events and the new snapshot."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, StaticPool, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.base.text import one_line
from gm.keeper.retelling import Stretch
from gm.models.budget import Spend
from gm.records.record import Record
from gm.store import history, tables
from gm.store.database import CONNECTIONS, is_postgres, migrate, open_engine
from gm.store.failures import StoreFailed
from gm.store.inline import InlineTransactions, WouldWait
from gm.store.thread_queue import ThreadQueue
from gm.story.events import ToldEvent
from gm.table.table import Table

T = TypeVar("T")


class Store:
    def __init__(self, url: str, *, migrated: bool = False) -> None:
        """If it is known to be `migrated`, it can be opened while the database is away."""
        self.failures = 0
        try:
            parsed = make_url(url)
            self.address = parsed.difference_update_query(["password"]).render_as_string(hide_password=True)
            self.engine = open_engine(url)
        except (ArgumentError, ValueError):
            raise TablekeeperError(_("The database setting is not a URL such as sqlite:///games.db.")) from None
        except (ImportError, OSError, RuntimeError) as error:
            raise self._failure(error) from None
        self.in_memory = isinstance(self.engine.pool, StaticPool)
        self._writer = self.engine.execution_options(writes=True)
        # Every read sees one moment, as it does in SQLite.
        one_moment: dict[str, Any] = {"isolation_level": "REPEATABLE READ"} if is_postgres(self.engine) else {}
        self._reader = self.engine.execution_options(**one_moment)
        # SQLite makes a second writer sleep and try again, which is far slower than waiting in line.
        self._one_writer: AbstractContextManager[object] = nullcontext() if one_moment else threading.RLock()
        self._queue = ThreadQueue(CONNECTIONS, self.address)
        self._inline = None if one_moment or self.in_memory else InlineTransactions(self.engine)
        self._one_waiter = asyncio.Lock()
        try:
            if self.in_memory or not migrated:
                migrate(self.engine)
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    def close(self) -> None:
        self._queue.close()
        if self._inline:
            self._inline.close()
        self.engine.dispose()

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[Connection]:
        turn = self._one_writer if writes or self.in_memory else nullcontext()
        try:
            with turn, (self._writer if writes else self._reader).begin() as db:
                yield db
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    async def read(self, work: Callable[[Connection], T], *, brief: bool = False) -> T:
        """`brief` work takes a few milliseconds at most, and so may be done on the event loop."""
        return await (self._briefly if brief else self._on_a_thread)(work, False)

    async def write(self, work: Callable[[Connection], T], *, brief: bool = False) -> T:
        return await (self._briefly if brief else self._on_a_thread)(work, True)

    def changes_elsewhere(self) -> int | None:
        """A number that stays the same while nothing but this store's brief writes commit. None if it cannot tell."""
        with suppress(WouldWait, SQLAlchemyError):
            return self._inline.changes_elsewhere() if self._inline else None
        return None

    def check(self) -> None:
        """Takes the write lock, and reads every page of a SQLite file."""
        with self.transaction(writes=True) as db:
            if not is_postgres(db) and (verdict := db.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                raise self._failure(ValueError(verdict))

    def add(self, table: Table, past: Record | None = None) -> None:
        """Saves a table as it stands, with the history that it was rebuilt from or else with its opening events."""
        with self.transaction(writes=True) as db:
            tables.add(db, table, **Spend.on(past.calls if past else ())._asdict())
            history.add_events(db, table.id, past.events if past else table.opening)
            history.add_moves(db, table.id, past.moves if past else (), table.position.step)
            history.add_calls(db, table.id, past.calls if past else ())

    def saved(self) -> list[tables.Saved]:
        with self.transaction() as db:
            return tables.saved(db)

    def find(self, typed: str) -> str:
        """A table's id, the start of just one, or `last` for the one most recently played."""
        start = one_line(typed).lower()
        with self.transaction() as db:
            found = tables.last_played(db) if start == "last" else tables.named_by(db, start)
        if found:
            return found
        if start == "last":
            raise TablekeeperError(_("There are no saved tables yet."))
        raise TablekeeperError(_("There is no table '{id}'. `tablekeeper tables` lists them.", id=start))

    def has(self, table_id: str) -> bool:
        with self.transaction() as db:
            return tables.exists(db, table_id)

    def is_served(self, table_id: str) -> bool:
        with self.transaction() as db:
            return tables.row(db, table_id).owner is not None

    def load(self, table_id: str) -> Table:
        with self.transaction() as db:
            return tables.load(db, tables.row(db, table_id))

    def latest(self, table_id: str) -> list[ToldEvent]:
        with self.transaction() as db, tables.reading(db, table_id):
            return history.since_a_person_moved(db, table_id)

    async def stretch(self, table: Table, step: int) -> Stretch:
        return await self.read(lambda db: history.stretch(db, table, step))

    async def with_its_story(self, table: Table) -> Table:
        return await self.read(lambda db: history.with_its_story(db, table))

    def record(self, table_id: str) -> Record:
        with self.transaction() as db:
            return history.record(db, tables.row(db, table_id))

    async def _briefly(self, work: Callable[[Connection], T], writes: bool) -> T:
        if self._inline is None:
            return await self._on_a_thread(work, writes)
        # Or a table of bots would play to its end before anyone else had a turn.
        await asyncio.sleep(0)
        try:
            with suppress(WouldWait):
                return self._inline.run(work, writes=writes)
            # One waits on a thread, and the rest wait here. If they all followed it, the lock would never come back.
            async with self._queue.bounded(), self._one_waiter:
                with suppress(WouldWait):
                    return self._inline.run(work, writes=writes)
                return await self._on_a_thread(work, writes)
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    async def _on_a_thread(self, work: Callable[[Connection], T], writes: bool) -> T:
        return await self._queue.run(partial(self._run, work, writes))

    def _run(self, work: Callable[[Connection], T], writes: bool) -> T:
        with self.transaction(writes=writes) as db:
            return work(db)

    def _failure(self, error: Exception) -> StoreFailed:
        self.failures += 1
        return StoreFailed.of(error, self.address)
