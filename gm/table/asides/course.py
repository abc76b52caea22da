"""Asides that change whether, or how fast, a table is being played."""

from dataclasses import dataclass, replace

from gm.table.arrangement import Arrangement
from gm.table.asides.aside import Aside, only_from
from gm.table.history import Seconds
from rules.kernel.shapes import Json


@dataclass(frozen=True)
class Started(Aside):
    type = "started"

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        only_from(now, "lobby")
        return replace(now, phase="playing", started=True)


@dataclass(frozen=True)
class Paused(Aside):
    type = "paused"

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        only_from(now, "playing")
        return replace(now, phase="paused")


@dataclass(frozen=True)
class Resumed(Aside):
    type = "resumed"

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        only_from(now, "paused")
        return replace(now, phase="playing", overdue=None)


@dataclass(frozen=True)
class Abandoned(Aside):
    type = "abandoned"

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        only_from(now, "lobby", "playing", "paused")
        return replace(now, phase="abandoned")


@dataclass(frozen=True)
class Lost(Aside):
    """Stands where an aside's row was damaged, so that the events after it keep their numbers."""

    type = "row_lost"


@dataclass(frozen=True)
class DeadlineSet(Aside):
    type = "deadline_set"
    seconds: Seconds | None

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, deadline_seconds=self.seconds)


@dataclass(frozen=True)
class Branched(Aside):
    type = "branched"
    parent: str
    # The parent's struck passages, which the same dice would otherwise bring round again.
    unwelcome: tuple[str, ...] = ()

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, rewound=True, struck=self.unwelcome)


@dataclass(frozen=True)
class Withdrawn(Aside):
    """A move is taken back, with all that came of it. A replay checks the state, so nothing else need work it out."""

    type = "withdrawn"
    hidden = True
    seat: str
    # That move's, and those of the moves that go with it.
    steps: tuple[int, ...]
    # The number of the last event before that move.
    since: int
    state: Json
    past_dice: bool

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        only_from(now, "playing")
        return replace(
            now.unsummarised_from(self.since + 1),
            rewound=now.rewound or self.past_dice,
            withdrawals=now.withdrawals + 1,
            worded_picks=(),
            tellings=tuple(each for each in now.tellings if each.seq <= self.since or each.step is None),
            ledger=tuple(entry for entry in now.ledger if entry.seq <= self.since or entry.corrected),
        )
