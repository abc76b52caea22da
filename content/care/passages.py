"""Finds the prose in a pack's data, whatever its game, and names each piece by its path."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

# A single word is prose only in these fields. Anywhere else it is an id, a number or a choice.
NAMES = frozenset({"name", "title", "plural", "obstacle", "category", "heart", "world", "scenery", "ranks"})
# Words that players are read by, and that are never told.
HEARD = frozenset({"cues", "called"})
_UNTOLD = frozenset({"id", "lexicon", "forms", "subjects", "credit", *HEARD})


class Passage(NamedTuple):
    # Such as `locations.wading-town.ally.text`.
    path: str
    # The path without its ids and places in lists: `locations.ally.text`.
    kind: str
    text: str


class Card(NamedTuple):
    path: str
    kind: str
    data: Any

    def inner(self, *, deep: bool = True) -> Iterator["Card"]:
        return cards(self.data, self.path, self.kind, deep=deep)


def children(value: Any) -> Iterator[tuple[str, Any]]:
    """A card is known by its id, and any other entry of a list by its place, counted from 0."""
    if isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield (item["id"] if is_card(item) else str(at)), item


def is_name(kind: str) -> bool:
    *_outer, holder, field = f".{kind}".split(".")
    return field in NAMES or holder == "scenery"


def is_prose(value: Any, kind: str) -> bool:
    return isinstance(value, str) and bool(value) and (" " in value or is_name(kind))


def is_card(value: Any) -> bool:
    return isinstance(value, dict) and "id" in value


def kind_at(data: Any, path: str) -> str:
    kind = ""
    for step in path.split("."):
        kind, data = kind if isinstance(data, list) else joined(kind, step), dict(children(data))[step]
    return kind


def cards(value: Any, path: str = "", kind: str = "", *, deep: bool = True) -> Iterator[Card]:
    """Those within it, and if `deep` those within them."""
    for key, inner in children(value):
        card = Card(joined(path, key), kind if isinstance(value, list) else joined(kind, key), inner)
        if is_card(inner):
            yield card
        if deep or not is_card(inner):
            yield from card.inner(deep=deep)


def passages(value: Any, path: str = "", kind: str = "") -> Iterator[Passage]:
    if is_prose(value, kind):
        yield Passage(path, kind, value)
    for key, inner in children(value):
        if isinstance(value, list):
            yield from passages(inner, joined(path, key), kind)
        elif key not in _UNTOLD:
            yield from passages(inner, joined(path, key), joined(kind, key))


def holders(data: Any) -> set[str]:
    """The path of every passage, and of everything that holds one."""
    return {outer for passage in passages(data) for outer in leading_to(passage.path)}


def leading_to(path: str) -> list[str]:
    return list(accumulate(path.split("."), joined))


def joined(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key
