"""Each question and its inputs. Players appear by their character, so a name is never part of a prompt."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from prompts.dark_amulet.answers import ChallengeAnswer, ChoiceAnswer, DisputeAnswer, ProblemAnswer, RulingAnswer
from prompts.question import ProseQuestion, TypedQuestion, a_number_for


@dataclass(frozen=True)
class Scene:
    """The prefix of every prompt. It changes only with the Location, so that servers can cache it."""

    party: tuple[str, ...]
    curse: str
    curse_text: str
    place: str
    place_text: str
    violence: str
    world: str
    genre: str
    language: str | None


OPENINGS = {
    "success": ("At once", "Slowly", "With that", "At last"),
    "failure": ("But", "Just then", "Too late", "Alas"),
}


class Said(NamedTuple):
    character: str
    text: str


class Offered(NamedTuple):
    text: str
    obstacle: str


class Candidate(NamedTuple):
    text: str
    waited_longest: bool


@dataclass(frozen=True, kw_only=True)
class SetProblem(TypedQuestion[ProblemAnswer]):
    template: ClassVar[str] = "dark_amulet/set_problem"
    answer_tokens: ClassVar[int] = 160
    temperature: ClassVar[float] = 0.7
    writes_story: ClassVar[bool] = True

    scene: Scene
    scenery: tuple[str, ...]
    cards: tuple[Offered, ...]
    # Left to itself, a small model describes scenery and forgets to put anything in the way.
    led: bool

    def answer_type(self) -> type[ProblemAnswer]:
        return ProblemAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        card = {"card": a_number_for(self.cards)}
        return card | {"stakes": {"pattern": '^You cannot go on (until|because) [^"]+$'}} if self.led else card


@dataclass(frozen=True, kw_only=True)
class JudgeSolution(TypedQuestion[RulingAnswer]):
    template: ClassVar[str] = "dark_amulet/judge"
    answer_tokens: ClassVar[int] = 120
    temperature: ClassVar[float] = 0.0

    scene: Scene
    problem: str
    setback: str | None
    parts: tuple[Said, ...]
    challenge: str | None
    # A small model's reasons are slow to write and seldom make sense.
    explains: bool
    may_ask: bool
    # The objection, if this is an appeal against it.
    appealed: str | None = None
    # The prompt shows the Problem already.
    in_the_story: bool = False

    def answer_type(self) -> type[RulingAnswer]:
        return RulingAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {} if self.explains else {"reason": {"enum": [""]}}


@dataclass(frozen=True, kw_only=True)
class JudgeProblem(TypedQuestion[ChallengeAnswer]):
    template: ClassVar[str] = "dark_amulet/judge_problem"
    answer_tokens: ClassVar[int] = 20
    temperature: ClassVar[float] = 0.0

    scene: Scene
    problem: str
    challenge: str

    def answer_type(self) -> type[ChallengeAnswer]:
        return ChallengeAnswer


@dataclass(frozen=True, kw_only=True)
class AnswerDispute(TypedQuestion[DisputeAnswer]):
    template: ClassVar[str] = "dark_amulet/dispute"
    answer_tokens: ClassVar[int] = 180
    temperature: ClassVar[float] = 0.6
    writes_story: ClassVar[bool] = True

    scene: Scene
    problem: str
    reason: str

    def answer_type(self) -> type[DisputeAnswer]:
        return DisputeAnswer


@dataclass(frozen=True, kw_only=True)
class ChooseSolution(TypedQuestion[ChoiceAnswer]):
    template: ClassVar[str] = "dark_amulet/choose"
    answer_tokens: ClassVar[int] = 20
    temperature: ClassVar[float] = 0.2

    scene: Scene
    problem: str
    candidates: tuple[Candidate, ...]

    def answer_type(self) -> type[ChoiceAnswer]:
        return ChoiceAnswer

    def narrowed(self) -> dict[str, dict[str, Any]]:
        return {"choice": a_number_for(self.candidates)}


@dataclass(frozen=True, kw_only=True)
class NarrateSuccess(ProseQuestion):
    template: ClassVar[str] = "dark_amulet/success"

    scene: Scene
    problem: str
    parts: tuple[Said, ...]
    critical: bool
    # First words to begin with, which set a small model going in the right direction.
    opening: str | None


@dataclass(frozen=True, kw_only=True)
class NarrateFailure(ProseQuestion):
    template: ClassVar[str] = "dark_amulet/failure"

    scene: Scene
    problem: str
    # Empty when the player passed.
    parts: tuple[Said, ...]
    opening: str | None


@dataclass(frozen=True, kw_only=True)
class NarrateFinale(ProseQuestion):
    template: ClassVar[str] = "dark_amulet/finale"
    answer_tokens: ClassVar[int] = 190

    scene: Scene
    setting: str
    strokes: tuple[Said, ...]
    ending: str


@dataclass(frozen=True, kw_only=True)
class NarrateEpilogue(ProseQuestion):
    template: ClassVar[str] = "dark_amulet/epilogue"

    scene: Scene
    character: str
    fate: str
    question: str
    answer: str


@dataclass(frozen=True, kw_only=True)
class PlayCompanion(ProseQuestion):
    """It holds only the card about to be played: the rest of the hand stays secret."""

    template: ClassVar[str] = "dark_amulet/companion"
    answer_tokens: ClassVar[int] = 90

    scene: Scene
    character: str
    character_text: str
    problem: str
    card: str
    challenge: str | None = None
    adding_to: str | None = None
    objection: str | None = None


@dataclass(frozen=True, kw_only=True)
class AnswerQuestion(ProseQuestion):
    template: ClassVar[str] = "dark_amulet/answer"
    in_the_fiction: ClassVar[bool] = False
    temperature: ClassVar[float] = 0.3

    scene: Scene
    problem: str | None
    rule: str | None
    question: str
