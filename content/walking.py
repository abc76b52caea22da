"""Visits every part of a pack, for checks that apply wherever a part is found."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass


def parts_of(part: object, where: str) -> Iterator[tuple[object, str]]:
    """Itself and all that it holds, each with its place. A field that is left at its default is passed over."""
    where = getattr(part, "id", where)
    yield part, where
    if isinstance(part, dict | tuple):
        for item in part.values() if isinstance(part, dict) else part:
            yield from parts_of(item, where)
    elif is_dataclass(part):
        for field in fields(part):
            if (value := getattr(part, field.name)) != field.default:
                yield from parts_of(value, f"{where}.{field.name}")
