"""A backup is a SQLite file, whichever database it is of. So an old one is brought up to date as any database is."""

import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, insert, select, update
from sqlmodel import SQLModel

from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.store.rows import campaigns, library, tables
from gm.store.store import Store
from gm.store.tables import in_utc

_ROWS_AT_ONCE = 200
_SQLITE = b"SQLite format 3\0"


def write_backup(store: Store, file: Path) -> None:
    """As of one moment, while play goes on."""
    if file.exists():
        raise TablekeeperError(_("{file} already exists. Name a new file.", file=file))
    try:
        with closing(_opened(file)) as copy, store.transaction() as source, copy.transaction(writes=True) as target:
            _copy(source, target)
    except BaseException:
        file.unlink(missing_ok=True)
        raise


def restore_backup(file: Path, store: Store) -> None:
    """All or nothing, and only into a database with no games, so that nothing is lost."""
    with TemporaryDirectory() as folder:
        try:
            with file.open("rb") as start:
                if start.read(len(_SQLITE)) != _SQLITE:
                    raise TablekeeperError(_("{file} is not a backup of Tablekeeper's.", file=file))
            # Opening it may migrate it, and the original must stay as it is.
            shutil.copyfile(file, scratch := Path(folder) / file.name)
        except OSError as error:
            raise TablekeeperError(_("Cannot read {file}: {cause}.", file=file, cause=error.strerror)) from None
        with closing(_opened(scratch)) as backup:
            backup.check()
            with backup.transaction() as source, store.transaction(writes=True) as target:
                if not _has_games(source):
                    raise TablekeeperError(_("{file} holds no tables or campaigns.", file=file))
                if _has_games(target):
                    raise TablekeeperError(
                        _("{database} already has games in it. Restore into a new one.", database=store.address)
                    )
                for table in reversed(SQLModel.metadata.sorted_tables):
                    target.execute(table.delete())
                _copy(source, target)


def _opened(file: Path) -> Store:
    return Store(URL.create("sqlite", database=str(file)).render_as_string())


def _has_games(db: Connection) -> bool:
    return any(db.scalar(select(each.c.id).limit(1)) for each in (tables, campaigns, library))


def _copy(source: Connection, target: Connection) -> None:
    for table in SQLModel.metadata.sorted_tables:
        found = source.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
        for rows in found.mappings().partitions():
            target.execute(insert(table), [{name: _portable(value) for name, value in row.items()} for row in rows])
    target.execute(update(tables).values(lease_holder=None, lease_until=None, draft=None))


def _portable(value: object) -> object:
    """SQLite keeps no time zone."""
    return in_utc(value) if isinstance(value, datetime) else value
