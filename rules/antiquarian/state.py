"""Everything that changes in a game. Its parts are frozen, so a copy shares them."""

from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Any, Literal

from rules.antiquarian.context import RIVALS, Context
from rules.antiquarian.dice import Band
from rules.antiquarian.pace import RUN
from rules.antiquarian.pack import Danger, Field, Locale
from rules.antiquarian.stats import COMPOSURE, Group, Personality, Role, Stat
from rules.kernel import steps
from rules.kernel.memory import Memory

Ending = Literal["triumph", "rivals", "left", "peril", "wiped_out"]
Aim = Literal["overcome", "key", "search", "prepare", "tend", "trick", "travel", "betray"]
Status = Literal["ready", "committed", "lost"]
FactKind = Literal["prize", "past", "clue", "lore", "friend", "peril", "memory"]


@dataclass(frozen=True, slots=True)
class Hero:
    # While `making`, the fields are filled in one ask at a time.
    status: Literal["choosing", "making", "active", "dead"] = "choosing"
    # The ready-made characters on offer, and then the one taken.
    offered: tuple[str, ...] = ()
    card: str = ""
    name: str = ""
    role: Role | None = None
    personality: Personality | None = None
    stats: dict[Stat, int] = field(default_factory=dict)
    research: Field | None = None
    question: str = ""
    question_card: str = ""
    composure: int = COMPOSURE
    injuries: tuple[str, ...] = ()
    traitor: bool = False
    # Out of the story until the scene changes.
    away: bool = False
    last_turn: int = 0
    # What they last rolled to deal with a scene.
    last_stat: Stat | None = None
    # Who they are, if their player described them.
    described: str = ""
    # From an earlier game, and so with a past already.
    returning: bool = False
    # What an Infiltrator has turned out to be carrying.
    tools: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Orders:
    """What a player wants done in their absence."""

    resist: Literal["wisely", "always", "deadly", "ask"] = "wisely"
    help: Literal["spare", "always", "never", "ask"] = "spare"
    # Deeds in their own words, for when the spotlight next comes to them.
    intents: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Companion:
    card: str
    composure: int = COMPOSURE
    traitor: bool = False


@dataclass(frozen=True, slots=True)
class Heard:
    """Something said to a faction, by it, or done in front of it."""

    kind: Literal["told", "said", "seen", "believed"]
    text: str


@dataclass(frozen=True, slots=True)
class Side:
    card: str
    plan: str
    resources: tuple[Status, ...]
    # The rivals have entered, or the Peril is awake.
    active: bool = False
    # A Warden has told its tale.
    foretold: bool = False
    clock: int = 0
    stalled: int = 0
    locale: Locale = "city"
    sprung: bool = False
    beaten: bool = False
    deals_spent: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    heard: tuple[Heard, ...] = ()


@dataclass(frozen=True, slots=True)
class Staging:
    """The Keeper's own scene, in a card's place. Its ways take the card's stats, and are plain ones if it has none."""

    title: str
    goal: str
    ways: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Scene:
    card: str
    text: str
    # For a foe: whose it is, and which of their resources. The leader is none of them.
    side: str | None = None
    resource: int | None = None
    wins: int = 0
    losses: int = 0
    # Ways and abilities that serve once in a scene.
    spent: tuple[str, ...] = ()
    staging: Staging | None = None

    @property
    def showdown(self) -> bool:
        """The rivals' leader has the Prize, and is within reach."""
        return self.side == RIVALS and self.resource is None


@dataclass(frozen=True, slots=True)
class Attempt:
    seat: str
    # The player's own words. Empty for something that the table suggested.
    text: str = ""
    aim: Aim = "overcome"
    # The way, key, side or place that it is about.
    target: str = ""
    stat: Stat | None = None
    risk: Danger = "trouble"
    knack: bool = False
    stakes: str = ""
    # As much of it as the faction that it is aimed at can make out.
    seen: str = ""
    bargain: bool = False
    asked_for_help: bool = False
    helper: str | None = None
    band: Band | None = None


@dataclass(frozen=True, slots=True)
class Harm:
    seat: str
    kind: Literal["injury", "death", "capture", "theft", "clock", "setback", "drop_key"]
    resist: Group
    # The injury, which is also what a resisted death becomes; or the key.
    card: str = ""
    # The faction behind it, if what threatens has a mind.
    menace: str | None = None
    # It follows from the victim's own mistake.
    mishap: bool = False
    cost: int = 0


