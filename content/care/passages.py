"""Finds the prose in a pack's data, whatever its game, and names each piece by its path."""

from collections.abc import Iterator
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


def children(value: Any) -> Iterator[tuple[str, Any]]:
    """A card is known by its id, and any other entry of a list by its place, counted from 0."""
    if isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield (item["id"] if isinstance(item, dict) and item.get("id") else str(at)), item


def is_name(kind: str) -> bool:
    *_outer, holder, field = f".{kind}".split(".")
    return field in NAMES or holder == "scenery"


def passages(value: Any, path: str = "", kind: str = "") -> Iterator[Passage]:
    if isinstance(value, str) and value and (" " in value or is_name(kind)):
        yield Passage(path, kind, value)
    for key, inner in children(value):
        if isinstance(value, list):
            yield from passages(inner, joined(path, key), kind)
        elif key not in _UNTOLD:
            yield from passages(inner, joined(path, key), joined(kind, key))


def joined(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key
