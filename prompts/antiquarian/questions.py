"""The Keeper's questions. Characters appear by Role and Personality, so a player's name is never in a prompt."""

from dataclasses import dataclass
from typing import Any, ClassVar

from prompts.antiquarian.answers import ChoiceAnswer, PrizeAnswer, RulingAnswer, StatAnswer
from prompts.question import ProseQuestion, TypedQuestion, a_number_for


@dataclass(frozen=True)
class Setting:
    """The prefix of each of the Keeper's prompts. It holds what the whole party knows, and seldom changes."""

    party: tuple[str, ...]
    companion: str
    prize: str
    rivals: str
    peril: str
    place: str
    violence: str


@dataclass(frozen=True, kw_only=True)
class InventPrize(TypedQuestion[PrizeAnswer]):
    template: ClassVar[str] = "antiquarian/prize"
    answer_tokens: ClassVar[int] = 160
    temperature: ClassVar[float] = 0.9
    writes_story: ClassVar[bool] = True

    setting: Setting
    # Drawn by lot, so that a model does not invent the same thing at every table.
    sparks: tuple[str, ...]

    def answer_type(self) -> type[PrizeAnswer]:
        return PrizeAnswer


@dataclass(frozen=True, kw_only=True)
class AskLeadingQuestion(ProseQuestion):
    template: ClassVar[str] = "antiquarian/lead"
    answer_tokens: ClassVar[int] = 70

    setting: Setting
    character: str
    sample: str


@dataclass(frozen=True, kw_only=True)
class FrameScene(ProseQuestion):
    template: ClassVar[str] = "antiquarian/frame"
    answer_tokens: ClassVar[int] = 170

    setting: Setting
    scene: str
    goal: str
    ways: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class RuleOnDeed(TypedQuestion[RulingAnswer]):
    template: ClassVar[str] = "antiquarian/rule"
    answer_tokens: ClassVar[int] = 140
    temperature: ClassVar[float] = 0.0

    setting: Setting
    scene: str | None
    # The prompt shows the scene already.
    in_the_story: bool = False
    goal: str | None
    character: str
    deed: str
    # Each with its meaning.
    aims: dict[str, str]
    stats: dict[str, str]
    risks: tuple[str, ...]
    knack: str | None
    bargain: str | None

    def answer_type(self) -> type[RulingAnswer]:
        return RulingAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"aim": {"enum": [*self.aims]}, "stat": {"enum": [*self.stats]}, "risk": {"enum": [*self.risks]}}


@dataclass(frozen=True, kw_only=True)
class PickStat(TypedQuestion[StatAnswer]):
    """All that a small model is asked of a deed."""

    template: ClassVar[str] = "antiquarian/stat"
    answer_tokens: ClassVar[int] = 20
    temperature: ClassVar[float] = 0.0

    setting: Setting
    deed: str
    stats: dict[str, str]

    def answer_type(self) -> type[StatAnswer]:
        return StatAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"stat": {"enum": [*self.stats]}}


@dataclass(frozen=True, kw_only=True)
class NarrateDeed(ProseQuestion):
    template: ClassVar[str] = "antiquarian/narrate"
    answer_tokens: ClassVar[int] = 90

    setting: Setting
    scene: str | None
    deed: str
    band: str
    # First words to begin with, which set a small model going in the right direction.
    opening: str | None


@dataclass(frozen=True, kw_only=True)
class PickComplication(TypedQuestion[ChoiceAnswer]):
    template: ClassVar[str] = "antiquarian/complication"
    answer_tokens: ClassVar[int] = 20
    temperature: ClassVar[float] = 0.5

    setting: Setting
    choices: tuple[str, ...]

    def answer_type(self) -> type[ChoiceAnswer]:
        return ChoiceAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"choice": a_number_for(self.choices)}


@dataclass(frozen=True, kw_only=True)
class AnswerQuestion(ProseQuestion):
    template: ClassVar[str] = "antiquarian/answer"
    in_the_fiction: ClassVar[bool] = False
    temperature: ClassVar[float] = 0.4

    setting: Setting
    scene: str | None
    rule: str | None
    question: str
    # A Curious character has paid for a true and useful answer.
    insight: bool = False
