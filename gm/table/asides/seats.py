"""Asides that change who plays a seat."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from gm.base.errors import Conflict, Invalid
from gm.base.language import _
from gm.base.text import folded, one_line
from gm.table.arrangement import Arrangement, Chair
from gm.table.asides.aside import Aside, only_from
from rules.kernel.characters import LONGEST_ABOUT

LONGEST_NAME = 40


@dataclass(frozen=True)
class StoodIn(Aside):
    type = "stand_in"
    seats: tuple[str, ...]
    # The ask that was open, which need not wait any longer.
    ask: str | None
    # A deadline passed, as against someone asking for it.
    late: bool

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        chairs = [_a_persons(now, seat) for seat in self.seats]
        away = now.seating(*(replace(chair, stand_in=not chair.open) for chair in chairs))
        return replace(away, overdue=self.ask)


@dataclass(frozen=True)
class Returned(Aside):
    type = "returned"
    seat: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now.seating(replace(_a_persons(now, self.seat), stand_in=False)), overdue=None)


@dataclass(frozen=True)
class SeatTaken(Aside):
    type = "seat_taken"
    seat: str
    name: str
    # What the seat was called until now.
    was: str
    # Their character. Once play has begun, the seat has one already.
    about: Annotated[str, Field(max_length=LONGEST_ABOUT, exclude_if=lambda about: not about)] = ""

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        # A seat with no name is the Keeper's own, and is called that whoever plays it.
        name = self.name if now.chair(self.seat).name else ""
        check_name(self.name, [chair.name for chair in now.chairs if name and chair.seat != self.seat])
        about = ("" if now.started else self.about) or now.chair(self.seat).about
        return replace(now.seating(Chair(self.seat, name, "person", about=about)), overdue=None)


@dataclass(frozen=True)
class SeatOpened(Aside):
    type = "seat_opened"
    seat: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return now.seating(replace(now.chair(self.seat), played_by="person", open=True, stand_in=False))


@dataclass(frozen=True)
class SeatHandedOver(Aside):
    type = "seat_handed_over"
    seat: str
    to: Literal["keeper", "bot"]

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return now.seating(replace(now.chair(self.seat), played_by=self.to, open=False, stand_in=False))


@dataclass(frozen=True)
class TokenReissued(Aside):
    type = "token_reissued"
    seat: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        if _a_persons(now, self.seat).open:
            raise Conflict("seat_open", _("Nobody has claimed that seat, so it has no token. Send an invitation."))
        return now


@dataclass(frozen=True)
class Redealt(Aside):
    """New dice, and new hidden cards. The table is told the seed's hash, and only the record has the seed."""

    type = "redealt"
    hidden = True
    seed: str
    # The seat that has passed to someone, if that is the cause.
    seat: str | None
    # The seats that keep what they hold.
    keeping: tuple[str, ...]

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        only_from(now, "playing", "paused")
        return replace(now, ledger=tuple(entry for entry in now.ledger if entry.seats != (self.seat,)))


def check_name(name: str, taken: list[str]) -> None:
    if name != one_line(name) or len(name) > LONGEST_NAME:
        raise Invalid("bad_name", _("A player's name must have 1 to {longest} characters.", longest=LONGEST_NAME))
    if name and folded(name) in map(folded, taken):
        raise Invalid("name_taken", _("Two players are called {name}. Give each a name of their own.", name=name))


def _a_persons(now: Arrangement, seat: str) -> Chair:
    chair = now.chair(seat)
    if chair.played_by != "person":
        raise Conflict("not_a_person", _("That seat is not played by a person."))
    return chair


@dataclass(frozen=True)
class Guided(Aside):
    type = "guided"
    hidden = True
    seat: str
    on: bool

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        others = tuple(each for each in now.guided if each != now.chair(self.seat).seat)
        return replace(now, guided=others + (self.seat,) * self.on)
