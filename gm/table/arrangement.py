"""How a table is run, as against how its game stands: who sits where, what is agreed and what is owed."""

from dataclasses import dataclass, replace
from typing import Literal

from gm.base.errors import NotFound
from gm.base.language import _
from gm.story.care import Boundaries, Care
from gm.story.care.withholding import NOTHING_WITHHELD, Withholding
from rules.kernel.ledger import Entry
from rules.kernel.seats import PlayedBy
from rules.kernel.shapes import Json

Phase = Literal["lobby", "playing", "paused", "abandoned"]

# So many of the Keeper's latest passages are told afresh if they are struck. An earlier one is only taken out.
STRIKEABLE = 5
STRUCK_REMEMBERED = 20
WISHES_REMEMBERED = 6
LINES_REMEMBERED = 200


@dataclass(frozen=True)
class Chair:
    """Who plays a seat now."""

    seat: str
    name: str
    played_by: PlayedBy
    # Kept for a person who has yet to claim it.
    open: bool = False
    stand_in: bool = False
    about: str = ""

    @property
    def claimed(self) -> bool:
        return self.played_by == "person" and not self.open

    @property
    def present(self) -> bool:
        return self.claimed and not self.stand_in


@dataclass(frozen=True)
class Telling:
    """A passage of story that a player may strike."""

    seq: int
    # The move that first told it, or None for the answer to a question.
    step: int | None
    type: str
    text: str
    # What its retelling carries over from its event's data.
    kept: Json
    # For an answer, what was asked.
    question: str = ""
    # For a gap: someone found the passage too much.
    minded: bool = True
    # The house Keeper's words, if it was told from those.
    draft: str = ""


@dataclass(frozen=True)
class Held:
    """An event that has happened, and that the table will hear when the Keeper next tells the story."""

    # The move that it followed.
    step: int
    type: str
    data: Json
    # A draft gives way to the Keeper's own words. A cue only asks for some, and has been shown already.
    role: Literal["draft", "cue", "other"]
    # It starts with a title.
    titled: bool = False


@dataclass(frozen=True)
class Chapter:
    """Stands in a model's prompts for the story up to an event."""

    until: int = 0
    summary: str = ""


@dataclass(frozen=True)
class Arrangement:
    phase: Phase
    started: bool
    chairs: tuple[Chair, ...]
    care: Care = Care()
    deadline_seconds: int | None = None
    # The ask that stand-ins may answer without waiting any longer.
    overdue: str | None = None
    rewound: bool = False
    # Seats and their questions, oldest first.
    unanswered: tuple[tuple[str, str], ...] = ()
    # Those of them who are speaking to someone in the story, and asking the Keeper nothing.
    speakers: tuple[str, ...] = ()
    tellings: tuple[Telling, ...] = ()
    # Struck, and not yet retold. The text of each is the gap that stands in the story meanwhile.
    untold: tuple[Telling, ...] = ()
    struck: tuple[str, ...] = ()
    strikes: int = 0
    ledger: tuple[Entry, ...] = ()
    # A few words on the narrator's manner. They reach no question that decides anything.
    voice: str = ""
    # The players' latest wishes about how the story is told. They too reach no question that decides anything.
    wishes: tuple[str, ...] = ()
    withdrawals: int = 0
    # The table has been told that its budget is spent, or that its provider has no credit.
    out_of_money: str = ""
    withheld: Withholding = NOTHING_WITHHELD
    # A capable model keeps, so the pack's prose is only its outline.
    narrated: bool = False
    held: tuple[Held, ...] = ()
    chapter: Chapter = Chapter()
    # Checksums of the written lines that people in the story have said, and who last said one.
    lines_said: tuple[int, ...] = ()
    spoken_to: str = ""
    # By seat, the lines that were read as bare picks since the last telling. They may say more than the pick does.
    worded_picks: tuple[tuple[str, str], ...] = ()
    # The seats that have asked for the guide, and by seat the lessons that have been shown.
    guided: tuple[str, ...] = ()
    taught: tuple[tuple[str, str], ...] = ()

    @property
    def boundaries(self) -> Boundaries:
        return Boundaries(self.care, self.struck, self.withheld.understood)

    @property
    def last_told(self) -> int:
        """The number of the Keeper's latest passage."""
        return max((telling.seq for telling in self.tellings + self.untold), default=0)

    def chair(self, seat: str) -> Chair:
        for chair in self.chairs:
            if chair.seat == seat:
                return chair
        known = ", ".join(chair.seat for chair in self.chairs)
        raise NotFound("no_such_seat", _("There is no such seat. The seats are: {known}.", known=known))

    def seating(self, *changed: Chair) -> "Arrangement":
        by_seat = {chair.seat: chair for chair in changed}
        return replace(self, chairs=tuple(by_seat.get(chair.seat, chair) for chair in self.chairs))

    def unsummarised_from(self, seq: int) -> "Arrangement":
        """A summary may repeat words that have left the story, so it goes with them."""
        return replace(self, chapter=Chapter()) if seq <= self.chapter.until else self

    def having_told(self, *tellings: Telling) -> "Arrangement":
        return replace(self, tellings=(*self.tellings, *tellings)[-STRIKEABLE:]) if tellings else self
