"""The shapes of what a game sends to programs, for the API's description."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

# Each key's type. `NotRequired[...]` is one that may be left out.
Fields = Mapping[str, object]
By = Literal["person", "model", "house", "bot"]


class Dice(TypedDict):
    faces: list[int]


@dataclass(frozen=True)
class DataTypes:
    # The dataclass that a player or a spectator is shown.
    view: type
    result: Fields
    # By each event's type. What the table adds, such as `by` and `replaces`, need not be given.
    events: Mapping[str, Fields]
