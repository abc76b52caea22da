"""What is wrong with a pack: where, why, and what would mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import NamedTuple

# Keys and positions, from the top of a pack down.
Trail = tuple[str | int, ...]

_MOST_IN_A_SUMMARY = 10
_MOST_NAMES_LISTED = 25
_LONGEST_QUOTED = 60


class Source(NamedTuple):
    file: str
    line: int = 0
    unit: str = "line"

    def __str__(self) -> str:
        return f"{self.file}, {self.unit} {self.line}" if self.line else self.file


@dataclass(frozen=True)
class Fault:
    cause: str
    fix: str
    trail: Trail = ()
    # The trail as a person would say it, with cards named by their ids.
    subject: str = ""
    source: Source | None = None
    # It is about something missing, which may only be in a file that could not be read.
    about_a_lack: bool = False

    def at(self, *steps: str | int) -> "Fault":
        """The same fault, seen from further up."""
        return replace(self, trail=(*steps, *self.trail))

    def __str__(self) -> str:
        return ": ".join(filter(None, (str(self.source or ""), self.subject, self.cause)))


class PackError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("; ".join(map(str, faults[:_MOST_IN_A_SUMMARY])))
        self.faults = faults


def refusal(source: Source, cause: str, fix: str) -> PackError:
    return PackError(Fault(cause, fix, source=source))


def unknown(what: str, name: str, known: Iterable[str]) -> Fault:
    return Fault(f"there is no {what} {quoted(name)}", instead(name, known), about_a_lack=True)


def instead(name: str, known: Iterable[str]) -> str:
    names = list(dict.fromkeys(known))
    if close := closest(name, names):
        return f"Did you mean '{close}'?"
    more = ", ..." if len(names) > _MOST_NAMES_LISTED else "."
    return f"Use one of: {', '.join(names[:_MOST_NAMES_LISTED])}{more}" if names else "Remove it."


def closest(name: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name[:_LONGEST_QUOTED].lower(), list(known), 1, 0.7)), None)


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= _LONGEST_QUOTED else f"'{text[:_LONGEST_QUOTED]}...'"
