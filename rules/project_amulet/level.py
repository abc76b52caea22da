"""One level, as far as it has been explored. Nothing in it is secret."""

from dataclasses import dataclass, field, replace
from typing import Literal

from rules.project_amulet.grid import DOORSTEPS, OPPOSITE, Cell
from rules.project_amulet.pack import ExitKind, Ruse

# Where a generator stands: in the open, inside walls, or beyond a murder hole.
Castle = Literal["open", "walled", "against_hole", "in_range", "out_of_range"]
OPEN_EXITS = ("arch", "choke")


@dataclass(frozen=True, slots=True)
class Exit:
    side: str
    kind: ExitKind
    to: int
    # The Health that its lock has left.
    lock: int = 0
    # It is or was a secret door, so there is a hoard behind it.
    hoard: bool = False


@dataclass(frozen=True, slots=True)
class Item:
    id: int
    look: str
    cell: Cell
    # The find that it is known to be.
    known: str = ""
    studied: bool = False


@dataclass(frozen=True, slots=True)
class Room:
    slot: int
    card: str
    size: int
    exits: tuple[Exit, ...]
    # False while it has only been seen through a murder hole.
    entered: bool
    stair: Cell | None = None
    teleporter: Cell | None = None
    items: tuple[Item, ...] = ()

    def exit(self, side: str) -> Exit | None:
        for way in self.exits:
            if way.side == side:
                return way
        return None

    def doorstep(self, way: Exit) -> Cell:
        return DOORSTEPS[self.size][way.side]


@dataclass(frozen=True, slots=True)
class Temper:
    """What has passed between a monster and the party, besides blows."""

    tried: tuple[Ruse, ...] = ()
    # The seats that it leaves alone, until this round is over or it is attacked.
    spares: tuple[str, ...] = ()
    until: int = 0
    stolen: int = 0


@dataclass(slots=True)
class Swarm:
    """It fills its room, so it has no cell."""

    card: str
    room: int
    health: int
    full: int
    # None until it has chosen, and always for a swarm that goes for everyone.
    prey: str | None = None
    bonus: int = 0
    # Those who teleported in, against whom it has a lower bonus while it adjusts.
    newcomers: tuple[str, ...] = ()
    newcomer_bonus: int = 0
    # A generator began it afresh, after the room had been cleared.
    bred: bool = False
    temper: Temper = Temper()

    def copy(self) -> "Swarm":
        return Swarm(
            self.card,
            self.room,
            self.health,
            self.full,
            self.prey,
            self.bonus,
            self.newcomers,
            self.newcomer_bonus,
            self.bred,
            self.temper,
        )

    def bonus_against(self, seat: str) -> int:
        return self.newcomer_bonus if seat in self.newcomers else self.bonus


@dataclass(slots=True)
class Monster:
    """A mimic, a wraith or a mini-boss."""

    card: str
    room: int
    cell: Cell
    health: int
    full: int
    prey: str | None = None
    provoker: str | None = None
    temper: Temper = Temper()

    def copy(self) -> "Monster":
        return Monster(self.card, self.room, self.cell, self.health, self.full, self.prey, self.provoker, self.temper)


@dataclass(slots=True)
class Generator:
    card: str
    room: int
    cell: Cell
    health: int
    full: int
    breeds: str
    # The round of its next monster.
    due: int
    castle: Castle = "open"
    # The room on the near side of its murder hole.
    faces: int | None = None

    def copy(self) -> "Generator":
        return Generator(
            self.card, self.room, self.cell, self.health, self.full, self.breeds, self.due, self.castle, self.faces
        )


Hunter = Swarm | Monster
Foe = Swarm | Monster | Generator


@dataclass(slots=True)
class Level:
    depth: int
    stratum: str
    # The round on which a treasure level throws the party out. None on any other level.
    closes: int | None = None
    # All by slot.
    rooms: dict[int, Room] = field(default_factory=dict)
    swarms: dict[int, Swarm] = field(default_factory=dict)
    generators: dict[int, Generator] = field(default_factory=dict)
    monsters: list[Monster] = field(default_factory=list)
    items_placed: int = 0
    # The kinds of swarm that live here. With none, any may.
    kinds: tuple[str, ...] = ()

    def copy(self) -> "Level":
        return Level(
            self.depth,
            self.stratum,
            self.closes,
            self.rooms.copy(),
            {slot: swarm.copy() for slot, swarm in self.swarms.items()},
            {slot: generator.copy() for slot, generator in self.generators.items()},
            [monster.copy() for monster in self.monsters],
            self.items_placed,
            self.kinds,
        )

    def hunters(self, slot: int) -> list[Hunter]:
        found: list[Hunter] = [self.swarms[slot]] if slot in self.swarms else []
        for monster in self.monsters:
            if monster.room == slot:
                found.append(monster)
        return found

    def foes(self, slot: int) -> list[Foe]:
        return [*self.hunters(slot), *([self.generators[slot]] if slot in self.generators else [])]

    def blasted(self, slot: int) -> list[Foe]:
        """Those that a potion would reach. Only a shot gets inside a generator's walls."""
        return [foe for foe in self.foes(slot) if not (isinstance(foe, Generator) and foe.castle == "walled")]

    def unexplored(self, way: Exit) -> bool:
        """Whether it leads, or could be opened to lead, where no hero has been."""
        return way.kind != "hole" and not (way.to in self.rooms and self.rooms[way.to].entered)

    def stairs(self) -> list[Room]:
        return [room for room in self.rooms.values() if room.stair]

    def change_exit(self, slot: int, way: Exit, kind: ExitKind, lock: int = 0) -> None:
        """On both of its sides."""
        for at, side in ((slot, way.side), (way.to, OPPOSITE[way.side])):
            if room := self.rooms.get(at):
                exits = tuple(replace(each, kind=kind, lock=lock) if each.side == side else each for each in room.exits)
                self.rooms[at] = replace(room, exits=exits)

    def change_item(self, slot: int, item: Item, to: Item | None) -> None:
        room = self.rooms[slot]
        items = (to if each.id == item.id else each for each in room.items)
        self.rooms[slot] = replace(room, items=tuple(filter(None, items)))
