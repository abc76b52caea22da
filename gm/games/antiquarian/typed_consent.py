"""Reads what a player adds to a yes or a no before a roll."""

import re

from gm.games.antiquarian import typed_speech
from gm.kit import Read, _, after_phrase, ayes, how_questioning, is_just, phrases, words
from rules.antiquarian.bot import Turn
from rules.kernel.decision import Decision


def confirmation(helper: str, turn: Turn, line: str) -> Read:
    """A roll cannot be taken back, so only a line that plainly means yes is one."""
    extras = {
        "companion": phrases(_("help|companion|call")),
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
        return _second_thoughts(line)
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


def _second_thoughts(line: str) -> Read:
    doubts = phrases(_("no|n|nope|nah|actually|wait|rethink|cancel|undo|back|go back|think again|never mind|nevermind"))
    rest, doubted = line, False
    while (shorter := after_phrase(rest, (*doubts, *ayes()))) is not None:
        rest, doubted = shorter, doubted or after_phrase(rest, doubts) is not None
    if "?" in line or how_questioning(rest) != "no":
        return None
    if is_just(rest, phrases(_("i take it back|i take that back|thanks"))) or (doubted and len(words(rest)) < 3):
        return Decision("rethink")
    another_deed = (
        doubted or _("instead") in words(rest) or (rest == line and re.match(_(r"(i|we) \w+ \w"), line.lower()))
    )
    return Decision("rethink", {"text": typed_speech.trimmed(rest)}) if another_deed else None
