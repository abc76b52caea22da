"""The tables that were last read or saved, so that the next request need not build them again."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from copy import copy
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from sqlalchemy import Row

from gm.table.table import Table

TABLES_KEPT = 1000

_founding = attrgetter("founding", "pack_hash")
# Not just the version: after a restore or a failed commit, other moves get the same numbers.
_PROGRESS = ("format", "step", "seq", "snapshot", "arrangement")
_progress_in_row, _progress_in_values = attrgetter(*_PROGRESS), itemgetter(*_PROGRESS)


class _Kept(NamedTuple):
    table: Table
    founding: object
    progress: object


_tables: OrderedDict[str, _Kept] = OrderedDict()
_lock = threading.Lock()


def find(row: Row[Any]) -> Table | None:
    """Only if it is just what the row would give. It is the caller's own, to move on."""
    kept = _tables.get(row.id)
    same = kept and kept.progress == _progress_in_row(row) and kept.founding == _founding(row)
    return copy(kept.table) if kept and same else None


def loaded(table: Table, row: Row[Any]) -> None:
    _keep(_Kept(copy(table), _founding(row), _progress_in_row(row)))


def saved(table: Table, progress: Mapping[str, object]) -> None:
    if (kept := _tables.get(table.id)) and kept.table.founding is table.founding:
        _keep(_Kept(copy(table), kept.founding, _progress_in_values(progress)))


def forget(table_id: str) -> None:
    with _lock:
        _tables.pop(table_id, None)


def _keep(kept: _Kept) -> None:
    with _lock:
        _tables[kept.table.id] = kept
        _tables.move_to_end(kept.table.id)
        while len(_tables) > TABLES_KEPT:
            _tables.popitem(last=False)
