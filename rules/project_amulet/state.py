"""The whole of a game at one moment. It holds one level, so it does not grow with depth."""

from dataclasses import dataclass
from typing import Literal

from rules.kernel import steps
from rules.project_amulet.context import Context
from rules.project_amulet.grid import Cell
from rules.project_amulet.level import Level
from rules.project_amulet.pack import Ending

MOST_CARRIED = 12

# `below` has taken a Stair, and waits for the rest.
Status = Literal["standing", "below", "fallen"]
# Why a queue was cut short.
Halt = Literal["", "swarmed", "fall", "target", "threat", "trap", "room"]
Beat = Literal["amulet", "beaten", "falls", "rises", "mimic", "level", "room", "failing", "won", "lost"]
# The attack that a hero makes while moving.
Passing = Literal["best", "melee", "shot", "none"]
# What a ruse wins: the monster spares its author, spares everyone, or runs for good.
Gain = Literal["unseen", "truce", "rout"]
AmuletIs = Literal["unseen", "seen", "held"]


@dataclass(frozen=True, slots=True)
class Ruling:
    bonus: int
    gain: Gain


@dataclass(slots=True)
class Hero:
    seat: str
    card: str
    health: int
    status: Status = "standing"
    room: int = 0
    cell: Cell = (0, 0)
    keys: int = 0
    potions: int = 0
    gold: int = 0
    # Armor from wards, which lasts for the level.
    ward: int = 0
    # The Health that the swarm must still lose to let go.
    swarmed: int = 0
    # The trap that holds them.
    trapped: str = ""
    # The side by which they entered this room, unless they began in it or teleported.
    came_by: str = ""
    # In a choke point, or against a murder hole.
    post: Literal["", "choke", "hole"] = ""
    warned: bool = False
    queue: tuple[str, ...] = ()
    half: bool = False
    # Actions taken on this queue, and how many of them count toward its three.
    actions: int = 0
    spent: int = 0
    # What was left of the last queue, and why.
    unfinished: tuple[str, ...] = ()
    halt: Halt = ""
    passing: Passing = "best"
    # A ruse in its player's own words, and what the Keeper has made of their next ruse.
    idea: str = ""
    ruling: Ruling | None = None
    # Where the one that they mean lies, of several things that look alike.
    aim: Cell | None = None

    def copy(self) -> "Hero":
        return Hero(
            self.seat,
            self.card,
            self.health,
            self.status,
            self.room,
            self.cell,
            self.keys,
            self.potions,
            self.gold,
            self.ward,
            self.swarmed,
            self.trapped,
            self.came_by,
            self.post,
            self.warned,
            self.queue,
            self.half,
            self.actions,
            self.spent,
            self.unfinished,
            self.halt,
            self.passing,
            self.idea,
            self.ruling,
            self.aim,
        )

    @property
    def laden(self) -> bool:
        return self.keys + self.potions >= MOST_CARRIED

    def stop(self, why: Halt = "") -> None:
        if self.queue:
            self.unfinished, self.queue, self.halt = self.queue, (), why


@dataclass(frozen=True, slots=True)
class Moment:
    """Something that the Keeper has yet to tell."""

    beat: Beat
    room: int
    hero: str = ""
    foe: str = ""


@dataclass(slots=True)
class State(steps.State):
    level: Level
    # Hero cards that nobody has picked, and room cards that are not on this level.
    unchosen: list[str]
    room_cards: list[str]
    # By seat.
    heroes: dict[str, Hero]
    # What each disguised item really is. The only secret in the game.
    disguises: dict[int, str]
    lives: int
    lives_earned: int = 0
    # A round is one action by everyone.
    round: int = 0
    amulet: AmuletIs = "unseen"
    slain: tuple[str, ...] = ()
    # Mini-bosses that earlier games of the campaign have slain.
    slain_before: tuple[str, ...] = ()
    strata_seen: tuple[str, ...] = ()
    moments: tuple[Moment, ...] = ()
    # Whether the Keeper has been asked anything since orders were last given.
    keeper_asked: bool = False
    recent: tuple[str, ...] = ()
    ending: Ending | None = None

    def copy(self) -> "State":
        return State(
            self.chance.copy(),
            self.flow.copy(),
            self.level.copy(),
            self.unchosen[:],
            self.room_cards[:],
            {seat: hero.copy() for seat, hero in self.heroes.items()},
            self.disguises.copy(),
            self.lives,
            self.lives_earned,
            self.round,
            self.amulet,
            self.slain,
            self.slain_before,
            self.strata_seen,
            self.moments,
            self.keeper_asked,
            self.recent,
            self.ending,
        )

    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.status == "standing"]

    def heroes_in(self, slot: int) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.room == slot and hero.status == "standing"]

    def holder(self, slot: int) -> Hero | None:
        """Whoever holds this room's choke point."""
        for hero in self.heroes.values():
            if hero.post == "choke" and hero.room == slot:
                return hero
        return None

    def interrupt(self, why: Halt, slot: int | None = None) -> None:
        """Stops the queues in one room, or everywhere."""
        for hero in self.heroes.values():
            if slot is None or hero.room == slot:
                hero.stop(why)


Play = steps.Play[Context, State]
