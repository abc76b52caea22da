"""How people type this game's moves. It reads every move itself, and leaves commands, questions and talk alone."""

import re
from collections.abc import Mapping

from gm.base.language import _, phrases
from gm.base.text import words
from gm.games.dark_rituals.menus import Item, as_seen, menu
from gm.games.dark_rituals.typed_orders import read_order
from gm.kit import intent
from gm.kit.parts import Grammar, Read
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.context import Context
from rules.dark_rituals.view import View
from rules.kernel.decision import Decision


def _answers() -> dict[str, tuple[str, ...]]:
    """By the kind of option. Where two kinds share a phrase, they are never offered together."""
    yes, no = _("yes|y|yeah|yep|sure|ok|okay|do it"), _("no|n|nope|nah|no thanks|skip|pass")
    return {
        "back": phrases(_("back|cancel|go back|undo|never mind|nevermind|start again|someone else|b")),
        "done": phrases(_("done|stop|end|end turn|finish|finished|that's all|that's it|nothing|skip|pass|stay|next")),
        "pass": phrases(_("pass|end round|pass round|rest")),
        "defend": phrases(f"{yes}|" + _("defend|d|block|dodge|parry|defend it|roll")),
        "endure": phrases(f"{no}|" + _("endure|take it|take hit|take hits|don't defend|dont defend|do not defend")),
        "always_defend": phrases(_("always|always defend|defend always|yes always")),
        "luck": phrases(f"{yes}|" + _("luck|use luck|reroll|re roll")),
        "relentless": phrases(_("relentless|blanks|reroll blanks|free reroll")),
        "never_luck": phrases(_("never|never luck|never use luck|stop asking")),
        "dislodge": phrases(f"{yes}|" + _("dislodge|dislodge her|dislodge him|knock her off|knock him off")),
        "mount": phrases(f"{yes}|" + _("mount|jump on|get on|climb on")),
        "decline": phrases(f"{no}|" + _("decline|keep|keep it|stand|let it stand|leave it|wounds|stay")),
        "keep": phrases(f"{no}|" + _("keep|k|keep all|keep them|keep hand|keep cards|none|nothing|done")),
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
    def read_first(self, turn: Turn, line: str) -> Read:
        key = turn.ask.key
        if turn.offers("tell") or line.startswith("(") or intent.command_in(line):
            return None
        if not line:
            return Decision("keep") if key == "discard" else None
        if "?" in line or intent.how_questioning(line) == "wholly":
            return None
        items = menu(self.context, turn)
        if found := self._by_phrase(turn, line, items):
            return found
        if key in ("discard", "stack_deck"):
            return _cards(turn, line, items)
        if number := re.fullmatch(
            _(r"(?:number |option |pick |choose )?(\d{{1,6}})(?: please)?"), " ".join(words(line))
        ):
            return items[int(number[1]) - 1].decision if 1 <= int(number[1]) <= len(items) else _no_such(len(items))
        if key == "order":
            return read_order(self.context, as_seen(turn), line)
        return _dice(turn, line) if key == "luck" else _by_title(line, items)

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        """Only so that a slip can be named, and a move that is not on offer explained."""
        return {kind: (kind,) for kind in ("pass", "done", "back", "defend", "keep")}

    def why_not(self, kind: str, view: View) -> str | None:
        return {
            "back": _("What is played stays played."),
            "defend": _("Defence is a Reaction: you are asked when you are hit."),
        }.get(kind)

    def _by_phrase(self, turn: Turn, line: str, items: list[Item]) -> Read:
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
    said = intent.bare_wish(line, keeping=phrases(_("game")))
    return any(words(way) == words(line) or (said and intent.bare_wish(way) == said) for way in ways)


def _no_such(most: int) -> str:
    return _("There is no such number here. Pick from 1 to {most}.", most=most) if most else _("There is no list.")


def _telling(said: list[str]) -> set[str]:
    small = _(
        "i|i'll|we|want|to|be|play|as|take|pick|choose|the|a|of|and|side|please|let's|do|vs|discard|drop|add|card"
    )
    return {word.removesuffix("'s") for word in said} - set(phrases(small))


def _by_title(line: str, items: list[Item]) -> Decision | None:
    said = _telling(words(line))
    meant = [item.decision for item in items if item.decision.args and said and said <= _telling(words(item.title))]
    return meant[0] if len(meant) == 1 else None


def _dice(turn: Turn, line: str) -> Decision | None:
    said, clash = set(words(line)) - set(phrases(_("luck|use|on|reroll|re|roll|die|dice|and|the"))), turn.view.clash
    assert clash
    if said and said <= set(phrases(_("all|everything"))):
        said = {str(n + 1) for n in range(len(clash.defence or clash.attack))}
    return Decision("luck", {"dice": sorted(said)}) if said and all(map(str.isdecimal, said)) else None


def _cards(turn: Turn, line: str, items: list[Item]) -> Read:
    """Every word must be a number, or belong to the name of exactly one card."""
    said, picked = _telling(words(line)), set[int]()
    if said and said <= set(phrases(_("all|everything"))):
        said = {str(n + 1) for n in range(len(items))}
    for word in said:
        if word.isdecimal() and not 1 <= int(word[:6]) <= len(items):
            return _no_such(len(items))
        meant = [n for n, item in enumerate(items) if word == str(n + 1) or word in _telling(words(item.title))]
        if len(meant) != 1:
            return None
        picked.add(meant[0])
    cards = [items[n].decision.args["cards"][0] for n in sorted(picked)]
    return Decision(turn.options[0].kind, {"cards": cards}) if cards else None
