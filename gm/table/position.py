"""Where a table stands, and a step from there to the next."""

from dataclasses import dataclass
from typing import Any

from gm.story.events import ToldEvent
from gm.table.arrangement import Arrangement
from gm.table.history import Moment, PlayedMove


@dataclass(frozen=True)
class Position:
    """Where a table stands, and how many moves and events led there."""

    state: Any
    step: int
    seq: int
    arrangement: Arrangement

    @property
    def moment(self) -> Moment:
        return self.step, self.seq


@dataclass(frozen=True)
class Change:
    """Something that has been worked out, and takes effect once it is saved."""

    position: Position
    move: PlayedMove | None
    events: list[ToldEvent]
