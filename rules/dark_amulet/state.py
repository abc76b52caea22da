"""A game of The Dark Amulet at one moment. Frozen parts are public, and shared between copies and views."""

from dataclasses import dataclass, field
from typing import Literal

from rules.dark_amulet.context import Context
from rules.kernel import steps
from rules.kernel.deck import Deck
from rules.kernel.memory import Memory

Verdict = Literal["sound", "vague", "unrelated", "contradicts", "unsure"]
Band = Literal["failure", "success", "critical"]
FactKind = Literal["curse", "place", "ally", "detail", "problem", "failed", "setback", "solution", "outcome", "memory"]


@dataclass(frozen=True, slots=True)
class Fact:
    """A piece of accepted story."""

    id: str
    kind: FactKind
    text: str
    # How many Problems had been set by then. A fact earns a bonus only on a later one.
    problem: int
    place: str
    seats: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Problem:
    number: int
    card: str
    text: str
    seat: str
    # Each may say once that it goes against the story.
    disputed_by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Part:
    """One player's share of a Solution. `face` is the card as the others see it."""

    seat: str
    face: str
    text: str
    as_character: bool


@dataclass(frozen=True, slots=True)
class Ruling:
    verdict: Verdict = "sound"
    reason: str = ""
    own_character: bool = False
    fact: str | None = None
    ally: bool = False
    challenge: str | None = None


@dataclass(frozen=True, slots=True)
class Proposal:
    parts: tuple[Part, ...]
    ruling: Ruling | None = None
    reworded: bool = False
    # The ruling on these words has had its one appeal.
    appealed: bool = False
    # Its author has been asked how it would work, and has said.
    explained: bool = False

    @property
    def seat(self) -> str:
        return self.parts[0].seat

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple([part.seat for part in self.parts])

    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.parts)

    @property
    def sound(self) -> bool:
        return self.ruling is None or self.ruling.verdict == "sound"

    @property
    def in_doubt(self) -> bool:
        return self.ruling is not None and self.ruling.verdict == "unsure"

    @property
    def may_be_asked_about(self) -> bool:
        return not (self.explained or self.appealed)


@dataclass(frozen=True, slots=True)
class Addition:
    """A part that waits for a proposal's author to agree to it."""

    to: str
    part: Part


@dataclass(frozen=True, slots=True)
class Attempt:
    """How the last go at the Problem ended. A pass has no proposal, and an untested Solution no total."""

    band: Band
    proposal: Proposal | None
    total: int | None


@dataclass(frozen=True, slots=True)
class Fate:
    seat: str
    total: int
    result: int
    answer: str = ""


@dataclass(slots=True)
class Player:
    character: str
    hand: list[str]
    # The Solution card on the table in front of the player. Under a Character it lies face down.
    played: list[str] = field(default_factory=list)
    challenges: int = 0
    criticals: int = 0
    times_chosen: int = 0
    last_chosen: int = 0
    passed_over: int = 0
    # What the Keeper has granted towards their next test.
    favour: int = 0
    # What their campaign adds to their Epilogue.
    head_start: int = 0
    # They want to tell what comes of the Solution that they have proposed.
    tells_effect: bool = False

    def copy(self) -> "Player":
        return Player(
            self.character,
            self.hand.copy(),
            self.played.copy(),
            self.challenges,
            self.criticals,
            self.times_chosen,
            self.last_chosen,
            self.passed_over,
            self.favour,
            self.head_start,
            self.tells_effect,
        )


@dataclass(slots=True)
class State(steps.State):
    solutions: Deck
    problems: Deck
    challenges: Deck
    locations: Deck
    players: dict[str, Player]
    curse: str
    turn: int
    route: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()
    under_finale: int = 0
    drawn: list[str] = field(default_factory=list)
    challenge: str | None = None
    problem: Problem | None = None
    proposals: tuple[Proposal, ...] = ()
    additions: tuple[Addition, ...] = ()
    doubter: str | None = None
    doubt_spent: bool = False
    attempt: Attempt | None = None
    facts: tuple[Fact, ...] = ()
    finale: tuple[Part, ...] = ()
    fates: tuple[Fate, ...] = ()
    # What the campaign remembers, which is public.
    past: tuple[Memory, ...] = ()

    def copy(self) -> "State":
        return State(
            self.chance.copy(),
            self.flow.copy(),
            self.solutions.copy(),
            self.problems.copy(),
            self.challenges.copy(),
            self.locations.copy(),
            {seat: player.copy() for seat, player in self.players.items()},
            self.curse,
            self.turn,
            self.route,
            self.beaten,
            self.under_finale,
            self.drawn.copy(),
            self.challenge,
            self.problem,
            self.proposals,
            self.additions,
            self.doubter,
            self.doubt_spent,
            self.attempt,
            self.facts,
            self.finale,
            self.fates,
            self.past,
        )

    @property
    def defeated(self) -> int:
        return len(self.beaten)

    def establish(self, kind: FactKind, text: str, seats: tuple[str, ...] = (), place: str = "") -> None:
        problem = self.problem.number if self.problem else self.defeated
        place = place or (self.route[-1] if self.route else self.curse)
        self.facts += (Fact(f"f{len(self.facts) + 1}", kind, text, problem, place, seats),)

    def proposal_of(self, seat: str) -> Proposal:
        for proposal in self.proposals:
            if proposal.seat == seat:
                return proposal
        raise KeyError(seat)

    def put(self, changed: Proposal) -> None:
        self.proposals = tuple([changed if old.seat == changed.seat else old for old in self.proposals])


Play = steps.Play[Context, State]
AskStep = steps.AskStep[Context, State]
