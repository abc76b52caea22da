"""The survivor appears by character, so a player's name is never in a prompt. Nor is any number."""

from dataclasses import dataclass
from typing import ClassVar

from prompts.question import ProseQuestion


@dataclass(frozen=True)
class Setting:
    """The prefix of every prompt. It changes only with the level, and then only in its last line."""

    premise: str
    character: str
    place: str


@dataclass(frozen=True, kw_only=True)
class Narrate(ProseQuestion):
    template: ClassVar[str] = "unbroken/narrate"
    answer_tokens: ClassVar[int] = 100

    setting: Setting
    beat: str
    monster: str
    weapon: str
    # The name of the killing blow.
    deed: str
    state: str
    # The pack's own telling, which holds the facts.
    written: str


@dataclass(frozen=True, kw_only=True)
class Speak(ProseQuestion):
    template: ClassVar[str] = "unbroken/speak"
    answer_tokens: ClassVar[int] = 70

    setting: Setting
    monster: str
    look: str
    manner: str
    samples: tuple[str, ...]
    beat: str
    said: str
    killed_before: bool


@dataclass(frozen=True, kw_only=True)
class Retort(Speak):
    """Given room, a small model slips into narration."""

    answer_tokens: ClassVar[int] = 40


@dataclass(frozen=True, kw_only=True)
class AnswerQuestion(ProseQuestion):
    template: ClassVar[str] = "unbroken/answer"
    in_the_fiction: ClassVar[bool] = False
    temperature: ClassVar[float] = 0.4

    setting: Setting
    monster: str
    question: str
