"""Reads a pick from the numbered list."""

import re

from gm.base.language import _, phrases
from gm.base.text import words
from gm.games.antiquarian.menus import Item
from gm.games.antiquarian.typed_consent import ayes, is_just
from gm.kit.arguments import after_phrase
from gm.kit.parts import Read
from rules.antiquarian.bot import Turn
from rules.kernel.decision import Decision
from rules.kernel.shapes import Text

_NUMBER = re.compile(r"[#(\[]?(\d{1,3})[)\]]?(?:[\s:.,-]+|$)(.*)")


def picked(items: list[Item], turn: Turn, line: str) -> Read:
    """By number, or by the words of one item's title."""
    if not items:
        return None
    rest = after_phrase(line, phrases(_("option|number|try|do|pick|take|i'll take|i'll try|i pick|let's do|let's try")))
    numbered = _NUMBER.fullmatch((line if rest is None else rest).strip())
    if not numbered:
        said = {*words(line)} - {*phrases(_("the|a|i|i'll|be|am|i'm|take|pick|want|to|play|please"))}
        if turn.offers("build") and _("own") in said:
            return Decision("build")
        # A turn's sentence is a deed of its own, unless it is just the words on the list.
        exact, bare = turn.ask.key == "act", words(after_phrase(line, phrases(_("i|we"))) or line)
        named = [
            item for item in items if said and (bare == words(item.title) if exact else said <= {*words(item.title)})
        ]
        return named[0].decision if len(named) == 1 else None
    number, more = int(numbered[1]), "" if is_just(numbered[2], ("", *ayes())) else numbered[2]
    in_range = 1 <= number <= len(items)
    if turn.ask.key == "act" and len(words(more)) > 2 and not (in_range and _takes_words(turn, items[number - 1])):
        # Words of their own beat the number, which may only be a count: "2 of us lift it".
        return Decision("act", {"text": line if more.startswith(_("of ")) or not in_range else more})
    if not in_range:
        return _("There is no number {number} here. Pick from 1 to {most}.", number=number, most=len(items))
    decision = items[number - 1].decision
    return (
        Decision(decision.kind, decision.args | {"text": more})
        if more and _takes_words(turn, items[number - 1])
        else decision
    )


def _takes_words(turn: Turn, item: Item) -> bool:
    return any(isinstance(shape, Text) for o in turn.options if o.kind == item.decision.kind for shape in o.shapes)
