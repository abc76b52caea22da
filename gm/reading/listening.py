"""What a line is read against: the table, the ask that its player has open, and anything they left hanging."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from gm.base.text import words
from gm.kit.books import Books
from gm.kit.common_words import ayes, noes
from gm.kit.menus import MenuItem, by_key
from gm.kit.parts import Grammar
from gm.kit.readings import Illegal, Reading, Reply, UnfinishedLine, Unreadable
from gm.kit.vocabulary import Vocabulary
from gm.table import table_wording
from gm.table.table import Table
from rules.kernel.asks import Ask, Move, Option, Refusal
from rules.kernel.decision import Decision, Situation
from rules.kernel.levers import TERMS
from rules.kernel.shapes import Text, first_fault


@dataclass(frozen=True)
class Listening:
    table: Table
    seat: str
    # None while the seat has nothing to answer.
    situation: Situation[Any] | None = None
    left_hanging: UnfinishedLine | None = None

    @property
    def turn(self) -> Situation[Any]:
        assert self.situation
        return self.situation

    @property
    def grammar(self) -> Grammar:
        return self.table.grammar_at(self.situation.ask) if self.situation else self.table.grammar

    @property
    def pending(self) -> UnfinishedLine | None:
        """It lapses with its ask."""
        left, asked = self.left_hanging, self.situation
        return left if left and asked and (left.ask, left.seat) == (asked.ask.id, asked.seat) else None

    @property
    def terms(self) -> Ask | None:
        """A bargain that is on offer to them."""
        return next((ask for ask in self.table.asks() if ask.key == TERMS and self.seat in ask.seats), None)

    @cached_property
    def menu(self) -> dict[str, MenuItem]:
        return by_key(self.table.wording_at(self.turn.ask).menu(self.turn)) if self.situation else {}

    @cached_property
    def vocabulary(self) -> Vocabulary | None:
        return self.grammar.vocabulary(self.turn) if self.situation else None

    @cached_property
    def books(self) -> Books:
        """A lobby has been dealt, and may not know its deal."""
        return self.table.keeper.books(self.table.view(None)) if self.table.arrangement.started else Books()

    @cached_property
    def others(self) -> list[str]:
        """The names of the other people at the table."""
        chairs = self.table.arrangement.chairs
        return [chair.name for chair in chairs if chair.played_by == "person" and chair.seat != self.seat]

    @cached_property
    def verbs(self) -> dict[str, tuple[str, ...]]:
        verbs = dict(self.grammar.verbs())
        for answer, ways in ((True, ayes()), (False, noes())):
            verbs |= {kind: (*verbs.get(kind, (kind,)), *ways) for kind in self.kinds_meant_by(answer)}
        return verbs

    @cached_property
    def plain_option(self) -> Option | None:
        """The one that is meant by a line with no verb."""
        return self.option(self.grammar.plain_kind(self.turn) or "")

    @property
    def takes_own_words(self) -> bool:
        return self.plain_option is not None and any(isinstance(each, Text) for each in self.plain_option.shapes)

    @property
    def takes_any_words(self) -> bool:
        """It asks for a name or a telling, and not for a deed."""
        return (
            self.takes_own_words and self.plain_option is not None and self.plain_option.kind not in self.grammar.deeds
        )

    def names_another_player(self, line: str) -> bool:
        return any(words(name) and set(words(name)) <= set(words(line)) for name in self.others)

    def option(self, kind: str) -> Option | None:
        return next((option for option in self.turn.options if option.kind == kind), None)

    def kinds_meant_by(self, answer: bool) -> list[str]:
        """By a yes, or by a no. A kind may have its subject after a colon."""
        wanted = set(self.grammar.yes_and_no.get(self.turn.ask.key, ("", ""))[not answer].split("|"))
        return [each.kind for each in self.turn.options if wanted & {each.kind, each.kind.partition(":")[0]}]

    def checked(self, read: Decision | str) -> Reading:
        """A grammar's or a model's reading, as a move that the rules will take or as the reason why not."""
        if isinstance(read, str):
            kinds: dict[type, Literal["illegal", "unreadable"]] = {Illegal: "illegal", Unreadable: "unreadable"}
            return Reply(kinds.get(type(read), "ambiguous"), str(read))
        move, option = Move(self.seat, self.turn.ask.id, read.kind, read.args), self.option(read.kind)
        assert option
        fault = first_fault(option.shapes, read.args)
        refusal = Refusal("bad_argument", fault) if fault else self.table.line_crossed_by(move)
        return Reply("illegal", table_wording.refusal(refusal)) if refusal else move

    def hanging(self, line: str, needs: Literal["words", "confirmation", "insistence"]) -> UnfinishedLine:
        return UnfinishedLine(self.turn.ask.id, self.seat, line, needs)

    def ask(self) -> str:
        return self.table.wording_at(self.turn.ask).ask(self.turn)
