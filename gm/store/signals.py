"""Tells other workers at once that a table has changed. SQLite has no such thing, so its workers poll."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlalchemy import Connection, Engine, func, select

from gm.store.database import is_postgres

_CHANNEL = "tablekeeper"
_RETRY_SECONDS = 1.0


def announce(db: Connection, table_ids: Iterable[str]) -> None:
    """Sent only if the transaction commits."""
    for table_id in table_ids if is_postgres(db) else ():
        db.execute(select(func.pg_notify(_CHANNEL, table_id)))


def listen(engine: Engine, heard: Callable[[str], object], stop: threading.Event) -> None:
    """Blocks until `stop`. What is announced while it reconnects is lost, so listeners must poll now and then too."""
    import psycopg

    arguments, keywords = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        with suppress(psycopg.Error), psycopg.connect(*arguments, **keywords, autocommit=True) as connection:
            connection.execute(f"LISTEN {_CHANNEL}")
            while not stop.is_set():
                for notice in connection.notifies(timeout=0.5):
                    heard(notice.payload)
        stop.wait(_RETRY_SECONDS)
