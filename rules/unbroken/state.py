"""A game in progress. Nothing is hidden but the dice and cards to come, so `Run` is all public."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from rules.kernel import steps
from rules.kernel.deck import Deck
from rules.unbroken.pack import Bundle, Resource

Phase = Literal["travel", "combat", "aftermath"]
Ending = Literal["escaped", "killed", "exhausted", "starved"]


@dataclass(frozen=True, slots=True)
class Fate:
    monster: str
    how: Literal["slain", "tricked"]


@dataclass(slots=True)
class Run:
    weapon: str
    stock: Bundle = field(default_factory=lambda: dict.fromkeys(get_args(Resource), 0))
    character: str = ""
    level: int = 1
    phase: Phase = "travel"
    skills: tuple[str, ...] = ()
    uses: int = 0
    # Skills and weaknesses that have been used on this level.
    spent: tuple[str, ...] = ()
    # Each with its rounds left, or 0 if it lasts the level.
    conditions: dict[str, int] = field(default_factory=dict)
    pending: tuple[str, ...] = ()
    # The encounters or skills that lie face up, waiting for a choice.
    shown: tuple[str, ...] = ()
    committed: bool = False
    monster: str = ""
    scouted: bool = False
    broken: int = 0
    wounds: int = 0
    stunned: int = 0
    round: int = 0
    # The monster's roll, from when it is made until it lands.
    face: int = 0
    talks: int = 0
    bloodied: bool = False
    fates: tuple[Fate, ...] = ()
    ending: Ending | None = None

    def copy(self) -> "Run":
        return Run(
            self.weapon,
            self.stock.copy(),
            self.character,
            self.level,
            self.phase,
            self.skills,
            self.uses,
            self.spent,
            self.conditions.copy(),
            self.pending,
            self.shown,
            self.committed,
            self.monster,
            self.scouted,
            self.broken,
            self.wounds,
            self.stunned,
            self.round,
            self.face,
            self.talks,
            self.bloodied,
            self.fates,
            self.ending,
        )


@dataclass(slots=True)
class Story:
    """What only the telling needs. No rule reads it."""

    recent: tuple[str, ...] = ()
    # The last thing that the survivor did to the monster, and the last that they said to it.
    deed: str = ""
    said: str = ""
    # Checksums of passages that were struck, since their words may not be kept.
    struck: tuple[int, ...] = ()
    # Whether the Keeper has narrated since the survivor last moved.
    narrated: bool = False
    # Monsters from a campaign's earlier games.
    killers: tuple[str, ...] = ()
    slain_before: tuple[str, ...] = ()

    def copy(self) -> "Story":
        return Story(self.recent, self.deed, self.said, self.struck, self.narrated, self.killers, self.slain_before)


@dataclass(slots=True)
class State(steps.State):
    run: Run
    encounters: Deck
    skills: Deck
    story: Story = field(default_factory=Story)
    # Explorations and turns of battle.
    rounds: int = 0

    def copy(self) -> "State":
        return State(
            self.chance.copy(),
            self.flow.copy(),
            self.run.copy(),
            self.encounters.copy(),
            self.skills.copy(),
            self.story.copy(),
            self.rounds,
        )
