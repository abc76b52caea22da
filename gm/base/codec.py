"""Turns plain dataclasses into JSON and back, so that no game writes its own saving code."""

from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")

_adapters: dict[type[Any], TypeAdapter[Any]] = {}


def codec(kind: type[T]) -> TypeAdapter[T]:
    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    return _adapters[kind]


def dumped(value: Any) -> Any:
    return codec(type(value)).dump_python(value, mode="json")
