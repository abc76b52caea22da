"""What a pack holds. Each field of `Pack` is one YAML file."""

from dataclasses import dataclass
from typing import Literal

from rules.kernel.speakers import Speaker

Kind = Literal["witch", "demon", "creature", "minion", "hero", "serf"]
HeroClass = Literal["warrior", "hunter", "mystic", "healer"]
Trait = Literal["agile", "relentless", "spectral", "mount"]
Target = Literal["self", "hero", "serf", "witch", "minion"]
Deed = Literal[
    "wound",
    "heal",
    "exhaust",
    "exhaust_all",
    "recover",
    "share_pain",
    "blast",
    "strike",
    "compel",
    "hasten",
    "teleport",
    "portal",
    "summon",
]
Prey = Literal["heroes", "serfs", "legion", "anyone"]
Control = Literal["full", "move", "attack", "none"]
Mood = Literal["greeting", "scheming", "gloating", "stung", "won", "lost"]
Beat = Literal["burning", "saved", "stunned", "slain", "banished", "bampf", "limit", "draw", "rout"]


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    # Three letters for the map. Those that come in numbers show the first two, and a digit.
    tag: str
    kind: Kind
    text: str
    health: int
    speed: int = 1
    melee: int = 0
    ranged: int = 0
    range: int = 0
    defence: int = 0
    attack_cost: int = 2
    defence_cost: int = 1
    summon_cost: int = 6
    traits: tuple[Trait, ...] = ()
    # A Witch's Favored Spell, or the spell in a Hero's Alchemy Book.
    spell: str = ""
    hero_class: HeroClass | None = None


@dataclass(frozen=True)
class Champion:
    """What the upgrade adds to any Hero of its class."""

    hero_class: HeroClass
    name: str
    health: int = 0
    dice: int = 0
    defence: int = 0
    traits: tuple[Trait, ...] = ()


@dataclass(frozen=True)
class Effect:
    do: Deed
    amount: int = 0
    creature: str = ""


@dataclass(frozen=True)
class Spell:
    id: str
    name: str
    text: str
    cost: int
    target: Target
    effects: tuple[Effect, ...]
    range: int = 0
    # The Aura of Evil that a Witch needs, or the Alchemy that a Hero does.
    needs: int = 0
    # In the Witchcraft deck. A spell that is only in an Alchemy Book has none.
    copies: int = 1


@dataclass(frozen=True)
class Plague:
    id: str
    name: str
    text: str
    cost: int
    locks: int


@dataclass(frozen=True)
class Botanical:
    """One Ingredient. Its effects fall on whoever picks it."""

    id: str
    name: str
    copies: int
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Cards:
    spells: tuple[Spell, ...]
    plagues: tuple[Plague, ...]
    botanicals: tuple[Botanical, ...]
    champions: tuple[Champion, ...]


@dataclass(frozen=True)
class DemonCard:
    id: str
    name: str
    text: str
    # Empty on the two common cards.
    demon: str = ""
    prey: Prey = "anyone"
    move: int = 0
    teleports: bool = False
    attacks: int = 0
    exhausts: int = 0
    heals: int = 0
    # On a mount's cards: what its Rider may make it do.
    control: Control | None = None


@dataclass(frozen=True)
class Landmark:
    at: str
    name: str


@dataclass(frozen=True)
class Map:
    """Areas are named by column and row, from A1. An edge is two Areas, as in A1-B1."""

    id: str
    name: str
    columns: int
    rows: int
    circles: tuple[str, ...]
    walls: tuple[str, ...] = ()
    blockades: tuple[str, ...] = ()
    botanicals: tuple[str, ...] = ()
    landmarks: tuple[Landmark, ...] = ()


@dataclass(frozen=True)
class Placed:
    who: str
    at: str


@dataclass(frozen=True)
class Force:
    id: str
    name: str
    # As the subject of a sentence, in the singular: "Skriga's side".
    title: str
    stamina: int
    start: tuple[Placed, ...]
    won: str
    reserve: tuple[str, ...] = ()
    home: str = ""
    # Sacrifice tokens that win. The Heroes have none, and win when every Witch burns.
    tokens: int = 0


@dataclass(frozen=True)
class Treasure:
    """Delivering any one of its pieces scores a token, and takes the rest out of the game."""

    id: str
    name: str
    tag: str
    force: str
    at: tuple[str, ...]
    # An Area, or a character who starts on the map.
    to: str
    delivered: str


@dataclass(frozen=True)
class Lair:
    who: str
    at: str
    # Eight cards, in place of the Demon's own deck.
    deck: tuple[str, ...] = ()


@dataclass(frozen=True)
class Encounter:
    id: str
    name: str
    summary: str
    opening: str
    credit: str
    map: str
    rounds: int
    forces: tuple[Force, Force]
    plague_rewards: tuple[int, ...] = ()
    # Stamina lost for good by Summoning a Witch.
    witch_price: int = 0
    treasures: tuple[Treasure, ...] = ()
    demons: tuple[Lair, ...] = ()


@dataclass(frozen=True)
class Voice:
    manner: str
    lines: dict[Mood, tuple[str, ...]]


@dataclass(frozen=True)
class Story:
    beats: dict[Beat, tuple[str, ...]]
    # By character.
    voices: dict[str, Voice]


@dataclass(frozen=True)
class Pack:
    characters: tuple[Character, ...]
    cards: Cards
    demons: tuple[DemonCard, ...]
    maps: tuple[Map, ...]
    encounters: tuple[Encounter, ...]
    story: Story
    speakers: tuple[Speaker, ...] = ()
