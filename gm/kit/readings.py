"""What a line can turn out to be. Only a move changes the game."""

from dataclasses import dataclass, field
from typing import Literal

from gm.kit.menus import MenuItem
from gm.story.care import Care
from rules.kernel.asks import Move
from rules.kernel.shapes import Json

Lookup = Literal["help", "rules", "recap", "facts", "board", "hint", "table", "characters", "ledger", "campaign"]
QuestionTopic = Literal["story", "option", "symbols", "scene", "holdings", "goal", "rule"]


@dataclass(frozen=True)
class Command:
    name: Lookup | Literal["stand_in", "guide", "quit", "undo", "happened"]


@dataclass(frozen=True)
class Strike:
    # Words in the passage. With none, it is the latest.
    holding: str = ""


@dataclass(frozen=True)
class Question:
    text: str
    topic: QuestionTopic | None = field(default=None, compare=False)
    # The moves that it asks about, or why the one that it asks about cannot be made.
    about: tuple[MenuItem, ...] = field(default=(), compare=False)
    hindrance: str = field(default="", compare=False)


@dataclass(frozen=True)
class Speech:
    """Said to someone in the story."""

    text: str


@dataclass(frozen=True)
class Wish:
    """About how the story is told."""

    text: str


@dataclass(frozen=True)
class Withdrawal:
    """A move taken back. One that was only hinted at never rewinds dice."""

    past_dice: bool = True


@dataclass(frozen=True)
class Correction:
    text: str
    name: str = ""
    # None leaves that to its words.
    gone: bool | None = None


@dataclass(frozen=True)
class UnfinishedLine:
    """What was left hanging, for the next line to finish: a card with no words, or a guess at a move."""

    ask: str
    seat: str
    line: str
    # A yes confirms a guess. What was taken for talk is played only if its player insists.
    needs: Literal["words", "confirmation", "insistence"]
    kind: str = ""
    args: Json = field(default_factory=dict, hash=False)
    # The other people have not heard it, and will if it proves to be no move.
    unheard: bool = False


@dataclass(frozen=True)
class Reply:
    read_as: Literal["talk", "ambiguous", "unreadable", "illegal"]
    text: str
    draft: UnfinishedLine | None = None
    # What the other people are to hear.
    passed_on: str = ""


class Illegal(str):
    """A grammar's own reply, to a line that was understood and is not allowed. A plain string asks what was meant."""


class Unreadable(str):
    """A grammar's own reply, to a line that was not understood."""


class Unclear(Exception):
    """Carries a grammar's reply out from deep in a line: an `Illegal`, an `Unreadable` or a plain question."""

    def __init__(self, reply: str) -> None:
        super().__init__(reply)
        self.reply = reply


Reading = Move | Command | Question | Speech | Wish | Withdrawal | Correction | Strike | Care | Reply
