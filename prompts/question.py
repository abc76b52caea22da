"""What every question has."""

from collections.abc import Sized
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

A = TypeVar("A", bound=BaseModel)


class Recalled(NamedTuple):
    """A piece of the story that a prompt holds if there is room. Those kept are shown in `order`."""

    order: int
    text: str
    kind: str = ""


@dataclass(frozen=True, kw_only=True)
class Question:
    template: ClassVar[str]
    answer_tokens: ClassVar[int]
    temperature: ClassVar[float]
    # Its answer is shown as story, so it takes the table's voice. A ruling never does.
    writes_story: ClassVar[bool] = False

    # Most important first.
    recall: tuple[Recalled, ...] = ()

    def subject(self) -> str:
        """What it is about, as against what it recalls: all the text among its own inputs."""
        return " ".join(_texts([value for name, value in vars(self).items() if name != "recall"]))


@dataclass(frozen=True, kw_only=True)
class ProseQuestion(Question):
    """Answered in sentences, which can be shown as they arrive."""

    answer_tokens: ClassVar[int] = 130
    temperature: ClassVar[float] = 0.7
    writes_story: ClassVar[bool] = True
    # An answer to a player's question may speak of the game and its dice.
    in_the_fiction: ClassVar[bool] = True


@dataclass(frozen=True, kw_only=True)
class TypedQuestion(Question, Generic[A]):
    """Answered with one JSON object."""

    def answer_type(self) -> type[A]:
        raise NotImplementedError

    def narrowed(self) -> dict[str, dict[str, Any]]:
        """More schema for the fields this time, for servers that constrain their output."""
        return {}

    def is_settled_by(self, start: str) -> bool:
        """Whether the rest of an answer that begins so can make no difference."""
        return False

    def schema(self) -> dict[str, Any]:
        fields = _fields(self.answer_type())
        properties = {name: {k: field[k] for k in ("type", "enum") if k in field} for name, field in fields.items()}
        for name, narrower in self.narrowed().items():
            properties[name] |= narrower
        return strict_object(**properties)


def strict_object(**fields: dict[str, Any]) -> dict[str, Any]:
    """Strict providers want every field required, no others allowed, and no defaults."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def a_number_for(items: Sized) -> dict[str, Any]:
    """Narrows a field to a place in a list, counted from 1."""
    return {"enum": list(range(1, len(items) + 1))}


@cache
def _fields(answer_type: type[BaseModel]) -> dict[str, Any]:
    """Shared between callers, so never to be changed."""
    return dict(answer_type.model_json_schema()["properties"])


def _texts(value: object) -> list[str]:
    if isinstance(value, list | tuple):
        return [text for item in value for text in _texts(item)]
    return [value] if isinstance(value, str) else []
