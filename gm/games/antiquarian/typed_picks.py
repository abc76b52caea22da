"""Reads a number from the list that has the player's own words after it."""

import re

from gm.kit import MenuItem, Read, _, after_phrase, ayes, choosing, is_just, no_such_number, words
from rules.antiquarian.bot import Turn
from rules.kernel.decision import Decision
from rules.kernel.shapes import Text

_NUMBER = re.compile(r"[#(\[]?(\d{1,3})[)\]]?[\s:.,-]+(.+)")


def picked_with_words(items: list[MenuItem], turn: Turn, line: str) -> Read:
    if not items or not (numbered := _NUMBER.fullmatch((after_phrase(line, choosing()) or line).strip())):
        return None
    number, more = int(numbered[1]), "" if is_just(numbered[2], ayes()) else numbered[2]
    decision = items[number - 1].decision if 1 <= number <= len(items) else None
    shapes = [shape for each in turn.options if decision and each.kind == decision.kind for shape in each.shapes]
    takes_words = any(isinstance(shape, Text) for shape in shapes)
    if turn.ask.key == "act" and len(words(more)) > 2 and not takes_words:
        # Words of their own beat the number, which may only be a count: "2 of us lift it".
        return Decision("act", {"text": line if more.startswith(_("of ")) or not decision else more})
    if not decision:
        return no_such_number(number, ["1", str(len(items))])
    return Decision(decision.kind, decision.args | {"text": more}) if more and takes_words else decision
