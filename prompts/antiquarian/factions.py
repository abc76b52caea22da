"""A faction's questions. The one that holds the secret plan is answered with a keyword, so the plan cannot leak."""

from dataclasses import dataclass
from typing import Any, ClassVar

from prompts.antiquarian.answers import MoveAnswer
from prompts.question import ProseQuestion, TypedQuestion


@dataclass(frozen=True)
class Villain:
    """The prefix of each of a faction's prompts."""

    leader: str
    about: str
    voice: str
    faction: str
    goal: str
    prize: str
    violence: str


@dataclass(frozen=True, kw_only=True)
class ChooseMove(TypedQuestion[MoveAnswer]):
    template: ClassVar[str] = "antiquarian/scheme"
    answer_tokens: ClassVar[int] = 24
    temperature: ClassVar[float] = 0.8

    villain: Villain
    standing: tuple[str, ...]
    plan: str | None
    # Each with its meaning.
    moves: dict[str, str]

    def answer_type(self) -> type[MoveAnswer]:
        return MoveAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"move": {"enum": [*self.moves]}}


@dataclass(frozen=True, kw_only=True)
class Speak(ProseQuestion):
    template: ClassVar[str] = "antiquarian/speak"
    answer_tokens: ClassVar[int] = 80

    villain: Villain
    beat: str
    told: str | None
    # One of the pack's own lines, to show the voice.
    sample: str
    # For a capable model: what it knows of the race, and the scene if it is in one.
    standing: tuple[str, ...] = ()
