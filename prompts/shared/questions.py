"""A question's fields are its templates' inputs."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict

from prompts.fields import ANY_CASE, Keyword, Number, Words
from prompts.question import ProseQuestion, TypedQuestion, strict_object
from rules.kernel.episodes import MarkKind, ThreadKind

# Only a move or a question has anything besides its kind.
_NO_MORE_TO_SAY = re.compile(r'\s*\{\s*"kind"\s*:\s*"(?!move|question)[a-z]+"')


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
    # Whether a bargain is on offer.
    terms: bool
    line: str
    ruling: Ruling | None

    def answer_type(self) -> type[ReadingAnswer]:
        return ReadingAnswer

    def is_settled_by(self, start: str) -> bool:
        return bool(_NO_MORE_TO_SAY.match(start))

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"options": {"items": {"type": "integer"}}}

    def schema(self) -> dict[str, Any]:
        schema = super().schema()
        if self.ruling:
            schema["properties"]["ruling"] = self.ruling.schema
            schema["required"].append("ruling")
            # It would not be shown, and the player waits for every token.
            del schema["properties"]["why_not"]
            schema["required"].remove("why_not")
        return schema


class Present(NamedTuple):
    name: str
    about: str
    manner: str
    wants: str


class Deed(NamedTuple):
    text: str
    worked: bool


class Part(NamedTuple):
    drafts: tuple[str, ...]
    # What this game needs of it.
    job: str


@dataclass(frozen=True, kw_only=True)
class AmongPeople(ProseQuestion):
    """With a story, it is answered with notes."""

    answer_tokens: ClassVar[int] = 1200
    temperature: ClassVar[float] = 0.8

    game: str
    violence: str | None
    people: tuple[Present, ...]
    # The kinds of lever that are ready, and each seat that they can be for, with its name.
    levers: tuple[str, ...] = ()
    players: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Tell(AmongPeople):
    template: ClassVar[str] = "shared/tell"
    answer_tokens: ClassVar[int] = 2400

    # Where the game is in its arc.
    stage: str
    deed: Deed | None
    # Who typed what, in picking an option.
    picks: tuple[tuple[str, str], ...]
    parts: tuple[Part, ...]
    length: str
    in_a_campaign: bool = False
    # Its organiser's notes for the Keeper alone. No question that answers a player has them.
    secrets: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Reply(AmongPeople):
    template: ClassVar[str] = "shared/reply"

    player: str
    said: str


@dataclass(frozen=True, kw_only=True)
class BriefReply(Reply):
    answer_tokens: ClassVar[int] = 90


@dataclass(frozen=True, kw_only=True)
class AnswerQuestion(AmongPeople):
    template: ClassVar[str] = "shared/question"
    temperature: ClassVar[float] = 0.4
    in_the_fiction: ClassVar[bool] = False

    rule: str | None
    question: str


@dataclass(frozen=True, kw_only=True)
class Summarise(ProseQuestion):
    template: ClassVar[str] = "shared/chapter"
    answer_tokens: ClassVar[int] = 2000
    temperature: ClassVar[float] = 0.2
    writes_story: ClassVar[bool] = False

    game: str
    violence: str | None
    words: int


class Note(BaseModel):
    name: str
    also: Words = ""
    kind: Annotated[Literal["person", "place", "thing"], ANY_CASE] = "thing"
    text: str
    gone: bool = False


class Lever(BaseModel):
    kind: Keyword
    player: Keyword = ""
    text: str


class Pick(NamedTuple):
    name: str
    # What each choice means.
    choices: Mapping[str, str]
    # How many are wanted, the best first. 0 is a single one.
    most: int


class CastAnswer(BaseModel):
    model_config = ConfigDict(extra="allow")

    title: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Cast(TypedQuestion[CastAnswer]):
    template: ClassVar[str] = "shared/cast"
    answer_tokens: ClassVar[int] = 300
    temperature: ClassVar[float] = 0.4
    writes_story: ClassVar[bool] = True

    game: str
    violence: str | None
    about: str
    change: str
    named: bool
    picks: tuple[Pick, ...]

    def answer_type(self) -> type[CastAnswer]:
        return CastAnswer

    def schema(self) -> dict[str, Any]:
        fields: dict[str, Any] = {name: {"type": "string"} for name in ("title", "text", *["name"] * self.named)}
        for name, choices, count in self.picks:
            one = {"type": "string", "enum": list(choices)}
            fields[name] = {"type": "array", "items": one} if count else one
        return strict_object(**fields)


class NewThread(BaseModel):
    kind: Any
    who: str
    text: str


class NewMark(BaseModel):
    player: Keyword
    kind: Any
    name: str = ""
    text: str


class ChronicleAnswer(BaseModel):
    recap: str
    threads: list[NewThread] = []
    closed: list[str] = []
    marks: list[NewMark] = []


@dataclass(frozen=True, kw_only=True)
class WriteChronicle(TypedQuestion[ChronicleAnswer]):
    template: ClassVar[str] = "shared/chronicle"
    answer_tokens: ClassVar[int] = 1400
    temperature: ClassVar[float] = 0.5
    writes_story: ClassVar[bool] = True

    game: str
    violence: str | None
    # Names by seat, and the older threads by their ids.
    players: Mapping[str, str]
    threads: Mapping[str, str]

    def answer_type(self) -> type[ChronicleAnswer]:
        return ChronicleAnswer

    def schema(self) -> dict[str, Any]:
        def one(choices: Iterable[str]) -> dict[str, Any]:
            return {"type": "string", "enum": list(choices)}

        text = {"type": "string"}
        thread = strict_object(kind=one(get_args(ThreadKind)), who=text, text=text)
        mark = strict_object(player=one(self.players), kind=one(get_args(MarkKind)), name=text, text=text)
        lists = {"threads": thread, "closed": text, "marks": mark}
        return strict_object(recap=text, **{name: {"type": "array", "items": item} for name, item in lists.items()})
