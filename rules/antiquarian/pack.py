"""What a pack for Antiquarian Adventures holds. Prose is in the present tense, and calls whoever acts "you"."""

from dataclasses import dataclass
from typing import Literal

from rules.antiquarian.stats import Group, Personality, Role, Stat
from rules.kernel.deck import Order
from rules.kernel.speakers import Speaker

Locale = Literal["home", "abroad", "wilderness", "city"]
Danger = Literal["trouble", "injury", "death"]
Field = Literal["languages", "religions", "engineering", "astronomy", "seafaring", "nature", "warfare", "art"]
Lines = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Way:
    """One thing to try, and how it goes."""

    do: str
    stat: Stat
    won: str
    lost: str
    knack: Literal["airborne", "tradition", "distraction"] | None = None


@dataclass(frozen=True, kw_only=True)
class Scene:
    id: str
    kind: Literal["clue", "obstacle", "vault", "escape", "foe"]
    title: str
    text: str
    # Completes "You are trying to ...".
    goal: str
    danger: Danger
    ways: tuple[Way, ...]
    # What follows any success, and too many failures. Neither knows what was tried.
    won: str
    lost: str = ""
    # In place of `lost` for the vault, the way out and the Peril's leader: this way is shut, and nothing is gained.
    shut: str = ""
    # The simple modern answer, where the problem is an ancient one.
    modern: str = ""
    # Someone new, who could turn out to be an old acquaintance.
    stranger: str = ""
    field: Field | None = None


@dataclass(frozen=True, kw_only=True)
class Place:
    id: str
    name: str
    # How three clues add up to this place.
    lead: str
    arrival: str
    scenes: tuple[Scene, ...] = ()


@dataclass(frozen=True, kw_only=True)
class City(Place):
    fall: str
    # The last step out, while it still stands.
    daylight: str


@dataclass(frozen=True, kw_only=True)
class Region:
    """The places of one kind of locale, and scenes that could happen in any of them."""

    places: tuple[Place, ...]
    anywhere: tuple[Scene, ...]


@dataclass(frozen=True, kw_only=True)
class Cities:
    places: tuple[City, ...]
    anywhere: tuple[Scene, ...]


@dataclass(frozen=True, kw_only=True)
class Prize:
    id: str
    name: str
    legend: str
    first_clue: str
    # One more of its story for each full investigation clock.
    lore: Lines
    seen: str
    # Its fate, with the party, with the rivals, or left behind.
    kept: str
    taken: str
    left: str


@dataclass(frozen=True, kw_only=True)
class Resource:
    id: str
    name: str
    kind: Literal["character", "equipment", "goons"]
    # The fight, if it is sent against the party.
    scene: Scene
    # What it does when it is spent on the race instead.
    committed: str
    # Armed with less than a pistol, and able to be frightened.
    outgunned: bool = False
    role: Role | None = None
    personality: Personality | None = None


@dataclass(frozen=True, kw_only=True)
class Leader:
    name: str
    text: str
    voice: str
    scene: Scene
    role: Role | None = None
    personality: Personality | None = None


@dataclass(frozen=True, kw_only=True)
class Plan:
    id: str
    effect: Literal["surge", "trap", "reinforce", "mislead", "capture"]
    secret: str
    sprung: str


@dataclass(frozen=True, kw_only=True)
class Speeches:
    """What a leader says, with no quotation marks."""

    press_on: Lines
    ambush: Lines
    steal: Lines
    bargain: Lines
    accept: Lines
    refuse: Lines
    threatened: Lines
    questioned: Lines
    flattered: Lines
    other: Lines


@dataclass(frozen=True, kw_only=True)
class Faction:
    id: str
    name: str
    goal: str
    leader: Leader
    entrance: str
    resources: tuple[Resource, ...]
    plans: tuple[Plan, ...]
    speeches: Speeches
    # Signs of their progress, which the party sees from afar.
    advances: Lines
    victory: str
    defeat: str
    # The Peril's alone: what a Warden knows of it.
    legend: str = ""
    weakness: str = ""


@dataclass(frozen=True, kw_only=True)
class ReadyMade:
    id: str
    name: str
    text: str
    role: Role
    personality: Personality
    stats: dict[Stat, int]
    research: Field | None = None


@dataclass(frozen=True, kw_only=True)
class Companion:
    id: str
    name: str
    text: str
    helps: Lines
    betrayal: str


@dataclass(frozen=True, kw_only=True)
class LeadingQuestion:
    id: str
    text: str
    # For bots, and as a suggestion.
    answer: str
    role: Role | None = None


@dataclass(frozen=True, kw_only=True)
class People:
    ready_made: tuple[ReadyMade, ...]
    companions: tuple[Companion, ...]
    questions: tuple[LeadingQuestion, ...]


