"""Other words for the same numbers: second faces for cards that the rules need, and plain words for any passage."""

from dataclasses import dataclass, field
from functools import cache

from pydantic import TypeAdapter

from content.care import files
from content.care.passages import joined

Words = str | list[str]


@dataclass(frozen=True)
class Faces:
    # By path: a passage's other words, or a card's by the paths within it.
    cards: dict[str, str | dict[str, Words]] = field(default_factory=dict)
    # By the end of a kind of passage.
    plain: dict[str, list[str]] = field(default_factory=dict)
    # The cases of any new name, in a language that inflects.
    forms: dict[str, list[str]] = field(default_factory=dict)

    def second(self, path: str) -> dict[str, Words]:
        """By whole paths."""
        face = self.cards[path]
        return {path: face} if isinstance(face, str) else {joined(path, inner): words for inner, words in face.items()}

    def plain_for(self, kind: str) -> list[str]:
        fitting = [end for end in self.plain if f".{kind}".endswith(f".{end}")]
        return self.plain[max(fitting, key=len)] if fitting else []


@cache
def faces_for(game: str, language: str) -> Faces:
    return TypeAdapter(Faces).validate_python(files.read(f"faces/{game}", language) or files.read(f"faces/{game}"))
