"""What a pack holds. A die is given by its number of sides, and 0 is no die."""

from dataclasses import dataclass
from typing import Literal

from rules.kernel.speakers import Speaker

ExitKind = Literal["arch", "choke", "locked", "secret", "hole"]
Stance = Literal["aggressive", "defensive"]
# Whom a monster may go for. The Keeper picks among those that are left.
Tactic = Literal["all", "one", "cunning", "nearest", "weakest", "provoker"]
Effect = Literal["health", "gold", "key", "potion", "mimic", "trap", "ward", "amulet"]
Ending = Literal["won", "lost"]
Attack = Literal["melee", "shot", "magic"]
# Ways round a fight. `other` is any idea of a player's own.
Ruse = Literal["talk", "bribe", "feed", "scare", "hide", "other"]

GENERATOR = "generator"
MIMIC = "mimic"
WRAITH = "wraith"
AMULET = "amulet"
# What a contents table may name, besides finds.
FEATURES = ("swarm", GENERATOR, WRAITH, "teleporter")


@dataclass(frozen=True)
class HeroCard:
    id: str
    name: str
    mark: str
    text: str
    health: int
    armor: int
    magic: int
    melee: int
    shot: int
    speed: int
    lockpick: int
    failing: tuple[str, ...]
    rises: tuple[str, ...]
    falls: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class MonsterCard:
    """In a swarm, `health` is that of each of its `count` monsters."""

    id: str
    name: str
    # Other words that a player may use for it.
    called: tuple[str, ...] = ()
    health: int
    count: int = 1
    melee: int
    shot: int = 0
    shots: int = 1
    speed: int
    # Added to Speed for its first attack.
    surprise: int = 0
    stance: Stance = "aggressive"
    tactic: Tactic
    from_depth: int = 1
    # Half damage, and half as much again.
    resists: Attack | None = None
    weak_to: Attack | None = None
    # Health regained each round.
    regrows: int = 0
    # Gold taken with each blow that hurts. Whoever destroys it gets it back.
    steals: int = 0
    # Damage to whoever strikes it in Melee.
    thorns: int = 0
    # The die that it rolls against everyone in its room as it is destroyed.
    bursts: int = 0
    # It runs for good with this percentage of its Health left.
    flees_at: int = 0
    # Armor is no help against it.
    pierces: bool = False
    # What a swarm's bonus gains each round.
    closes: int = 1
    # It turns on anyone whom it sees through a murder hole.
    fooled: bool = False
    tempted_by: tuple[Ruse, ...] = ()
    deaf_to: tuple[Ruse, ...] = ()
    gold: int
    appears: tuple[str, ...]
    beaten: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class GeneratorCard:
    name: str
    called: tuple[str, ...] = ()
    health: int
    gold: int
    # Rounds between monsters, by depth. The last holds for all that are deeper.
    every: tuple[int, ...]
    appears: tuple[str, ...]


@dataclass(frozen=True)
class Monsters:
    swarms: tuple[MonsterCard, ...]
    bosses: tuple[MonsterCard, ...]
    mimic: MonsterCard
    wraith: MonsterCard
    generator: GeneratorCard


@dataclass(frozen=True, kw_only=True)
class Look:
    """How a find appears. Where two finds share a look, nobody knows which it is."""

    id: str
    name: str
    plural: str
    mark: str
    called: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Find:
    id: str
    name: str
    look: str
    effect: Effect
    # Health, gold or Armor; for a trap, its die.
    amount: int = 0
    # A trap's bonus against whoever struggles in it.
    grip: int = 0
    # What a bane turns out to be on a 1.
    boon: str = ""


@dataclass(frozen=True)
class Finds:
    looks: tuple[Look, ...]
    cards: tuple[Find, ...]


@dataclass(frozen=True)
class Plan:
    """How one sort of level is rolled. Each tuple is a die, with a face for each entry."""

    sizes: tuple[int, ...]
    # Counting the way in.
    exits: tuple[int, ...]
    exit_types: tuple[ExitKind | Literal["stair"], ...]
    # By 2d8.
    contents: dict[int, tuple[str, ...]]
    # No Stair is found before the first of these rooms, and one is by the second.
    stair_between: tuple[int, int]


@dataclass(frozen=True)
class Scaling:
    """Each tuple is by the size of the party. Percentages are of a card's own Health."""

    swarm_percent: tuple[int, int, int, int]
    boss_percent: tuple[int, int, int, int]
    gold_for_a_life: tuple[int, int, int, int]
    percent_per_level: int


@dataclass(frozen=True)
class Tables:
    dungeon: Plan
    treasure: Plan
    treasure_actions: int
    # Behind a secret door, and beside a mini-boss.
    hoards: tuple[tuple[str, ...], ...]
    lairs: tuple[tuple[str, ...], ...]
    scaling: Scaling
    # How many kinds of swarm one level has. With 0, any may turn up.
    kinds_on_a_level: int = 0


@dataclass(frozen=True)
class RoomCard:
    # One short word, which is also its name on the map.
    id: str
    text: str
    # What it adds to a hero's Speed, Armor, damage and ruses, and to the number of a potion's dice.
    speed: int = 0
    armor: int = 0
    melee: int = 0
    shot: int = 0
    magic: int = 0
    ruses: int = 0
    # Gained or lost by whoever first walks in.
    health: int = 0
    gold: int = 0


@dataclass(frozen=True)
class Stratum:
    """The character of a level."""

    id: str
    name: str
    arrival: str
    rooms: tuple[RoomCard, ...]


@dataclass(frozen=True)
class Levels:
    dungeon: tuple[Stratum, ...]
    treasure: Stratum


@dataclass(frozen=True)
class House:
    bot_names: tuple[str, ...]
    openings: tuple[str, ...]
    endless_openings: tuple[str, ...]
    stairs: tuple[str, ...]
    amulet_seen: tuple[str, ...]
    amulet_taken: tuple[str, ...]
    won: tuple[str, ...]
    lost: tuple[str, ...]
    # For when every line that would fit has been struck, or touches a line or veil.
    discreet: tuple[str, ...]


@dataclass(frozen=True)
class Pack:
    heroes: tuple[HeroCard, ...]
    monsters: Monsters
    finds: Finds
    tables: Tables
    levels: Levels
    house: House
    speakers: tuple[Speaker, ...] = ()
