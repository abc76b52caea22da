"""Who sits at a table, and what they may set before play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from rules.kernel.asks import Refusal
from rules.kernel.shapes import Json, One, Shape, first_fault, keyed

PlayedBy = Literal["person", "keeper", "bot"]


@dataclass(frozen=True, slots=True)
class Seat:
    """Rules never read `played_by`: anyone may stand in for anyone."""

    id: str
    name: str
    role: str
    played_by: PlayedBy = "person"
    # Its character, in its player's own words.
    about: str = ""


@dataclass(frozen=True, slots=True)
class Setting:
    shape: Shape
    # None: it depends on who is at the table.
    default: Any


def one_of(name: str, *values: str) -> Setting:
    """The first value is the default."""
    return Setting(One(name, keyed(values), optional=True), values[0])


class SetupRefused(Exception):
    def __init__(self, code: str, /, **data: object) -> None:
        super().__init__(code, data)
        self.refusal = Refusal(code, data)


def with_defaults(settings: Sequence[Setting], chosen: Mapping[str, object]) -> Json:
    if fault := first_fault([replace(setting.shape, optional=True) for setting in settings], chosen):
        raise SetupRefused("bad_option", **fault)
    return {setting.shape.name: chosen.get(setting.shape.name, setting.default) for setting in settings}
