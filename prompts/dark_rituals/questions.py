"""The one question that can name a card in the Keeper's hand is answered with a number, so the hand cannot leak."""

from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import BaseModel

from prompts.fields import Number
from prompts.question import ProseQuestion, TypedQuestion, a_number_for


@dataclass(frozen=True)
class Setting:
    """The prefix of every prompt, which is the same for a whole game."""

    place: str
    premise: str


class PlanAnswer(BaseModel):
    plan: Number


@dataclass(frozen=True, kw_only=True)
class ChoosePlan(TypedQuestion[PlanAnswer]):
    template: ClassVar[str] = "dark_rituals/plan"
    answer_tokens: ClassVar[int] = 16
    temperature: ClassVar[float] = 0.6

    setting: Setting
    leader: str
    manner: str
    goal: str
    score: str
    plans: tuple[str, ...]

    def answer_type(self) -> type[PlanAnswer]:
        return PlanAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"plan": a_number_for(self.plans)}


@dataclass(frozen=True, kw_only=True)
class Taunt(ProseQuestion):
    template: ClassVar[str] = "dark_rituals/taunt"
    answer_tokens: ClassVar[int] = 60

    setting: Setting
    speaker: str
    manner: str
    enemy: str
    score: str
    mood: str
    # One of the pack's own lines, to show the voice.
    sample: str


@dataclass(frozen=True, kw_only=True)
class Narrate(ProseQuestion):
    template: ClassVar[str] = "dark_rituals/narrate"
    answer_tokens: ClassVar[int] = 90

    setting: Setting
    beat: str
    who: str
    by: str
    sample: str


@dataclass(frozen=True, kw_only=True)
class AnswerQuestion(ProseQuestion):
    template: ClassVar[str] = "dark_rituals/answer"
    in_the_fiction: ClassVar[bool] = False
    answer_tokens: ClassVar[int] = 80

    setting: Setting
    score: str
    question: str