@dataclass(frozen=True, slots=True)
class Fact:
    kind: FactKind
    text: str
    seat: str | None = None


@dataclass(frozen=True, slots=True)
class Prize:
    card: str
    name: str
    held_by: Literal["vault", "party", "rivals", "gone"] = "vault"
    lore_told: int = 0


@dataclass(slots=True)
class State(steps.State):
    heroes: dict[str, Hero]
    sides: dict[str, Side]
    companion: Companion | None = None
    fallen: tuple[Hero, ...] = ()
    prize: Prize | None = None
    # Every place arrived at, in order, and one that clues point to and nobody has reached.
    route: tuple[str, ...] = ()
    lead: str | None = None
    detoured: bool = False
    investigation: int = 0
    obstacles: int = 0
    # Full clocks still needed in the Lost City.
    depths: int = 1
    leaving: bool = False
    # The party has turned its back on the Prize.
    gave_up: bool = False
    escapes: int = 0
    city_falling: bool = False
    # The last is in front of the party, and has interrupted the others.
    scenes: tuple[Scene, ...] = ()
    attempt: Attempt | None = None
    harm: Harm | None = None
    bargain: str | None = None
    # Dice on, or off, the party's next roll.
    edge: int = 0
    trap_found: str | None = None
    after_trap: bool = False
    keys: tuple[str, ...] = ()
    stolen_keys: tuple[str, ...] = ()
    lost_keys: tuple[str, ...] = ()
    # Keys, tricks and abilities that serve once in each place.
    spent: tuple[str, ...] = ()
    friend: bool = False
    # Cards and lines that have been told, so that none comes round early.
    seen: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    recent: tuple[str, ...] = ()
    turns: int = 0
    passes: int = 0
    rolls: int = 0
    resistances: int = 0
    past: tuple[Memory, ...] = ()
    ending: Ending | None = None
    # Only by post: each player's orders, who has the spotlight and for how many turns, and who is here in person.
    orders: dict[str, Orders] = field(default_factory=dict)
    holder: str = ""
    run: int = 0
    in_person: str = ""
    # The name and the look of a place that someone has made up, for the next clues to point to.
    own_place: tuple[str, str] | None = None
    # Somewhere that the Lost City's clues have shown a way to.
    refuge: str | None = None

    def copy(self) -> "State":
        other = State(*_every_field(self))
        other.chance, other.flow = self.chance.copy(), self.flow.copy()
        other.heroes, other.sides, other.orders = self.heroes.copy(), self.sides.copy(), self.orders.copy()
        return other

    @property
    def scene(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    def living(self) -> list[str]:
        return [seat for seat, hero in self.heroes.items() if hero.status == "active"]

    def party(self) -> list[str]:
        """Those who are alive, loyal and here."""
        return [seat for seat in self.living() if not (self.heroes[seat].traitor or self.heroes[seat].away)]

    def change_hero(self, seat: str, **changes: Any) -> None:
        self.heroes[seat] = replace(self.heroes[seat], **changes)

    def change_side(self, side: str, **changes: Any) -> None:
        self.sides[side] = replace(self.sides[side], **changes)

    def change_scene(self, **changes: Any) -> None:
        self.scenes = (*self.scenes[:-1], replace(self.scenes[-1], **changes))

    def change_attempt(self, **changes: Any) -> None:
        assert self.attempt
        self.attempt = replace(self.attempt, **changes)

    def change_prize(self, **changes: Any) -> None:
        assert self.prize
        self.prize = replace(self.prize, **changes)

    def spend_in_scene(self, what: str) -> None:
        if self.scene:
            self.change_scene(spent=(*self.scene.spent, what))

    def take_turn(self, seat: str) -> None:
        self.turns, self.passes = self.turns + 1, 0
        self.change_hero(seat, last_turn=self.turns)
        if self.orders:
            self.holder, self.run = seat, self.run % RUN * (seat == self.holder) + 1


_every_field = attrgetter(*(each.name for each in fields(State)))


Play = steps.Play[Context, State]
AskStep = steps.AskStep[Context, State]


def locale_now(context: Context, state: State) -> Locale:
    return context.cards.locale_of[state.route[-1]]


def investigating(context: Context, state: State) -> bool:
    """Whether a clue is of any use."""
    return not (state.lead or state.leaving) and (locale_now(context, state) != "city" or state.depths > 0)
