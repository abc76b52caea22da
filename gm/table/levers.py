"""Words for the Keeper's levers, and for typing at them. They are the same in every game."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from gm.base.language import _, about, pgettext, phrases
from gm.kit.menus import MenuItem
from gm.kit.outline import LeverWords
from gm.kit.parts import Grammar, HelpRow, Wording
from gm.story.display import Board, Passage
from gm.table.arrangement import Arrangement
from rules.kernel.asks import Ask, Event, Option
from rules.kernel.decision import Situation
from rules.kernel.levers import LEVERS, TERMS


def is_a_levers(ask: Ask) -> bool:
    return ask.key in (LEVERS.key, TERMS)


def effects(words: LeverWords) -> dict[str, str]:
    return {"reward": words.favour, "edge": words.favour} | ({"bargain": words.bargain} if words.bargain else {})


def event(event: Event, now: Arrangement, words: LeverWords) -> Passage:
    data, name = event.data, now.chair(event.data["seat"]).name
    if event.type == "terms_answered":
        return Passage(
            "mechanic", about(name, "{name} took the bargain.") if data["taken"] else about(name, "{name} refused it.")
        )
    if event.type == "terms_offered":
        return Passage("speech", about(name, "{name} got an offer") + f"\n{data['text']} {words.bargain}")
    earned = about(name, "{name} earned a reward") if data["why"] == "reward" else about(name, "{name} earned an edge")
    return Passage("speech", f"{earned}\n{data['text']} {words.favour}")


EVENTS = ("favoured", "terms_offered", "terms_answered")


class LeverWording(Wording[LeverWords, Any]):
    def __init__(self, words: LeverWords, game: Wording) -> None:
        super().__init__(words)
        self._game = game

    def event(self, event: Event) -> Passage:
        return self._game.event(event)

    def board(self, view: Any, turn: Situation[Any] | None) -> Board:
        return self._game.board(view, None)

    def question(self, turn: Situation[Any]) -> str:
        if turn.ask.key == TERMS:
            return _("A bargain is on offer until your next move. {effect}", effect=self.context.bargain)
        return _("You may grant something, whenever it is deserved.")

    def ask(self, turn: Situation[Any]) -> str:
        return f"{self.question(turn)} " + _("Type: {ways}.", ways=" / ".join(row.typed for row in self.usage(turn)))

    def menu(self, turn: Situation[Any]) -> Sequence[MenuItem]:
        """The numbers belong to the ask that the table is waiting for."""
        return ()

    def label(self, turn: Situation[Any], option: Option) -> str:
        return {
            "reward": _("Reward an idea"),
            "edge": _("Grant an edge"),
            "bargain": _("Offer a bargain"),
            "take": _("Take the bargain"),
            "refuse": _("Refuse the bargain"),
        }[option.kind]

    def argument(self, name: str) -> str:
        return pgettext("a lever", "Who") if name == "to" else pgettext("a lever", "Why")

    def usage(self, turn: Situation[Any]) -> list[HelpRow]:
        more = "" if turn.ask.key == TERMS else _(" NAME: why")
        return [HelpRow(_verbs()[each.kind][0] + more, self.label(turn, each)) for each in turn.options]


class LeverGrammar(Grammar[None, Any]):
    yes_and_no: ClassVar = {TERMS: ("take", "refuse")}

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return _verbs()


def _verbs() -> dict[str, tuple[str, ...]]:
    return {
        "reward": phrases(_("reward")),
        "edge": phrases(_("edge")),
        "bargain": phrases(_("bargain")),
        "take": phrases(_("deal|take the bargain|take the deal")),
        "refuse": phrases(_("no deal|refuse the bargain")),
    }
