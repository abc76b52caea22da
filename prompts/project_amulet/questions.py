"""The Keeper's questions. Heroes appear by class, so a player's name is never in a prompt."""

from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import BaseModel

from prompts.fields import Keyword
from prompts.question import ProseQuestion, TypedQuestion


@dataclass(frozen=True)
class Setting:
    """The prefix of every prompt. It changes only with the level."""

    party: tuple[str, ...]
    endless: bool
    place: str


class PreyAnswer(BaseModel):
    prey: Keyword


@dataclass(frozen=True, kw_only=True)
class Narrate(ProseQuestion):
    template: ClassVar[str] = "project_amulet/narrate"
    answer_tokens: ClassVar[int] = 90

    setting: Setting
    # For a room that is being entered.
    scenery: str | None
    facts: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class IntroduceFoe(ProseQuestion):
    """All that a small model is asked of a room. Given the whole of one, it leaves the monsters out."""

    template: ClassVar[str] = "project_amulet/foe"
    answer_tokens: ClassVar[int] = 60

    setting: Setting
    room: str
    foe: str
    # One of the pack's own lines, to say what it is.
    sample: str


@dataclass(frozen=True, kw_only=True)
class PickPrey(TypedQuestion[PreyAnswer]):
    template: ClassVar[str] = "project_amulet/prey"
    answer_tokens: ClassVar[int] = 20
    temperature: ClassVar[float] = 0.8

    setting: Setting
    foe: str
    # Each with how they stand.
    heroes: dict[str, str]

    def answer_type(self) -> type[PreyAnswer]:
        return PreyAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"prey": {"enum": [*self.heroes]}}


class RulingAnswer(BaseModel):
    why: str
    odds: Keyword
    gain: Keyword


@dataclass(frozen=True, kw_only=True)
class RuleOnIdea(TypedQuestion[RulingAnswer]):
    template: ClassVar[str] = "project_amulet/idea"
    answer_tokens: ClassVar[int] = 100
    temperature: ClassVar[float] = 0.2

    setting: Setting
    scene: str
    idea: str
    foe: str
    tempted_by: tuple[str, ...]
    deaf_to: tuple[str, ...]
    gains: dict[str, str]

    def answer_type(self) -> type[RulingAnswer]:
        return RulingAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"odds": {"enum": ["perfect", "good", "fair", "poor", "impossible"]}, "gain": {"enum": [*self.gains]}}


@dataclass(frozen=True, kw_only=True)
class AnswerQuestion(ProseQuestion):
    template: ClassVar[str] = "project_amulet/answer"
    in_the_fiction: ClassVar[bool] = False
    answer_tokens: ClassVar[int] = 80
    temperature: ClassVar[float] = 0.4

    setting: Setting
    scene: str
    question: str
