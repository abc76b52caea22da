"""Brief SQLite transactions, run on the event loop.

Going to a thread and back costs more than they do. Worse, on a busy server a thread waits for the interpreter after
every statement, while it holds the only write lock.
"""

import sqlite3
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from sqlalchemy import Connection, Engine, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

T = TypeVar("T")


class WouldWait(Exception):
    """Another connection holds the lock. Nothing has been changed."""


class InlineTransactions:
    def __init__(self, engine: Engine) -> None:
        self._pooled = engine
        self._engine = create_engine(engine.url, creator=lambda: self._driver, poolclass=StaticPool)

    def close(self) -> None:
        if "_db" in vars(self):
            self._db.close()
        self._engine.dispose()

    def run(self, work: Callable[[Connection], T], *, writes: bool) -> T:
        try:
            with self._db.begin():
                self._execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                return work(self._db)
        except DBAPIError as error:
            # SQLAlchemy takes a failed COMMIT to have ended the transaction, and SQLite may not.
            if "_driver" in vars(self):
                self._driver.rollback()
            if getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise WouldWait from None
            raise

    def changes_elsewhere(self) -> int:
        """A number that changes whenever another connection has committed."""
        return self.run(lambda _db: int(self._execute("PRAGMA data_version").fetchone()[0]), writes=False)

    @cached_property
    def _db(self) -> Connection:
        return self._engine.connect()

    @cached_property
    def _driver(self) -> sqlite3.Connection:
        """Set up like any other, and then taken out of the pool."""
        pooled = self._pooled.raw_connection()
        driver = pooled.driver_connection
        assert isinstance(driver, sqlite3.Connection)
        pooled.detach()
        driver.execute("PRAGMA busy_timeout = 0")
        return driver

    def _execute(self, sql: str) -> sqlite3.Cursor:
        try:
            return self._driver.execute(sql)
        except sqlite3.Error as error:
            raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error
