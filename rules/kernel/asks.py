"""What passes between the rules and the seats. All of it is keys and data; wording comes later."""

from dataclasses import field
from enum import StrEnum

from rules.kernel.shapes import Json, Shape
from rules.kernel.values import transient


class Wait(StrEnum):
    ALL = "all"
    FIRST = "first"


@transient
class Ask:
    """A decision that the rules are waiting for. Everything in it is public."""

    id: str
    key: str
    seats: tuple[str, ...]
    required: bool
    # Answering early takes a chance away from the others, so software lets people go first.
    contested: bool
    data: Json


@transient
class Option:
    kind: str
    shapes: tuple[Shape, ...] = ()
    # A declining move leaves a `first` ask open for the other seats.
    declines: bool = False


@transient
class Move:
    seat: str
    ask: str
    kind: str
    args: Json = field(default_factory=dict)


@transient
class Event:
    type: str
    data: Json
    # None is everyone, spectators too.
    seats: tuple[str, ...] | None = None
    # It carries the mover's own words or judgement, so the table says who produced it.
    voiced: bool = False


@transient
class Refusal:
    code: str
    data: Json = field(default_factory=dict)
