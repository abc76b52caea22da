"""A table within one transaction: its changes, each viewer's count of them, and its deadline."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Row

from gm.base.codec import codec
from gm.base.language import _
from gm.keeper.duties import next_duty
from gm.kit.readings import UnfinishedLine
from gm.models.budget import Spend
from gm.models.calls import Call
from gm.play import handing_on, notifying
from gm.store import campaigns, damage, history, notices, seen, tables
from gm.story.care import Care
from gm.story.events import ToldEvent
from gm.table.asides import Aside, DeadlineSet, SeatHandedOver, SeatOpened, SeatTaken, StoodIn
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.table import Table
from rules.kernel.asks import Ask

# The viewer that hosts and spectators are. Every other viewer is a seat.
SPECTATOR = "spectator"


@dataclass
class Count:
    """Of what one viewer has been able to see, so that no gap betrays what they have not."""

    seq: int = 0
    version: int = 0


@dataclass(frozen=True)
class Deadline:
    ask: str
    at: float


@dataclass
class Hosting:
    counts: dict[str, Count]
    deadline: Deadline | None = None
    # For each seat: a typed line that was left hanging, and how many hints it has had.
    unfinished: dict[str, UnfinishedLine] = field(default_factory=dict)
    hints: dict[str, int] = field(default_factory=dict)
    parent: str | None = None
    # What guests have asked for in the lobby. It is no event until the start, so that its timing tells nothing.
    unannounced: Care = Care()
    # Someone has asked for notices of it, as any member of a campaign may have. These are the waits that have had one.
    watched: bool = False
    noticed: dict[str, str] = field(default_factory=dict)
    last_mover: str = ""


def first_hosting(table: Table) -> Hosting:
    return Hosting({viewer: Count(version=1) for viewer in (SPECTATOR, *(seat.id for seat in table.game.seats))})


def hosting_of(row: Row[Any]) -> Hosting:
    if hosting := damage.parsed(Hosting, row.hosting):
        return hosting
    raise damage.damaged(row.id, _("its hosting, in `tables`"))


class OpenTable:
    def __init__(self, db: Connection, table: Table, hosting: Hosting, row: Row[Any]) -> None:
        self.db = db
        self.table = table
        self.hosting = hosting
        self.row = row
        self.saved = table.position
        self._pulse: int = row.pulse or 0
        self.was_over = table.over
        self._care_saved = self._all_care()
        self._moves: list[PlayedMove] = []
        self._events: list[ToldEvent] = []
        self._seqs: list[history.Seqs] = []
        # Who now has each seat that has changed hands.
        self._reseated: dict[str, str] = {}

    @classmethod
    def load(cls, db: Connection, row: Row[Any]) -> "OpenTable":
        table = tables.load(db, row)
        # A table that was imported, or that an earlier release saved at a terminal, has none yet.
        return cls(db, table, hosting_of(row) if row.hosting or row.owner else first_hosting(table), row)

    @classmethod
    def found(
        cls,
        db: Connection,
        table: Table,
        owner: str | None,
        campaign_id: str | None,
        family: str,
        calls: Sequence[Call] = (),
    ) -> "OpenTable":
        """`calls` are those that it begins with, which count against its budget."""
        kept = {"owner": owner, "campaign_id": campaign_id, "family": family, **Spend.on(calls)._asdict()}
        tables.add(db, table, created_at=time.time(), pulse=0, **kept)
        history.add_calls(db, table.id, calls)
        opened = cls(db, table, first_hosting(table), tables.row(db, table.id))
        opened.number(table.opening)
        if campaign_id and family == table.id:
            handing_on.begin_season(db, campaign_id, table.founding.episode)
            opened._reseated = handing_on.people_at(table)
        return opened

    def take(self, change: Change) -> None:
        before, self.table.position = self.table.asks(), change.position
        after, mover = self.table.asks(), change.move.seat if change.move else None
        told = self.number(change.events)
        for viewer, count in self.hosting.counts.items():
            count.version += viewer in told or viewer == mover or _noticed(before, viewer) != _noticed(after, viewer)
        self._moves += [change.move] if change.move else []
        if change.move and change.move.by == "person":
            self.hosting.last_mover = change.move.seat

    def note(self, *asides: Aside) -> None:
        for aside in asides:
            self.take(self.table.aside(aside))
            if isinstance(aside, DeadlineSet):
                self.hosting.deadline = None
            elif isinstance(aside, SeatTaken | SeatOpened | SeatHandedOver):
                # Whoever takes over under the old name may be someone else, whose hand that member must not see.
                new = isinstance(aside, SeatTaken) and (aside.name != aside.was or not self.table.arrangement.started)
                self._reseated[aside.seat] = aside.name if isinstance(aside, SeatTaken) and new else ""

    def keep_deadline(self) -> None:
        """If it has passed, everyone who is still waited for gets a stand-in."""
        deadline = self._deadline()
        if deadline and deadline.at <= time.time():
            late = tuple(seat for seat in self.table.asks()[0].seats if self.table.seat(seat).played_by == "person")
            self.note(StoodIn(late, deadline.ask, late=True))

    def unsaved(self, viewer: str) -> list[history.Numbered]:
        numbered = zip(self._events, self._seqs, strict=True)
        return [history.Numbered(seqs[viewer], event) for event, seqs in numbered if viewer in seqs]

    def save(self, **more: object) -> None:
        table, hosting = self.table, self.hosting
        hosting.deadline = self._deadline()
        duty = next_duty(table)
        due_at = time.time() if duty else hosting.deadline and hosting.deadline.at
        # No server takes up a terminal's table.
        due_at = due_at if self.row.owner else None
        if (care := self._all_care()) != self._care_saved and self.row.campaign_id:
            campaigns.add_care(self.db, self.row.campaign_id, care)
            self._care_saved = care
        if self._reseated and self.row.campaign_id:
            handing_on.seat_members(self.db, self.row.campaign_id, table.id, self._reseated)
        if (hosting.watched or self.row.campaign_id) and self.row.owner and not duty:
            self._notify()
        self._pulse += 1
        kept = codec(Hosting).dump_json(hosting).decode()
        tables.save(self.db, table, self.saved, **{"hosting": kept, "due_at": due_at, "pulse": self._pulse} | more)
        history.add_moves(self.db, table.id, self._moves, table.position.step)
        history.add_events(self.db, table.id, self._events, self._seqs)
        if table.position.state.flow.met != self.saved.state.flow.met:
            seen.note(self.db, table, self.row.owner, self.row.campaign_id)
        # Whoever played a rewound table had seen its future.
        if table.over and not self.was_over and self.row.campaign_id and not table.arrangement.rewound:
            handing_on.add_tale(self.db, self.row.campaign_id, table)
        self.saved, self.was_over = table.position, table.over
        self._moves, self._events, self._seqs, self._reseated = [], [], [], {}

    def _notify(self) -> None:
        hosting = self.hosting
        deadline = hosting.deadline.at if hosting.deadline else None
        before, hosting.noticed = hosting.noticed, notifying.waits(self.table, deadline)
        for seat, wait in hosting.noticed.items():
            if before.get(seat) != wait:
                for each in notices.of_a_seat(self.db, self.table.id, seat, members_too=True):
                    notifying.queue(
                        self.db, self.table, seat, wait, deadline, each, just_moved=seat == hosting.last_mover
                    )

    def _all_care(self) -> Care:
        """Raises Invalid if there is too much."""
        care, waiting = self.table.arrangement.care, self.hosting.unannounced
        return care.with_unlisted(waiting) if waiting.topics else care

    def _deadline(self) -> Deadline | None:
        now, running = self.table.arrangement, self.hosting.deadline
        if not (self.row.owner and now.deadline_seconds and (asks := self.table.asks())):
            return None
        ask = asks[0]
        people = [chair for chair in map(now.chair, ask.seats) if chair.played_by == "person"]
        if not people or (now.overdue == ask.id and not any(chair.present for chair in people)):
            return None
        return running if running and running.ask == ask.id else Deadline(ask.id, time.time() + now.deadline_seconds)

    def number(self, events: list[ToldEvent]) -> set[str]:
        """Returns the viewers who see any of them."""
        told: set[str] = set()
        for event in events:
            seqs = {}
            for viewer, count in self.hosting.counts.items():
                if event.visible_to(viewer):
                    seqs[viewer] = count.seq = count.seq + 1
            self._events.append(event)
            self._seqs.append(seqs)
            told.update(seqs)
        return told


def _noticed(asks: list[Ask], viewer: str) -> list[tuple[str, tuple[str, ...]]]:
    """Everyone sees who the table waits for. An optional ask shows only to those who may answer it."""
    return [(ask.id, ask.seats if ask.required else ()) for ask in asks if ask.required or viewer in ask.seats]
