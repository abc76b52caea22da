"""What a model or the encoders make of a line that code could not account for."""

from dataclasses import dataclass
from typing import Literal

from gm.kit.menus import MenuItem
from gm.kit.readings import QuestionTopic

LineKind = Literal[
    "unclear", "move", "speech", "question", "talk", "wish", "yes", "no", "undo", "hint", "recap", "happened", "quit"
]


@dataclass(frozen=True)
class Understanding:
    kind: LineKind
    # What it would play, or what it asks about, the likeliest first.
    moves: tuple[MenuItem, ...] = ()
    # The first of them can be played without asking.
    sure: bool = False
    topic: QuestionTopic | None = None
    # Why what it wants cannot be done.
    hindrance: str = ""
    # It may well be talk, so the other people hear it at once.
    may_be_talk: bool = False
    # Though taken for talk, it may be a move, so its player is told how to insist.
    may_be_a_move: bool = False
