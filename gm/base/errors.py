"""The errors that are shown to users."""

import shlex
import sys


class TablekeeperError(Exception):
    """Its message names the cause, and is shown with no traceback."""


class Refused(TablekeeperError):
    """Something that a caller asked for was not done. Programs go by `code`, which never changes."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Unauthorised(Refused):
    """We do not know who is asking."""


class Forbidden(Refused):
    """We know who is asking, and it is not theirs to do."""


class NotFound(Refused):
    pass


class Conflict(Refused):
    """It might be done at another time."""


class Invalid(Refused):
    """It could not be done at any time."""


class TooFast(Refused):
    def __init__(self, code: str, message: str, retry_after: int) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after


def pip_install(requirement: str) -> str:
    """The command to suggest. After `make play` or pipx, the `pip` on the PATH would install it somewhere else."""
    return shlex.join([sys.executable, "-m", "pip", "install", requirement])
