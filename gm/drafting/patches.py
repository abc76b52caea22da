"""A model's answer, as changes to a pack's document. A path is keys and places, such as `problems.3.scene`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from json_repair import repair_json
from pydantic_core import from_json

from rules.kernel.shapes import Json

_DEEPEST = 12


def so_far(answer: str) -> Json:
    """As much as can be read of an answer that is still coming, or was cut off."""
    with suppress(ValueError):
        if isinstance(found := from_json(_body(answer), allow_partial=True), dict):
            return found
    return {}


def parsed(answer: str) -> Json:
    body = _body(answer)
    with suppress(ValueError):
        return dict(from_json(body[: body.rfind("}") + 1]))
    # On odd enough text it raises ValueError or RecursionError, or fails an assertion of its own.
    with suppress(Exception):
        if isinstance(found := repair_json(body, return_objects=True), dict):
            return found
    return so_far(answer)


def leaves(patch: Json, path: str = "") -> Iterator[tuple[str, Any]]:
    """A list is one value."""
    for key, value in patch.items():
        if isinstance(value, dict) and value and path.count(".") < _DEEPEST:
            yield from leaves(value, f"{path}{key}.")
        else:
            yield path + key, value


def is_within(path: str, outer: str) -> bool:
    return f"{path}.".startswith(f"{outer}.")


def value_at(document: Any, path: str) -> Any:
    """None if there is none."""
    for step in path.split("."):
        if isinstance(document, list):
            document = document[int(step)] if _is_a_place(step, len(document)) else None
        else:
            document = document.get(step) if isinstance(document, dict) else None
    return document


def put(document: Json, path: str, value: Any) -> None:
    """None removes what is there. A path that leads nowhere changes nothing."""
    *outer, last = path.split(".")[:_DEEPEST]
    holder: Any = document
    for step in outer:
        if isinstance(holder, dict) and not isinstance(holder.get(step), dict | list):
            holder[step] = {}
        holder = value_at(holder, step)
    if isinstance(holder, list) and _is_a_place(last, len(holder) + 1):
        holder[int(last) : int(last) + 1] = [] if value is None else [value]
    elif isinstance(holder, dict) and value is None:
        holder.pop(last, None)
    elif isinstance(holder, dict):
        holder[last] = value


def _is_a_place(step: str, length: int) -> bool:
    return step.isascii() and step.isdecimal() and len(step) < 6 and int(step) < length


def _body(answer: str) -> str:
    answer = answer.rpartition("</think>")[2]
    return answer[answer.find("{") :] if "{" in answer else ""


def texts_in(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield path, value
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from texts_in(inner, f"{path}.{key}".lstrip("."))
