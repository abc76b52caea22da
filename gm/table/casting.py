"""Words for making a described character, and for typing at it. They are the same in every game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, ClassVar

from gm.base.language import _, listed, phrases
from gm.base.text import words
from gm.kit.menus import MenuItem
from gm.kit.parts import Grammar, HelpRow, Read, Wording
from gm.story.display import Board, Passage
from gm.table.arrangement import Arrangement
from rules.kernel.asks import Ask, Event, Option
from rules.kernel.casting import ADJUST, CAST, DROPPED, PROPOSED
from rules.kernel.decision import Decision, Situation
from rules.kernel.shapes import One, Some

EVENTS = (PROPOSED, DROPPED)


def is_casting(ask: Ask) -> bool:
    return ask.key in (CAST, ADJUST)


def event(event: Event, now: Arrangement, game: Wording) -> Passage:
    data, name = event.data, now.chair(event.data["seat"]).name
    if event.type == DROPPED:
        return Passage("bookkeeping", _("That character is set aside."))
    picks = [
        f"{game.trait(heading).title}: {listed(game.trait(each).title for each in some)}."
        for heading, some in data["picks"].items()
    ]
    return Passage("speech", "\n".join(filter(None, [f"{name}: {data['title']}", data["text"], " ".join(picks)])))


class CastingWording(Wording[Wording, Any]):
    def event(self, event: Event) -> Passage:
        return self.context.event(event)

    def board(self, view: Any, turn: Situation[Any] | None) -> Board:
        return replace(self.context.board(view, None), cards=())

    def question(self, turn: Situation[Any]) -> str:
        if turn.ask.key == ADJUST:
            return _("Is that your character?")
        return _("Make a character of this: “{about}”", about=turn.ask.data.get("change") or turn.ask.data["about"])

    def ask(self, turn: Situation[Any]) -> str:
        if turn.offers("describe"):
            return _("Is that your character? Type yes, or describe them again. To pick one of ours, type others.")
        return f"{self.question(turn)} " + _("Type: {ways}.", ways=" / ".join(row.typed for row in self.usage(turn)))

    def menu(self, turn: Situation[Any]) -> Sequence[MenuItem]:
        return [item for item in super().menu(turn) if not item.decision.args]

    def label(self, turn: Situation[Any], option: Option) -> str:
        return {
            CAST: _("Propose this character"),
            "keep": _("Yes, that is me"),
            "describe": _("Describe them again"),
            ADJUST: _("Change some details"),
            "others": _("Take one of the game's instead"),
        }[option.kind]

    def argument(self, name: str) -> str:
        own = {"title": _("What they are"), "text": _("Who they are")}
        return own.get(name) or self.context.trait(name).title

    def usage(self, turn: Situation[Any]) -> list[HelpRow]:
        picks = [shape for each in turn.options for shape in each.shapes if isinstance(shape, One | Some)]
        more = {
            ADJUST: "".join(f" {self.argument(each.choices[0].value)}" for each in picks[:1]),
            CAST: " …",
            "describe": " …",
        }
        return [HelpRow(_verbs()[o.kind][0] + more.get(o.kind, ""), self.label(turn, o)) for o in turn.options]

    def waiting(self, ask: Ask, seat: str) -> str:
        return _("The Keeper is making the character")


class CastingGrammar(Grammar[Wording, Any]):
    yes_and_no: ClassVar = {ADJUST: ("keep", "")}

    def read(self, turn: Situation[Any], line: str) -> Read:
        """A line that only names choices, such as `change scholar, weary`, keeps the rest."""
        left, args = f" {' '.join(words(line))} ", dict[str, object]()
        for shape in (shape for option in turn.options if option.kind == ADJUST for shape in option.shapes):
            if isinstance(shape, One | Some):
                titles = {f" {' '.join(words(self.context.trait(each.value).title))} ": each for each in shape.choices}
                named = sorted((title for title in titles if title in left), key=left.index)
                values = [titles[title].value for title in named]
                args |= {shape.name: values if isinstance(shape, Some) else values[0]} if named else {}
                left = reduce(lambda text, title: text.replace(title, " "), named, left)
        return Decision(ADJUST, args) if args and set(left.split()) <= set(phrases(_("change|to|a|the|and"))) else None

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return _verbs()

    def plain_kind(self, turn: Situation[Any]) -> str | None:
        return "describe" if turn.offers("describe") else None


def _verbs() -> dict[str, tuple[str, ...]]:
    return {
        CAST: phrases(_("propose")),
        "keep": phrases(_("keep|that is me|that's me")),
        "describe": phrases(_("describe")),
        ADJUST: phrases(_("change")),
        "others": phrases(_("others")),
    }
