"""Dataclasses without the standard library's slow parts, for what is made afresh at every move."""

from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def transient(kind: type[T]) -> type[T]:
    """Frozen as far as mypy is concerned. Enforcing that at run time makes each one four times as slow to build.

    What a state shares with its copies is frozen in earnest.
    """
    return dataclass(slots=True, unsafe_hash=True)(kind)


def fields_of(flat: Any) -> dict[str, Any]:
    """`asdict` without its deep copy, for a slotted dataclass that holds only text, numbers and flags."""
    return {name: getattr(flat, name) for name in flat.__slots__}
