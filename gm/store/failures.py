"""Why the database failed, in words for its operator and for players."""

import logging

from sqlalchemy.exc import DBAPIError

from gm.base.errors import TablekeeperError
from gm.base.language import _

# The starts of SQLite's names for errors, and of PostgreSQL's codes. Both call a spent quota an I/O error.
_FULL = ("SQLITE_FULL", "SQLITE_IOERR", "53000", "53100", "58030")
_BUSY = ("SQLITE_BUSY", "SQLITE_LOCKED", "40P01", "53300", "55P03")
_READ_ONLY = ("SQLITE_READONLY", "25006")

log = logging.getLogger("tablekeeper")


class StoreFailed(TablekeeperError):
    """Its message names the database, so it is for the operator. A server's callers get `code` and `in_public`."""

    def __init__(self, address: str, cause: str, kind: str = "") -> None:
        super().__init__(_("The database at {address} failed: {cause}.", address=address, cause=cause.rstrip(".")))
        self._kind = kind

    @classmethod
    def of(cls, error: BaseException, address: str) -> "StoreFailed":
        # Rolling back after a failure can fail too, and it is the first that has the cause.
        chain = [error]
        while chain[-1].__context__:
            chain.append(chain[-1].__context__)
        first = next((each for each in reversed(chain) if _kind_of(each)), error)
        said = str(first.orig if isinstance(first, DBAPIError) else first) or type(first).__name__
        cause, kind = said.splitlines()[0], _kind_of(first)
        if kind.startswith("SQLITE_IOERR"):
            cause = _("{cause}, so its disk may be full", cause=cause)
        return cls(address, cause, kind)

    @property
    def code(self) -> str:
        return "database_full" if self._kind.startswith(_FULL) else "database_failed"

    @property
    def in_public(self) -> str:
        if self._kind.startswith(_FULL):
            return _("The database's disk is full, or failing. Saved games are safe. Try again once it has room.")
        if self._kind.startswith(_READ_ONLY):
            return _("The database has been made read-only. Saved games are safe. Try again later.")
        if self._kind.startswith(_BUSY):
            return _("The database is too busy. Try again.")
        return _("The database is not answering. Try again.")

    def log(self) -> None:
        log.error("database failed", extra={"cause": str(self)})


def _kind_of(error: BaseException) -> str:
    driver_error = error.orig if isinstance(error, DBAPIError) else error
    return str(getattr(driver_error, "sqlite_errorname", None) or getattr(driver_error, "sqlstate", None) or "")
