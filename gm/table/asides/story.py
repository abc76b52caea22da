"""Asides about the story: what is said of it, struck from it or kept out of it."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from gm.base.errors import Conflict, Invalid
from gm.base.language import _
from gm.story.ledger.entries import added, key
from gm.table.arrangement import STRUCK_REMEMBERED, WISHES_REMEMBERED, Arrangement, Telling
from gm.table.asides.aside import Aside, only_from
from gm.table.asides.seats import LONGEST_NAME
from gm.table.history import By, Moment, Notes, ToldBefore
from rules.kernel.ledger import Entry, EntryKind

LONGEST_CORRECTION = 240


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
    # It is said to someone in the story, who answers.
    spoken: Annotated[bool, Field(exclude_if=lambda spoken: not spoken)] = False

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        now.chair(self.seat)
        others = tuple(waiting for waiting in now.unanswered if waiting[0] != self.seat)
        speakers = (*(seat for seat in now.speakers if seat != self.seat), *[self.seat] * self.spoken)
        return replace(now, unanswered=(*others, (self.seat, self.text)), speakers=speakers)


@dataclass(frozen=True)
class Wished(Aside):
    type = "wish"
    seat: str
    text: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        now.chair(self.seat)
        return replace(now, wishes=(*now.wishes, self.text)[-WISHES_REMEMBERED:])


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
    told_before: ToldBefore = False
    notes: Notes = ()
    # Whoever in the story says it, if it is one of their written lines.
    speaker: Annotated[str, Field(exclude_if=lambda speaker: not speaker)] = ""

    def question(self, now: Arrangement) -> tuple[str, str]:
        for seat, text in reversed(now.unanswered):
            if self.to in (None, seat):
                return seat, text
        raise Conflict("not_asked", _("It answers no question."))

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        answered = self.question(now)
        now = replace(now, unanswered=tuple(waiting for waiting in now.unanswered if waiting != answered))
        now = replace(now, spoken_to=self.speaker) if self.speaker else now
        kept = {"to": answered[0]} | ({"spoken": True} if answered[0] in now.speakers else {})
        return now.having_told(Telling(seq, None, self.type, self.text, kept, answered[1]))


@dataclass(frozen=True)
class Struck(Aside):
    """Nothing anywhere says who struck it."""

    type = "struck"
    replaces: int
    # Someone only asked to hear it told another way; or it crosses a line that has just been set.
    why: Annotated[Literal["regenerated", "line"] | None, Field(exclude_if=lambda why: not why)] = None
    retold: Annotated[bool, Field(exclude_if=lambda retold: retold)] = True

    def telling(self, now: Arrangement) -> Telling:
        for telling in now.tellings:
            if telling.seq == self.replaces:
                return telling
        raise Conflict("not_strikeable", _("Only a passage of the story can be struck, and each only once."))

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        now = replace(now, ledger=tuple(entry for entry in now.ledger if entry.seq != self.replaces))
        now = now.unsummarised_from(self.replaces)
        if not self.retold:
            return now
        telling = self.telling(now)
        # It is found again in the game's state by its words, so each gap is different and none is translated.
        gap = replace(telling, text=f"[…{now.strikes + 1}…]", minded=self.why != "regenerated")
        return replace(
            now,
            tellings=tuple(other for other in now.tellings if other is not telling),
            untold=(*now.untold, gap),
            struck=(*now.struck, telling.text)[-STRUCK_REMEMBERED:] if gap.minded else now.struck,
            strikes=now.strikes + 1,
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
    told_before: ToldBefore = False
    notes: Notes = ()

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
        only_from(now, "playing", "paused")
        if not (key(self.name) and len(self.name) <= 2 * LONGEST_NAME and 0 < len(self.text) <= LONGEST_CORRECTION):
            raise Invalid("bad_correction", _("A correction needs a short name, and some words about it."))
        entry = Entry(self.name, self.kind, self.text, self.gone, seq, corrected=True)
        return replace(now, ledger=added(now.ledger, [entry]))


@dataclass(frozen=True)
class VoiceSet(Aside):
    type = "voice"
    text: str

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, voice=self.text)
