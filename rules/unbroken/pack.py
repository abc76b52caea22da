"""What a pack holds. Cards do things only through `Effect` and `Trait`, so a new card needs no code."""

from dataclasses import dataclass, field
from typing import Literal

from rules.kernel.speakers import Speaker
from rules.kernel.values import transient

Resource = Literal["small", "medium", "large", "cunning", "food", "wood", "metal", "treasure", "time"]
Bundle = dict[Resource, int]

# What a skill or a condition changes for as long as it is held. Amounts add up.
Trait = Literal[
    "attack_cost",
    "weapon_wounds",
    "bleed",
    "monster_roll",
    "monster_health",
    "monster_armour",
    "cards",
    "rest",
    "meal",
    "appetite",
    "uses",
    "time",
    "focus_cost",
    "ignore_ambush",
    "ignore_theft",
    "ignore_conditions",
    "ignore_recovery",
]
Traits = dict[Trait, int]

When = Literal["travel", "combat", "general", "reaction"]


@transient
class Effect:
    gain: Bundle = field(default_factory=dict)
    # Breaks land first. Wounds need the armour gone, and piercing wounds do not.
    breaks: int = 0
    wounds: int = 0
    pierce: int = 0
    # Turns that the monster loses.
    stun: int = 0
    uses: int = 0
    cure: bool = False
    reveal: bool = False
    commit: bool = False
    condition: str = ""

    # Only for a reaction to the monster's roll.
    soften: int = 0
    lower: int = 0
    reroll: bool = False
    block: bool = False

    # Only for a monster.
    lose: Bundle = field(default_factory=dict)
    heal: int = 0
    mend: int = 0
    otherwise: "Effect | None" = None


NOTHING = Effect()


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    name: str
    effect: Effect
    cost: Bundle = field(default_factory=dict)
    when: When = "combat"
    # Told when it is used. A weapon's attacks come too often to have any.
    text: str = ""


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str
    knack: str
    text: str
    abilities: tuple[Action, ...]
    escape: str


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    name: str
    attacks: tuple[Action, ...]
    made_from: tuple[str, ...] = ()
    cost: Bundle = field(default_factory=dict)
    knack: str = ""
    text: str = ""
    # What else a player might call it.
    called: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Skill:
    """Either traits, or an effect that can be used once a level."""

    id: str
    name: str
    text: str
    traits: Traits = field(default_factory=dict)
    effect: Effect | None = None
    cost: Bundle = field(default_factory=dict)
    when: When = "combat"


@dataclass(frozen=True, slots=True)
class Condition:
    id: str
    name: str
    traits: Traits
    # It starts at once, and lasts this many rounds of battle. With 0 it waits, and lasts the whole next level.
    rounds: int = 0


@dataclass(frozen=True, slots=True)
class Encounter:
    id: str
    name: str
    time: int
    effect: Effect
    text: str
    cost: Bundle = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Blow:
    """One row of a monster's table. Its text tells only the attempt, which a reaction may still turn aside."""

    name: str
    text: str
    effect: Effect = NOTHING
    on: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Trick:
    cost: Bundle
    text: str


@dataclass(frozen=True, slots=True)
class Voice:
    manner: str
    meet: str
    bloodied: str
    replies: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Monster:
    id: str
    name: str
    level: int
    text: str
    health: int
    blows: tuple[Blow, ...]
    reward: Bundle
    # Open only to someone who scouted it, once.
    weakness: Action
    voice: Voice
    slain: str
    kills: str
    armour: int = 0
    # Small effort added to each attack with a weapon.
    surcharge: int = 0
    ambush: Blow | None = None
    trick: Trick | None = None


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    time: int
    arrivals: tuple[str, ...]
    rests: tuple[str, ...]
    starved: str


@dataclass(frozen=True, slots=True)
class House:
    premise: str
    # From the lowest to the highest.
    ranks: tuple[str, ...]
    escapes: tuple[str, ...]


@dataclass(frozen=True)
class Pack:
    characters: tuple[Character, ...]
    # The first is what everyone starts with.
    weapons: tuple[Weapon, ...]
    skills: tuple[Skill, ...]
    conditions: tuple[Condition, ...]
    encounters: tuple[Encounter, ...]
    # Six or more for each level.
    monsters: tuple[Monster, ...]
    levels: tuple[Level, ...]
    house: House
    speakers: tuple[Speaker, ...] = ()