@dataclass(frozen=True, kw_only=True)
class Injury:
    id: str
    name: str
    impedes: tuple[Stat, ...]


@dataclass(frozen=True, kw_only=True)
class Trap:
    id: str
    where: tuple[Locale, ...]
    name: str
    # How it works, for someone who finds it first.
    found: str
    sprung: str
    resist: Group
    injury: str
    # How it kills, if it can.
    death: str = ""


@dataclass(frozen=True, kw_only=True)
class Key:
    id: str
    name: str
    found: str
    stat: Stat
    # A `Way` that fits any clue.
    do: str
    won: str
    lost: str
    # It adds a die to travel.
    guides: bool = False


@dataclass(frozen=True, kw_only=True)
class Complication:
    id: str
    where: tuple[Locale, ...]
    effect: Literal["clock", "setback", "injury", "drop_key"]
    text: str
    resist: Group = "adventure"
    injury: str = ""


@dataclass(frozen=True, kw_only=True)
class DevilsBargain:
    id: str
    where: tuple[Locale, ...]
    price: Literal["clock", "composure", "key", "trap"]
    text: str


@dataclass(frozen=True, kw_only=True)
class Journeys:
    style: Lines
    success: Lines
    complication: Lines
    failure: Lines


@dataclass(frozen=True, kw_only=True)
class Travel:
    # How many dice each advantage adds, or each burden takes.
    dice: dict[Literal["key", "friend", "tracks", "known", "injured"], int]
    to: dict[Locale, Journeys]


@dataclass(frozen=True, kw_only=True)
class Trouble:
    injuries: tuple[Injury, ...]
    traps: tuple[Trap, ...]
    keys: tuple[Key, ...]
    complications: tuple[Complication, ...]
    bargains: tuple[DevilsBargain, ...]
    travel: Travel
    # What a Scholar lets loose.
    hauntings: tuple[Scene, ...]
    # What a traitor can try, anywhere.
    treachery: tuple[Way, ...]


@dataclass(frozen=True, kw_only=True)
class Outcomes:
    won: Lines
    lost: Lines


@dataclass(frozen=True, kw_only=True)
class House:
    """The house Keeper's own lines."""

    opening: str
    # Stands in for the card when a model invents the Prize.
    any_prize: Prize
    # For deeds in a player's own words.
    by_stat: dict[Stat, Outcomes]
    by_aim: dict[Literal["search", "trick", "prepare", "tend"], Outcomes]
    allowed: Lines
    overreach: Lines
    # A blow from a foe or a dangerous scene, by how it is resisted: an injury's id, and the words.
    blows: dict[Group, dict[str, str]]
    deaths: dict[Group, Lines]
    recoveries: dict[Role, Lines]
    wonders: Lines
    # A Blunderer finds a clue without looking.
    stumbles: Lines
    # For seats that software plays.
    bot_names: Lines
    # A foe is hurt, and not yet beaten.
    reeling: Lines
    wiped_out: Lines
    # For the end of a scene that the Keeper has invented.
    any_clue: str = "You have what you came for, and it points the way on."
    any_win: str = "That is behind you now."
    any_loss: str = "It will not be done this way. You go on without it, the long way round."
    any_modern_way: str = "The ancients did not reckon on modern methods."
    # After too many failures at the vault, on the way out, or against the Peril's leader.
    vault_holds: Lines = (
        "Something shifts deep in the stone, and settles for good. You must come at {prize} another way.",
        "You stand back, out of breath, and {prize} is exactly where it was. It will have to be thought out afresh.",
        "That approach is ruined, and you were the ruin of it. You go round, looking for a second.",
    )
    way_shut: Lines = (
        "That way is shut, and daylight is no nearer. You turn back to look for another.",
        "It cannot be done, and it has taken a long time to find that out. There was a side passage, some way back.",
        "You are driven back to where you started, with less of everything. There must be another way out.",
        "Not this way, then. You pick a direction by the feel of the draught, and run.",
    )
    driven_back: str = "You cannot get past {peril}, and are lucky to get away. You must find another way out."


@dataclass(frozen=True, kw_only=True)
class Lexicon:
    """The words by which the house Keeper reads a deed."""

    stemmer: str
    common: Lines
    stats: dict[Stat, Lines]
    knacks: dict[str, Lines]
    fields: dict[Field, Lines]
    cues: dict[str, Lines]


@dataclass(frozen=True, kw_only=True)
class Pack:
    home: Region
    abroad: Region
    wilderness: Region
    cities: Cities
    prizes: tuple[Prize, ...]
    rivals: tuple[Faction, ...]
    perils: tuple[Faction, ...]
    people: People
    trouble: Trouble
    house: House
    lexicon: Lexicon
    speakers: tuple[Speaker, ...] = ()
    order: Order = "shuffled"
