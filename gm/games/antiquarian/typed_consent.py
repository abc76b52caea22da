"""Reads what a player adds to a yes or a no before a roll."""

import re

from gm.kit import Read, _, ayes, phrases, words
from rules.antiquarian.bot import Turn
from rules.kernel.decision import Decision


def confirmation(helper: str, turn: Turn, line: str) -> Read:
    """A roll cannot be taken back, so only a line that plainly means yes is one."""
    extras = {
        "companion": phrases(_("companion|help|call")),
        "bargain": phrases(_("bargain|devil's|devils")),
        "tool": phrases(_("tool")),
    }
    unwanted = "|".join(word for some in extras.values() for word in some)
    wish = re.sub(
        _(r"(?:\bbut )?\b(?:no|without)(?: the| any)? (?:{extras})\b", extras=unwanted), _("roll"), line.lower()
    )
    small = phrases(_("roll|it|the|a|and|with|take|for|use|my|ask|get|dice|plus|i|i'll|accept|please|me|just|from"))
    known = {*small, *unwanted.split("|"), *(word for way in ayes() for word in words(way)), "let's", *words(helper)}
    said = set(words(wish))
    if not said <= known or (line and not said):
        return None
    wanted = [flag for flag, some in extras.items() if said & set(some)]
    if "companion" in wanted and turn.offers("call"):
        return Decision("call")
    offered = [shape.name for shape in turn.options[0].shapes]
    missing = {
        "companion": _("Nobody can help with this roll."),
        "bargain": _("No bargain is on offer for this roll."),
        "tool": _("You have no hidden tool for this roll."),
    }
    if lacking := [flag for flag in wanted if flag not in offered]:
        return _("{why} Type yes to roll, or no to think again.", why=missing[lacking[0]])
    return Decision("roll", dict.fromkeys(wanted, True))
