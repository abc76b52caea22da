"""Opens the database, and brings its schema up to date."""

import sqlite3
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, StaticPool, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.dialects import sqlite

from gm.base.errors import TablekeeperError, pip_install
from gm.base.language import _

# Known here, so that an up-to-date database opens without the cost of importing Alembic.
HEAD = "0009"
MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_SECONDS = 15
CONNECTIONS = 8
# Any number will do, so long as every release uses the same one.
_MIGRATION_LOCK = 0x7AB1E
# A machine that dies closes no connection. Left to themselves, both ends would wait hours, and its rows stay locked.
_NOTICING_A_DEAD_SERVER = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
_SECONDS_IDLE_IN_A_TRANSACTION = 60


def open_engine(url: str) -> Engine:
    parsed = make_url(url)
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return _open_postgres(parsed)
    if parsed.get_backend_name() != "sqlite":
        raise TablekeeperError(_("The database must be SQLite or PostgreSQL, not {kind}.", kind=parsed.drivername))
    if parsed.database in (None, "", ":memory:"):
        engine = create_engine(parsed, poolclass=StaticPool, connect_args={"check_same_thread": False})
    else:
        path = Path(parsed.database or "").expanduser()
        path.parent.mkdir(parents=True, exist_ok=True)
        _keep_private(path)
        parsed = parsed.set(database=str(path))
        engine = create_engine(parsed, connect_args={"timeout": BUSY_SECONDS}, pool_size=CONNECTIONS)
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def is_postgres(bound: Engine | Connection) -> bool:
    return bound.dialect.name == "postgresql"


def upsert(db: Connection, into: Table) -> Any:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`, which both databases spell alike."""
    if is_postgres(db):
        from sqlalchemy.dialects import postgresql

        return postgresql.insert(into)
    return sqlite.insert(into)


def migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        if _revision(connection) == HEAD:
            return
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.execution_options(writes=True).begin() as connection:
        if is_postgres(connection):
            # Several machines may start at once.
            connection.execute(text("SET LOCAL lock_timeout = 0"))
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            message = _(
                "The database has schema {revision}, which this release does not know. Upgrade Tablekeeper to open it.",
                revision=_revision(connection),
            )
            raise TablekeeperError(message) from None


def _keep_private(path: Path) -> None:
    """It holds seeds, hands and care. SQLite gives the files beside it the same mode when it makes them."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    for each in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        # A file that only a group may read is its owner's choice. Another's file is not ours to change.
        with suppress(OSError):
            if stat.S_IMODE(each.stat().st_mode) & stat.S_IROTH:
                each.chmod(stat.S_IMODE(each.stat().st_mode) & stat.S_IRWXU)


def _open_postgres(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_NOTICING_A_DEAD_SERVER, **url.query})
    try:
        engine = create_engine(url, pool_size=CONNECTIONS, pool_pre_ping=True)
    except ImportError:
        command = pip_install("psycopg[binary]")
        raise TablekeeperError(_("PostgreSQL needs its driver. Run: {command}", command=command)) from None
    event.listen(engine, "connect", _configure_postgres)
    return engine


def _configure_postgres(connection: Any, _record: Any) -> None:
    connection.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
    connection.execute(f"SET idle_in_transaction_session_timeout = '{_SECONDS_IDLE_IN_A_TRANSACTION}s'")
    connection.commit()


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


def _configure_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    # We begin transactions ourselves: the driver's own leave schema changes outside them.
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A writer takes its lock at once. Upgrading a read lock later fails without waiting.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")
