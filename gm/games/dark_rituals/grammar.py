"""How people type this game's moves."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from gm.games.dark_rituals.mentions import Lexicon
from gm.games.dark_rituals.menus import as_seen, menu
from gm.games.dark_rituals.order_words import OrderWords
from gm.games.dark_rituals.typed_orders import read_order
from gm.kit import (
    Grammar,
    MenuItem,
    Read,
    Term,
    Vocabulary,
    _,
    bare_wish,
    by_part_of_title,
    phrases,
    telling_words,
    words,
)
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.choices import legal_orders
from rules.dark_rituals.context import Context
from rules.dark_rituals.ordering import THEN
from rules.dark_rituals.view import View
from rules.kernel.decision import Decision


def _answers() -> dict[str, tuple[str, ...]]:
    """By the kind of option. Where two kinds share a phrase, they are never offered together."""
    return {
        "back": phrases(_("back|cancel|go back|undo|never mind|nevermind|start again|someone else|b")),
        "done": phrases(_("done|stop|end|end turn|finish|finished|that's all|that's it|nothing|skip|pass|stay|next")),
        "pass": phrases(_("pass|end round|pass round|rest")),
        "defend": phrases(_("defend|d|block|dodge|parry|defend it|roll")),
        "endure": phrases(_("skip|pass|endure|take it|take hit|take hits|don't defend|dont defend|do not defend")),
        "always_defend": phrases(_("always|always defend|defend always|yes always")),
        "luck": phrases(_("luck|use luck|reroll|re roll")),
        "relentless": phrases(_("relentless|blanks|reroll blanks|free reroll")),
        "never_luck": phrases(_("never|never luck|never use luck|stop asking")),
        "dislodge": phrases(_("dislodge|dislodge her|dislodge him|knock her off|knock him off")),
        "mount": phrases(_("mount|jump on|get on|climb on")),
        "decline": phrases(_("skip|pass|decline|keep|keep it|stand|let it stand|leave it|wounds|stay")),
        "keep": phrases(_("skip|pass|keep|k|keep all|keep them|keep hand|keep cards|none|nothing|done")),
        "always_keep": phrases(_("always keep|keep always|always|never|never discard|stop asking")),
    }


def _standing_answers() -> dict[str, tuple[str, ...]]:
    return {
        "defend always": phrases(_("always defend|defend always|auto defend")),
        "defend never": phrases(_("never defend|defend never")),
        "defend ask": phrases(_("ask before defending|ask about defending|ask about defence|ask defend|defend ask")),
        "luck never": phrases(_("never use luck|never luck|luck never|no luck")),
        "luck ask": phrases(_("ask about luck|ask luck|luck ask")),
        "discard never": phrases(_("always keep|always keep hand|never discard|discard never")),
        "discard ask": phrases(_("ask about discards|ask discard|discard ask")),
    }


class RitualsGrammar(Grammar[Context, View]):
    never_guessed = frozenset({"bampf"})
    yes_and_no: ClassVar = {
        "defence": ("defend", "endure"),
        "luck": ("luck", "decline"),
        "dislodge": ("dislodge", "decline"),
        "remount": ("mount", "decline"),
        "discard": ("", "keep"),
    }

    def read(self, turn: Turn, line: str) -> Read:
        key = turn.ask.key
        if turn.offers("tell") or not line:
            return Decision("keep") if key == "discard" else None
        items = menu(self.context, turn)
        if found := self._by_phrase(turn, line, items):
            return found
        if key in ("discard", "stack_deck"):
            return self._cards(turn, line, items)
        if key == "bampf":
            named = [item for item in items if set(words(item.decision.args["order"])) == set(words(line))]
            return named[0].decision if named else None
        if key == "order":
            return read_order(self.context, as_seen(turn), line)
        return _dice(turn, line) if key == "luck" else None

    def several(self, turn: Turn, picked: Sequence[Decision]) -> Decision | str:
        whole = [item.decision for item in self.unlisted(turn)]
        orders = [each.args["order"] for each in picked if each in whole]
        if len(orders) == len(picked) == 2 and orders[0].split()[0] == orders[1].split()[0]:
            return Decision("order", {"order": THEN.join(orders)})
        if turn.ask.key not in ("discard", "stack_deck"):
            return super().several(turn, picked)
        return Decision(picked[0].kind, {"cards": list(dict.fromkeys(each.args["cards"][0] for each in picked))})

    def _cards(self, turn: Turn, line: str, items: list[MenuItem]) -> Read:
        """Every word must be a number, or belong to the name of exactly one card."""
        said = telling_words(line) - set(phrases(_("discard|drop|add")))
        if said and said <= set(phrases(_("all|everything"))):
            return self.several(turn, [item.decision for item in items])
        meant = [
            [i for n, i in enumerate(items, 1) if word == str(n)] or by_part_of_title(word, items) for word in said
        ]
        if not meant or any(len({item.title for item in each}) != 1 for each in meant):
            return None
        return self.several(turn, [item.decision for item in items if any(item is each[0] for each in meant)])

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return _answers()

    def vocabulary(self, turn: Turn) -> Vocabulary | None:
        if turn.ask.key != "order":
            return None
        known = Lexicon(self.context, as_seen(turn)).known
        for kind, ways in (_answers() | _standing_answers()).items():
            known.learn(Term("answer", kind), ways)
        return known

    def unlisted(self, turn: Turn) -> Sequence[MenuItem]:
        if not turn.offers("order"):
            return ()
        state = as_seen(turn)
        words = OrderWords(self.context, state)
        return [
            MenuItem(Decision("order", {"order": order.written(words.field)}), words.whole(order), words.terms(order))
            for order in legal_orders(self.context, state)
        ]

    def why_not(self, kind: str, view: View) -> str | None:
        return {
            "back": _("There is no half-given order to start again. To take a move back, type undo."),
            "defend": _("Defence is a Reaction: you are asked when you are hit."),
        }.get(kind)

    def _by_phrase(self, turn: Turn, line: str, items: list[MenuItem]) -> Read:
        for kind, ways in _answers().items():
            if turn.offers(kind) and _is_one_of(line, ways):
                meant = [item.decision for item in items if item.decision.kind == kind] or [Decision(kind)]
                return meant[0] if len(meant) == 1 else _("Which one? Pick a number.")
        for answer, ways in _standing_answers().items():
            if _is_one_of(line, ways):
                later = _("Standing answers are set when you are asked who acts.")
                return Decision("standing", {"answer": answer}) if turn.offers("standing") else later
        if turn.offers("pass") and _is_one_of(line, _answers()["done"]):
            return _("Nobody has acted yet. To do nothing more for this whole round, type pass.")
        return None


def _is_one_of(line: str, ways: tuple[str, ...]) -> bool:
    # "End" ends an activation, and "end game" must not.
    said = bare_wish(line, keeping=phrases(_("game")))
    return any(words(way) == words(line) or (said and bare_wish(way) == said) for way in ways)


def _dice(turn: Turn, line: str) -> Decision | None:
    said, clash = set(words(line)) - set(phrases(_("luck|use|on|reroll|re|roll|die|dice|and|the"))), turn.view.clash
    assert clash
    if said and said <= set(phrases(_("all|everything"))):
        said = {str(n + 1) for n in range(len(clash.defence or clash.attack))}
    return Decision("luck", {"dice": sorted(said)}) if said and all(map(str.isdecimal, said)) else None
