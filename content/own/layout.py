"""What belongs at each place in a pack, as its game's types say."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

Kind = Literal["text", "number", "flag", "choice", "list", "table", "card"]

# The fields that a card may be known by, the likeliest first.
NAMING = ("name", "title", "text")

_PLAIN: dict[Any, Kind] = {str: "text", int: "number", bool: "flag", tuple: "list", dict: "table", Literal: "choice"}


class Layout:
    """A card is anything with named fields. A table's keys are the author's own."""

    def __init__(self, hint: Any) -> None:
        ways = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
        self._hint, *others = (way for way in ways if way is not NoneType)
        self.kind: Kind = "card" if is_dataclass(self._hint) else _PLAIN[get_origin(self._hint) or self._hint]
        self._inner = get_args(self._hint)
        self.choices = [choice for way in (self._hint, *others) for choice in get_args(way) if self.kind == "choice"]
        # Of a list that must have just so many entries.
        self.length = len(self._inner) if self.kind == "list" and ... not in self._inner else None

    @property
    def item(self) -> "Layout":
        return layout_of(self._inner[0 if self.kind == "list" else 1])

    @property
    def key(self) -> "Layout":
        return layout_of(self._inner[0])

    @cached_property
    def fields(self) -> dict[str, "Layout"]:
        hints = get_type_hints(self._hint) if self.kind == "card" else {}
        return {name: layout_of(hint) for name, hint in hints.items()}

    @cached_property
    def required(self) -> list[str]:
        return [field.name for field in fields(self._hint) if field.default is field.default_factory is MISSING]

    @property
    def title_field(self) -> str | None:
        return next((name for name in NAMING if name in self.fields and self.fields[name].kind == "text"), None)

    @property
    def is_deck(self) -> bool:
        return self.kind == "list" and self.item.kind == "card"

    @property
    def has_ids(self) -> bool:
        return self.is_deck and "id" in self.item.fields

    def under(self, key: str) -> "Layout":
        return self.fields[key] if self.kind == "card" else self.item


@cache
def layout_of(hint: Any) -> Layout:
    return Layout(hint)


def key_form(typed: str) -> str:
    """`Hero Class` and `hero-class` are both `hero_class`."""
    return "_".join(typed.casefold().replace("-", " ").replace("_", " ").split())
