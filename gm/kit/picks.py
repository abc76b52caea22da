"""Reads a pick from a menu: by number, by place or by name."""

import re
from collections.abc import Mapping, Sequence

from gm.base.language import _, phrases
from gm.kit.common_words import LONGEST_EXACT, cardinal, choosing, ordinal, small_words, spelt
from gm.kit.menus import MenuItem
from gm.kit.readings import Illegal


def keys_in(line: str, keys: Sequence[str] = ()) -> list[str]:
    """Of '2', '1 then 3', 'number two' or 'I pick the second one'. A line with any other word in it has none."""
    said = spelt(line)
    if (
        len(said) > LONGEST_EXACT
        or re.search(r"-\d|\d[.,]\d+$|\?", line)
        or said[-2:] in map(spelt, phrases(_("a second|one second")))
    ):
        return []
    pointing = _pointing()
    left, picked = [word for word in said if word not in pointing], []
    for before, word in zip(["", *left], left, strict=False):
        if place := ordinal(word):
            picked.append(keys[place - 1] if place <= len(keys) else str(place))
        elif (number := cardinal(word)) is None:
            return []
        elif not (ordinal(before) and word == "one"):
            picked.append(str(number))
    return picked


def no_such_number(number: object, keys: Sequence[str]) -> Illegal:
    told = {"number": number, "low": min(map(int, keys)), "high": max(map(int, keys))}
    return Illegal(_("There is no number {number} here. Pick from {low} to {high}.", **told))


def by_whole_title(line: str, menu: Sequence[MenuItem]) -> list[MenuItem]:
    said = _without_small_words(line)
    return [item for item in menu if said and "?" not in line and said == _without_small_words(item.title)]


def by_part_of_title(line: str, menu: Sequence[MenuItem]) -> list[MenuItem]:
    """A bare order, such as 'Trick it', has too few words to be told by one of them."""
    said = telling_words(line) if any(item.decision.args for item in menu) else set()
    return [item for item in menu if said and said <= telling_words(item.title)]


def telling_words(text: str) -> set[str]:
    return set(spelt(re.sub(r"['’]s\b", "", text))) - _pointing() - set(phrases(_("be|am|play|as|of|side|vs")))


def which_one(meant: Mapping[str, MenuItem]) -> str:
    *others, last = (f"{key} ({item.title})" for key, item in meant.items())
    return _("Which one: {others} or {last}?", others=", ".join(others), last=last)


def _pointing() -> set[str]:
    return {word for way in (*small_words(), *choosing(), *phrases(_("and|then"))) for word in spelt(way)}


def _without_small_words(text: str) -> list[str]:
    small = small_words()
    return [word for word in spelt(text) if word not in small]
