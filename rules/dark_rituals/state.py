"""All that play changes. A figure's place, Wounds and so on are lists, in the order of its Field's figures."""

from dataclasses import dataclass, field
from typing import Literal, Self

from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY
from rules.kernel import steps
from rules.kernel.deck import Deck

Why = Literal["tokens", "burned", "rout", "limit"]


@dataclass(frozen=True, slots=True)
class Standing:
    """The answers that a player has given once and for all."""

    defend: Literal["ask", "always", "never"] = "ask"
    luck: Literal["ask", "never"] = "ask"
    discard: Literal["ask", "never"] = "ask"


@dataclass(slots=True)
class Side:
    seat: str
    ready: int
    exhausted: int = 0
    lost: int = 0
    aura: int = 0
    souls: int = 0
    tokens: int = 0
    hand: tuple[str, ...] = ()
    plagues: tuple[str, ...] = ()
    ingredients: tuple[str, ...] = ()
    passed: bool = False
    standing: Standing = Standing()
    # An order that is half given, and a second that waits for the first. Both are secret, as they may name a card.
    draft: str = ""
    queued: str = ""

    def copy(self) -> "Side":
        return Side(
            self.seat,
            self.ready,
            self.exhausted,
            self.lost,
            self.aura,
            self.souls,
            self.tokens,
            self.hand,
            self.plagues,
            self.ingredients,
            self.passed,
            self.standing,
            self.draft,
            self.queued,
        )


@dataclass(frozen=True, slots=True)
class Curse:
    """A Plague that has been cast, with the Stamina that is locked on it."""

    card: str
    caster: int
    side: int
    locked: int


@dataclass(slots=True)
class Clash:
    """An Attack in progress."""

    attacker: int
    target: int
    # The side that takes any spoils, which need not be the attacker's.
    credit: int
    melee: bool
    bonus: int
    attack: tuple[int, ...]
    defence: tuple[int, ...] = ()

    @property
    def hits(self) -> int:
        return sum(self.attack) + self.bonus

    @property
    def wounds(self) -> int:
        return max(0, self.hits - sum(self.defence))

    def copy(self) -> "Clash":
        return Clash(self.attacker, self.target, self.credit, self.melee, self.bonus, self.attack, self.defence)


@dataclass(frozen=True, slots=True)
class Outcome:
    # None is a draw.
    winner: int | None
    why: Why


@dataclass(slots=True)
class State(steps.State):
    witchcraft: Deck
    plagues: Deck
    botanicals: Deck
    # By the id of the Demon's figure.
    demon_decks: dict[str, Deck] = field(default_factory=dict)
    encounter: str = ""
    sides: list[Side] = field(default_factory=list)
    at: list[int] = field(default_factory=list)
    wounds: list[int] = field(default_factory=list)
    # Burning, or stunned.
    down: list[bool] = field(default_factory=list)
    acted: list[bool] = field(default_factory=list)
    alchemy: list[int] = field(default_factory=list)
    # For each piece of Treasure: where it lies or last lay, and who carries it.
    lying: list[int] = field(default_factory=list)
    carriers: list[int] = field(default_factory=list)
    herbs: tuple[int, ...] = ()
    blockades: tuple[tuple[int, int], ...] = ()
    curses: tuple[Curse, ...] = ()
    round: int = 0
    first: int = 0
    turn: int = 0
    active: int = NOBODY
    actions: int = 0
    clash: Clash | None = None
    rider: int = NOBODY
    # The mount's card for this round.
    control: str = ""
    bampf_spent: bool = False
    outcome: Outcome | None = None
    # The Keeper's latest passages.
    told: tuple[str, ...] = ()

    def copy(self) -> Self:
        return type(self)(
            self.chance.copy(),
            self.flow.copy(),
            self.witchcraft.copy(),
            self.plagues.copy(),
            self.botanicals.copy(),
            {demon: deck.copy() for demon, deck in self.demon_decks.items()},
            self.encounter,
            [side.copy() for side in self.sides],
            self.at[:],
            self.wounds[:],
            self.down[:],
            self.acted[:],
            self.alchemy[:],
            self.lying[:],
            self.carriers[:],
            self.herbs,
            self.blockades,
            self.curses,
            self.round,
            self.first,
            self.turn,
            self.active,
            self.actions,
            self.clash and self.clash.copy(),
            self.rider,
            self.control,
            self.bampf_spent,
            self.outcome,
            self.told,
        )

    def stands(self, figure: int) -> bool:
        return self.at[figure] >= 0 and not self.down[figure]

    def side_of(self, seat: str | None) -> int | None:
        return next((number for number, side in enumerate(self.sides) if side.seat == seat), None)


Play = steps.Play[Context, State]
Asking = steps.AskStep[Context, State]
