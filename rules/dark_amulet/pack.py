"""What a pack for The Dark Amulet holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules.kernel import slots
from rules.kernel.deck import Order
from rules.kernel.speakers import Speaker

ObstacleKind = Literal["being", "barrier", "trouble"]

Approach = Literal["force", "charm", "trickery", "escape", "craft"]

WORST_FATE = 0
BEST_FATE = 21


@dataclass(frozen=True)
class Ideas:
    """A ready Solution for each kind of obstacle, spoken by bots and offered as a suggestion."""

    being: str
    barrier: str
    trouble: str
    finale: str


@dataclass(frozen=True)
class SolutionCard:
    id: str
    number: int
    text: str
    ideas: Ideas


@dataclass(frozen=True)
class ProblemCard:
    id: str
    category: str
    text: str
    kind: ObstacleKind
    obstacle: str
    scene: str
    setbacks: tuple[str, ...]
    # True after any deed that worked.
    overcome: str
    cues: tuple[str, ...] = ()
    by_approach: dict[Approach, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ChallengeCard:
    id: str
    text: str
    example: str
    cues: tuple[str, ...] = ()
    form: Literal["brief", "speech", "simile"] | None = None


@dataclass(frozen=True)
class CharacterCard:
    id: str
    name: str
    text: str
    ideas: Ideas
    cues: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ally:
    name: str
    text: str
    cues: tuple[str, ...] = ()


@dataclass(frozen=True)
class Detail:
    text: str
    cues: tuple[str, ...] = ()


@dataclass(frozen=True)
class LocationCard:
    id: str
    name: str
    text: str
    arrival: str
    scenery: dict[str, str]
    ally: Ally
    detail: Detail


@dataclass(frozen=True)
class CurseCard(LocationCard):
    threat: str
    omens: tuple[str, ...]
    heart: str
    finale: str
    undone: str
    # One comes out as each of the first two Locations is left.
    secrets: tuple[str, ...] = ()


@dataclass(frozen=True)
class EpilogueEntry:
    result: int
    text: str
    question: str
    answer: str
    closing: str


@dataclass(frozen=True)
class Threads:
    """Ways in which a campaign's earlier games come back. A pack with none plays each game afresh."""

    keepsake: tuple[str, ...] = ()
    ally: tuple[str, ...] = ()
    deed: tuple[str, ...] = ()
    same_place: tuple[str, ...] = ()


@dataclass(frozen=True)
class Story:
    prologue: str
    finale: str
    epilogues: tuple[EpilogueEntry, ...]
    threads: Threads = Threads()
    world: str = "Veiran"
    genre: str = "a fairy-tale adventure"


@dataclass(frozen=True)
class HouseLines:
    """The house Keeper's own prose, which leads into the cards' text."""

    success: tuple[str, ...]
    own_character: tuple[str, ...]
    callback: tuple[str, ...]
    helped: tuple[str, ...]
    together: tuple[str, ...]
    narrow: tuple[str, ...]
    against_advice: tuple[str, ...]
    critical: tuple[str, ...]
    failure: tuple[str, ...]
    near_miss: tuple[str, ...]
    passed: tuple[str, ...]
    way_open: tuple[str, ...]
    still_stuck: tuple[str, ...]
    additions: tuple[str, ...]
    finale: tuple[str, ...]
    companions: tuple[str, ...]
    unnamed_obstacle: str


@dataclass(frozen=True)
class Lexicon:
    """The words by which the house Keeper reads a Solution, in the pack's language."""

    stemmer: str
    common: tuple[str, ...]
    myself: tuple[str, ...]
    definite: tuple[str, ...]
    describing: tuple[str, ...]
    plain_verbs: tuple[str, ...]
    after_verbs: tuple[str, ...]
    ourselves: tuple[str, ...]
    pronouns: tuple[str, ...]
    effects: tuple[str, ...]
    attempts: tuple[str, ...]
    empty_claims: tuple[str, ...]
    pressure: tuple[str, ...]
    denials: tuple[str, ...]
    negations: tuple[str, ...]
    helping: tuple[str, ...]
    similes: tuple[str, ...]
    # Unused, and in the packs that older records carry.
    gone: tuple[str, ...] = ()
    language: str = "en"
    conjunctions: tuple[str, ...] = ("and", "but", "then", "until", "so")
    # For a language whose verbs show who acts.
    myself_endings: tuple[str, ...] = ()
    ourselves_endings: tuple[str, ...] = ()
    opening_endings: tuple[str, ...] = ()
    before_verbs: tuple[str, ...] = ()
    not_verbs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Forms:
    """For a language that inflects: the pack's own names for its cases, and each name in those cases, in order."""

    cases: tuple[str, ...] = ()
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def inflected(self, name: str, case: str) -> str:
        return dict(zip(self.cases, self.names.get(name, ()), strict=False)).get(case, name)

    def every(self, name: str) -> tuple[str, ...]:
        return (name, *self.names.get(name, ()))

    def last_words(self, name: str) -> list[str]:
        """What 'the old sentry' is called for short."""
        return [word for form in self.every(name) for word in form.split()[-1:]]


@dataclass(frozen=True)
class Pack:
    solutions: tuple[SolutionCard, ...]
    problems: tuple[ProblemCard, ...]
    challenges: tuple[ChallengeCard, ...]
    characters: tuple[CharacterCard, ...]
    locations: tuple[LocationCard, ...]
    curses: tuple[CurseCard, ...]
    story: Story
    house: HouseLines
    lexicon: Lexicon
    forms: Forms = Forms()
    speakers: tuple[Speaker, ...] = ()
    order: Order = "shuffled"

    def fill(self, text: str, values: Mapping[str, str]) -> str:
        return slots.fill(text, values, self.forms.inflected)


class Cards:
    """A pack's cards by id."""

    def __init__(self, pack: Pack) -> None:
        self.solutions = {card.id: card for card in pack.solutions}
        self.problems = {card.id: card for card in pack.problems}
        self.challenges = {card.id: card for card in pack.challenges}
        self.characters = {card.id: card for card in pack.characters}
        self.curses = {card.id: card for card in pack.curses}
        self.places = {card.id: card for card in pack.locations + pack.curses}
        rising = sorted(pack.story.epilogues, key=lambda entry: entry.result)
        self.epilogues = {result: entry for entry in rising for result in range(entry.result, BEST_FATE + 1)}
