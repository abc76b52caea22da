"""The shapes of a move's arguments. One shape drives checking, JSON Schema, typed commands and bots."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from rules.kernel.chance import Chance
from rules.kernel.values import transient

# Control codes, line breaks, direction overrides and lone surrogates: none belongs in a line of story.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

Json = dict[str, Any]


class Choice(NamedTuple):
    """`title` is the pack's or a player's own text. Without one, the value is a key to be worded."""

    value: str
    title: str = ""


_untitled = lru_cache(4096)(Choice)


@transient
class One:
    name: str
    choices: tuple[Choice, ...]
    optional: bool = False

    def fault(self, value: object) -> Json | None:
        for choice in self.choices:
            if value == choice.value:
                return None
        return {"fault": "not_a_choice", "choices": [choice.value for choice in self.choices]}

    def schema(self) -> Json:
        return _choices_schema(self.choices)

    def sample(self, chance: Chance) -> str:
        return chance.pick(self.choices, "sample").value


@transient
class Some:
    name: str
    choices: tuple[Choice, ...]
    least: int
    most: int
    optional: bool = False

    def fault(self, value: object) -> Json | None:
        values = [choice.value for choice in self.choices]
        if not isinstance(value, list) or not self.least <= len(value) <= self.most:
            return {"fault": "wrong_count", "least": self.least, "most": self.most}
        if any(item not in values for item in value):
            return {"fault": "not_a_choice", "choices": values}
        return {"fault": "repeated"} if len(set(value)) < len(value) else None

    def schema(self) -> Json:
        return {
            "type": "array",
            "items": _choices_schema(self.choices),
            "minItems": self.least,
            "maxItems": self.most,
            "uniqueItems": True,
        }

    def sample(self, chance: Chance) -> list[str]:
        count = self.least + chance.below(self.most - self.least + 1, "sample")
        return [choice.value for choice in chance.shuffled(self.choices, "sample")[:count]]


@transient
class Number:
    name: str
    least: int
    most: int
    optional: bool = False

    def fault(self, value: object) -> Json | None:
        if type(value) is int and self.least <= value <= self.most:
            return None
        return {"fault": "out_of_range", "least": self.least, "most": self.most}

    def schema(self) -> Json:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}

    def sample(self, chance: Chance) -> int:
        return self.least + chance.below(self.most - self.least + 1, "sample")


@transient
class Text:
    name: str
    longest: int
    optional: bool = False

    def fault(self, value: object) -> Json | None:
        if not isinstance(value, str) or not value.strip():
            return {"fault": "no_text"}
        if len(value) > self.longest:
            return {"fault": "too_long", "length": len(value), "longest": self.longest}
        # `isprintable` is the stricter, and much the quicker.
        return None if value.isprintable() or not UNPRINTABLE.search(value) else {"fault": "unprintable"}

    def schema(self) -> Json:
        return {"type": "string", "minLength": 1, "maxLength": self.longest}

    def sample(self, chance: Chance) -> str:
        return "..."[: self.longest]


@transient
class Flag:
    """A yes or no that may be left out."""

    name: str
    optional: bool = True

    def fault(self, value: object) -> Json | None:
        return None if isinstance(value, bool) else {"fault": "not_yes_or_no"}

    def schema(self) -> Json:
        return {"type": "boolean"}

    def sample(self, chance: Chance) -> bool:
        return chance.below(2, "sample") == 1


@transient
class Spread:
    """Points to share out, all of them. `room` is the most that each choice can take."""

    name: str
    choices: tuple[Choice, ...]
    room: tuple[int, ...]
    total: int
    optional: bool = False

    def fault(self, value: object) -> Json | None:
        room = self._room()
        if not isinstance(value, dict) or any(key not in room for key in value):
            return {"fault": "not_a_choice", "choices": list(room)}
        for key, points in value.items():
            if Number(key, 0, room[key]).fault(points):
                return {"fault": "no_room", "choice": key, "most": room[key]}
        spent = sum(value.values())
        return None if spent == self.total else {"fault": "wrong_total", "spent": spent, "total": self.total}

    def schema(self) -> Json:
        titles = {choice.value: choice.title or choice.value for choice in self.choices}
        points = {key: {"title": titles[key], **Number(key, 0, most).schema()} for key, most in self._room().items()}
        # JSON Schema cannot state a sum.
        return {"type": "object", "properties": points, "additionalProperties": False, "x-total": self.total}

    def sample(self, chance: Chance) -> dict[str, int]:
        places = [key for key, most in self._room().items() for _ in range(most)]
        return dict(Counter(chance.shuffled(places, "sample")[: self.total]))

    def _room(self) -> dict[str, int]:
        return {choice.value: most for choice, most in zip(self.choices, self.room, strict=True)}


Shape = One | Some | Number | Text | Flag | Spread


def keyed(values: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(map(_untitled, values))


def first_fault(shapes: Sequence[Shape], args: Mapping[str, object]) -> Json | None:
    """What is wrong with `args`, naming the argument, or None if they fit."""
    given = 0
    for shape in shapes:
        if shape.name in args:
            given += 1
            if fault := shape.fault(args[shape.name]):
                return {"argument": shape.name, **fault}
        elif not shape.optional:
            return {"argument": shape.name, "fault": "missing"}
    if given < len(args):
        known = [shape.name for shape in shapes]
        return {"argument": next(name for name in args if name not in known), "fault": "unknown", "known": known}
    return None


def object_schema(shapes: Sequence[Shape], worded: Callable[[str], str] = str) -> Json:
    """`worded` gives the title of each argument, and of each choice that is a key."""
    return {
        "type": "object",
        "properties": {shape.name: {"title": worded(shape.name), **titled(shape, worded).schema()} for shape in shapes},
        "required": [shape.name for shape in shapes if not shape.optional],
        "additionalProperties": False,
    }


def sample_args(shapes: Sequence[Shape], chance: Chance) -> Json:
    args: Json = {}
    for shape in shapes:
        if not shape.optional or chance.below(2, "sample"):
            args[shape.name] = shape.sample(chance)
    return args


def titled(shape: Shape, worded: Callable[[str], str]) -> Shape:
    if not isinstance(shape, One | Some | Spread):
        return shape
    return replace(shape, choices=tuple(Choice(value, title or worded(value)) for value, title in shape.choices))


def _choices_schema(choices: Sequence[Choice]) -> Json:
    return {"oneOf": [{"const": choice.value, "title": choice.title or choice.value} for choice in choices]}
