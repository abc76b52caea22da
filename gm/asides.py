"""All that happens at a table besides moves. Each is kept as an event, and changes no card, roll or number."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from gm.arrangement import STRIKEABLE, STRUCK_REMEMBERED, Arrangement, Chair, Telling
from gm.care import Care
from gm.errors import Conflict, Invalid
from gm.history import By, Moment, Seconds
from gm.language import _
from gm.ledger.entries import added, key
from gm.text import folded, one_line
from rules.kernel.ledger import Entry, EntryKind

LONGEST_NAME = 40
LONGEST_CORRECTION = 240


@dataclass(frozen=True)
class Aside:
    type: ClassVar[str]

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        """`seq` is the number that its event will have. Raises Refused if it cannot happen now."""
        return now


@dataclass(frozen=True)
class Talk(Aside):
    type = "talk"
    seat: str
    text: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        now.chair(self.seat)
        return now


@dataclass(frozen=True)
class Asked(Aside):
    type = "question"
    seat: str
    text: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        now.chair(self.seat)
        others = tuple(waiting for waiting in now.unanswered if waiting[0] != self.seat)
        return replace(now, unanswered=(*others, (self.seat, self.text)))


@dataclass(frozen=True)
class Answer(Aside):
    type = "answer"
    text: str
    by: By
    fallback: str | None = None
    calls: tuple[int, ...] = ()
    # The seat that asked. None is whoever asked last.
    to: str | None = None
    decided_at: Moment | None = None

    def question(self, now: Arrangement) -> tuple[str, str]:
        for seat, text in reversed(now.unanswered):
            if self.to in (None, seat):
                return seat, text
        raise Conflict("not_asked", _("It answers no question."))

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        answered = self.question(now)
        now = replace(now, unanswered=tuple(waiting for waiting in now.unanswered if waiting != answered))
        return now.having_told(Telling(seq, None, self.type, self.text, {"to": answered[0]}, answered[1]))


@dataclass(frozen=True)
class Struck(Aside):
    """Nothing anywhere says who struck it."""

    type = "struck"
    replaces: int
    # Nobody minded it. They only asked to hear it told another way.
    why: Annotated[Literal["regenerated"] | None, Field(exclude_if=lambda why: not why)] = None

    def telling(self, now: Arrangement) -> Telling:
        for telling in now.tellings:
            if telling.seq == self.replaces:
                return telling
        message = _("Only the Keeper's last {n} passages can be struck, and each only once.", n=STRIKEABLE)
        raise Conflict("not_strikeable", message)

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        telling = self.telling(now)
        # It is found again in the game's state by its words, so each gap is different and none is translated.
        gap = replace(telling, text=f"[…{now.strikes + 1}…]", minded=not self.why)
        return replace(
            now,
            tellings=tuple(other for other in now.tellings if other is not telling),
            untold=(*now.untold, gap),
            struck=(*now.struck, telling.text)[-STRUCK_REMEMBERED:] if gap.minded else now.struck,
            strikes=now.strikes + 1,
            ledger=tuple(entry for entry in now.ledger if entry.seq != self.replaces),
        )


@dataclass(frozen=True)
class Retold(Aside):
    """Its event takes the type of the passage that it replaces."""

    type = "retold"
    replaces: int
    text: str
    by: By
    fallback: str | None = None
    calls: tuple[int, ...] = ()
    decided_at: Moment | None = None

    def gap(self, now: Arrangement) -> Telling:
        for gap in now.untold:
            if gap.seq == self.replaces:
                return gap
        raise Conflict("not_struck", _("It retells nothing that was struck."))

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        gap = self.gap(now)
        now = replace(now, untold=tuple(other for other in now.untold if other is not gap))
        return now.having_told(replace(gap, seq=seq, text=self.text))


@dataclass(frozen=True)
class Corrected(Aside):
    type = "corrected"
    seat: str
    name: str
    kind: EntryKind
    text: str
    gone: bool

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        now.chair(self.seat)
        _only_from(now, "playing", "paused")
        if not (key(self.name) and len(self.name) <= 2 * LONGEST_NAME and 0 < len(self.text) <= LONGEST_CORRECTION):
            raise Invalid("bad_correction", _("A correction needs a short name, and some words about it."))
        entry = Entry(self.name, self.kind, self.text, self.gone, seq, corrected=True)
        return replace(now, ledger=added(now.ledger, [entry]))


@dataclass(frozen=True)
class CareAgreed(Aside):
    type = "care"
    lines: tuple[str, ...]
    veils: tuple[str, ...]

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, care=Care(self.lines, self.veils))


@dataclass(frozen=True)
class VoiceSet(Aside):
    type = "voice"
    text: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, voice=self.text)


@dataclass(frozen=True)
class Started(Aside):
    type = "started"

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        _only_from(now, "lobby")
        return replace(now, phase="playing", started=True)


@dataclass(frozen=True)
class Paused(Aside):
    type = "paused"

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        _only_from(now, "playing")
        return replace(now, phase="paused")


@dataclass(frozen=True)
class Resumed(Aside):
    type = "resumed"

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        _only_from(now, "paused")
        return replace(now, phase="playing", overdue=None)


@dataclass(frozen=True)
class Abandoned(Aside):
    type = "abandoned"

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        _only_from(now, "lobby", "playing", "paused")
        return replace(now, phase="abandoned")


@dataclass(frozen=True)
class DeadlineSet(Aside):
    type = "deadline_set"
    seconds: Seconds | None

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, deadline_seconds=self.seconds)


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

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        # A seat with no name is the Keeper's own, and is called that whoever plays it.
        name = self.name if now.chair(self.seat).name else ""
        check_name(self.name, [chair.name for chair in now.chairs if name and chair.seat != self.seat])
        return replace(now.seating(Chair(self.seat, name, "person")), overdue=None)


@dataclass(frozen=True)
class SeatOpened(Aside):
    type = "seat_opened"
    seat: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return now.seating(Chair(self.seat, now.chair(self.seat).name, "person", open=True))


@dataclass(frozen=True)
class SeatHandedOver(Aside):
    type = "seat_handed_over"
    seat: str
    to: Literal["keeper", "bot"]

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return now.seating(Chair(self.seat, now.chair(self.seat).name, self.to))


@dataclass(frozen=True)
class TokenReissued(Aside):
    type = "token_reissued"
    seat: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        if _a_persons(now, self.seat).open:
            raise Conflict("seat_open", _("Nobody has claimed that seat, so it has no token. Send an invitation."))
        return now


@dataclass(frozen=True)
class Branched(Aside):
    type = "branched"
    parent: str
    # The parent's struck passages, which the same dice would otherwise bring round again.
    unwelcome: tuple[str, ...] = ()

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, rewound=True, struck=self.unwelcome)


_KINDS = (
    *(Talk, Asked, Answer, Struck, Retold, Corrected, CareAgreed, VoiceSet),
    *(Started, Paused, Resumed, Abandoned, DeadlineSet, Branched),
    *(StoodIn, Returned, SeatTaken, SeatOpened, SeatHandedOver, TokenReissued),
)
ASIDES: dict[str, type[Aside]] = {kind.type: kind for kind in _KINDS}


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


def _only_from(now: Arrangement, *phases: str) -> None:
    if now.phase not in phases:
        why = {
            "lobby": _("The game has not started."),
            "playing": _("The game is being played."),
            "paused": _("The game is paused."),
            "abandoned": _("The game has been abandoned."),
        }
        raise Conflict("wrong_status", why[now.phase])
