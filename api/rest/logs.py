"""One JSON object a line, on standard error. Nothing that a caller sent is logged, but for a table's id."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from typing import Any

_FIELDS = ("method", "route", "status", "ms", "table", "cause", "repeats")
SECONDS_BETWEEN_REPEATS = 10
_TROUBLES_REMEMBERED = 1000


class Calm(logging.Filter):
    """An outage fails every request and every table alike. The next line to be let through says how many were not."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[object, tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        kind = record.exc_info and record.exc_info[0]
        trouble = record.getMessage(), kind, *(getattr(record, name, None) for name in ("cause", "route", "table"))
        at, held_back = self._last.get(trouble, (0, 0))
        if 0 <= record.created - at < SECONDS_BETWEEN_REPEATS:
            self._last[trouble] = at, held_back + 1
            return False
        if len(self._last) >= _TROUBLES_REMEMBERED:
            self._last.clear()
        self._last[trouble], record.repeats = (record.created, 0), held_back or None
        return True


class Deaths(logging.Filter):
    """uvicorn mentions that it has replaced a worker only among its chatter."""

    def filter(self, record: logging.LogRecord) -> bool:
        if died := re.fullmatch(r"Child process \[(\d+)\] died", record.getMessage()):
            record.levelno, record.levelname = logging.ERROR, "ERROR"
            record.msg, record.args, record.cause = "worker died", (), f"Process {died[1]} is being replaced."
        return record.levelno >= logging.WARNING


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "worker": record.process,
            "message": record.getMessage().strip(),
        } | {name: getattr(record, name) for name in _FIELDS if getattr(record, name, None) is not None}
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own message may quote a hand or a seed.
            frames = traceback.extract_tb(error.__traceback__)
            line |= {"error": type(error).__name__, "at": [f"{f.filename}:{f.lineno} {f.name}" for f in frames]}
        return json.dumps(line)


CONFIG: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": f"{__name__}.{JsonLines.__name__}"}},
    "filters": {each.__name__: {"()": f"{__name__}.{each.__name__}"} for each in (Calm, Deaths)},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json", "filters": ["Calm"]}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"tablekeeper": {"level": "INFO"}, "uvicorn.error": {"level": "INFO", "filters": ["Deaths"]}},
}
