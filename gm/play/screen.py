"""Last step: one description of what a seat sees now, which every frontend draws in its own way."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from gm.base.language import _
from gm.keeper import casting
from gm.story.display import Board
from gm.table import table_status
from gm.table.casting import is_casting
from gm.table.levers import is_a_levers
from gm.table.seasons import is_a_seasons
from gm.table.table import Table
from rules.kernel.asks import Move, Option
from rules.kernel.decision import Situation
from rules.kernel.shapes import Json, Text, sample_args

_TRIES_AT_AN_EXAMPLE = 8


@dataclass(frozen=True)
class Offer:
    """One way to answer an ask, as a control."""

    ask: str
    option: Option
    label: str
    # Gives the title of an argument, or of a choice that is a key.
    title_of: Callable[[str], str]
    example: Callable[[], Json] = dict


class Screen:
    """With no seat, it is a spectator's. Use it while speaking the table's language."""

    def __init__(self, table: Table, seat: str | None) -> None:
        self._table = table
        self._seat = seat
        # What the seat may answer now, the required ask first.
        self.situations = table.put_to(seat)
        self.required = next((each for each in self.situations if each.ask.required), None)

    @cached_property
    def view(self) -> Any:
        """A lobby has been dealt, and must not be shown this."""
        return self._table.view(self._seat)

    @cached_property
    def board(self) -> Board:
        """With its ask, it numbers the same choices as a typed line does."""
        wording = self._table.wording_at(self.required.ask) if self.required else self._table.wording
        board = wording.board(self.view, self.required)
        return replace(board, notes=(*board.notes, self.lesson)) if self.lesson else board

    @cached_property
    def lesson(self) -> str:
        lesson = self._table.lesson(self._seat) if self._seat and self.required else None
        return lesson.text if lesson else ""

    @property
    def status(self) -> str:
        return table_status.summary(self._table)

    def prompt(self, *, typed: bool) -> tuple[Board, str]:
        """The board, with any optional asks among its notes, and the question. `typed` adds how to type an answer."""

        def worded(turn: Situation[Any]) -> str:
            wording = self._table.wording_at(turn.ask)
            return wording.ask(turn) if typed else wording.question(turn)

        optional = [worded(each) for each in self.situations if each is not self.required]
        question = worded(self.required) if self.required else table_status.waiting(self._table)
        return replace(self.board, notes=(*self.board.notes, *optional)), question

    def offers(self, situation: Situation[Any]) -> list[Offer]:
        wording, ask = self._table.wording_at(situation.ask), situation.ask.id
        return [
            Offer(ask, each, wording.label(situation, each), wording.argument, partial(self._example, situation, each))
            for each in situation.options
        ]

    def _example(self, turn: Situation[Any], option: Option) -> Json:
        """Legal arguments, which words that cross a line are not."""
        if is_a_levers(turn.ask):
            return sample_args(option.shapes, turn.chance) | ({"text": _("Well done.")} if option.shapes else {})
        if is_a_seasons(turn.ask):
            needed = [shape for shape in option.shapes if not shape.optional]
            return {"text": _("I stand my ground.")} if option.kind == "face" else sample_args(needed, turn.chance)
        if is_casting(turn.ask):
            return casting.example(self._table, turn, option)
        for _try in range(_TRIES_AT_AN_EXAMPLE):
            args = self._table.guide.example(turn, option)
            if not self._table.line_crossed_by(Move(turn.seat, turn.ask.id, option.kind, args)):
                return args
        return args | {shape.name: "..." for shape in option.shapes if isinstance(shape, Text) and shape.name in args}
