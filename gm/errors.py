"""The one kind of error that is shown to users."""


class TablekeeperError(Exception):
    """Its message names the cause, and is shown with no traceback."""
