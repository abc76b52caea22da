"""A question's fields are its templates' inputs."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import BaseModel

from prompts.fields import ANY_CASE, Number, Words
from prompts.question import ProseQuestion, TypedQuestion


class Offered(NamedTuple):
    text: str
    # What the player's screen numbers it.
    key: str = ""
    own_words: bool = False
    schema: str = ""


class Ruling(NamedTuple):
    """A game's own question about a deed, as it would have been put by itself."""

    system: str
    user: str
    schema: dict[str, Any]


class ReadingAnswer(BaseModel):
    kind: Annotated[
        Literal[
            "unclear", "move", "speech", "question", "talk", "wish", "yes", "no", "undo", "hint", "recap", "happened",
            "quit",
        ],
        ANY_CASE,
    ]  # fmt: skip
    options: list[Number] = []
    details: str = ""
    sure: bool = False
    why_not: Words = ""
    topic: Annotated[Literal["story", "option", "symbols", "scene", "holdings", "goal", "rule"], ANY_CASE] = "story"


@dataclass(frozen=True, kw_only=True)
class ReadLine(TypedQuestion[ReadingAnswer]):
    template: ClassVar[str] = "shared/read"
    answer_tokens: ClassVar[int] = 260
    temperature: ClassVar[float] = 0.0

    game: str
    violence: str | None
    language: str | None
    player: str
    others: tuple[str, ...]
    people: tuple[str, ...]
    board: tuple[str, ...]
    # The rows of a map, which code draws.
    chart: tuple[str, ...]
    asked: str | None
    options: tuple[Offered, ...]
    # An earlier line that we have asked them to confirm; or the card that they have picked, and must now tell.
    queried: str | None
    picked: str | None
    line: str
    ruling: Ruling | None

    def answer_type(self) -> type[ReadingAnswer]:
        return ReadingAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"options": {"items": {"type": "integer"}}}

    def schema(self) -> dict[str, Any]:
        schema = super().schema()
        if self.ruling:
            schema["properties"]["ruling"] = self.ruling.schema
            schema["required"].append("ruling")
        return schema


@dataclass(frozen=True, kw_only=True)
class Reply(ProseQuestion):
    template: ClassVar[str] = "shared/reply"

    game: str
    violence: str | None
    player: str
    # Each with what is known of them.
    people: tuple[tuple[str, str], ...]
    said: str
