"""The subjects that a player can rule out, with their words in each language."""

from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from content.care import files


@dataclass(frozen=True)
class Subject:
    title: str
    words: tuple[str, ...]
    also_asked_as: tuple[str, ...]
    examples: tuple[str, ...]
    being: bool = False


@dataclass(frozen=True)
class Subjects:
    asking: tuple[str, ...]
    joining: tuple[str, ...]
    subjects: dict[str, Subject]
    not_inflected: tuple[str, ...] = ()


@cache
def languages() -> tuple[str, ...]:
    return ("en", *sorted(path.suffixes[0][1:] for path in files.FOLDER.glob("subjects.*.yaml")))


@cache
def subjects_in(language: str) -> Subjects:
    """In English, for a language that has no list."""
    return TypeAdapter(Subjects).validate_python(files.read("subjects", language) or files.read("subjects"))
