"""Turns the order at the head of a queue into this round's one action."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from rules.project_amulet import orders, sight
from rules.project_amulet.context import Context
from rules.project_amulet.grid import Cell, distance, toward
from rules.project_amulet.level import OPEN_EXITS, Exit, Foe, Generator, Item, Monster, Room, Swarm
from rules.project_amulet.pack import Ruse
from rules.project_amulet.routes import nearest, open_frontier
from rules.project_amulet.state import Hero, State

Kind = Literal[
    "step", "cross", "take", "descend", "teleport", "melee", "shot", "potion", "study", "unlock", "pick", "search",
    "struggle", "idle", "ruse",
]  # fmt: skip
MOVES = frozenset({"step", "cross", "take", "descend"})


@dataclass(slots=True)
class Act:
    kind: Kind
    # Whether it completes its order. An attack or a wait does, and is kept up if nothing follows it.
    final: bool = False
    cell: Cell | None = None
    way: Exit | None = None
    foe: Foe | None = None
    item: Item | None = None
    room: Room | None = None
    post: Literal["", "choke", "hole"] = ""
    ruse: Ruse | None = None


def next_act(context: Context, state: State, hero: Hero) -> Act | None:
    """Drops any orders that are done or have become impossible. None when the queue is empty."""
    while hero.queue:
        verb, _colon, target = hero.queue[0].partition(":")
        act = _Planner(context, state, hero).plan(verb, target)
        if act and hero.trapped and (act.kind in MOVES or act.kind == "teleport"):
            return Act("struggle")
        if act and (not hero.swarmed or act.kind in ("melee", "potion")):
            return act
        if len(hero.queue) == 1 and not hero.actions:
            # Every declaration costs a round, so that no table can stand still.
            return Act("idle", final=True)
        hero.queue = hero.queue[1:]
    return None


class _Planner:
    __slots__ = ("context", "hero", "level", "room", "state")

    def __init__(self, context: Context, state: State, hero: Hero) -> None:
        self.context = context
        self.state = state
        self.hero = hero
        self.level = state.level
        self.room = state.level.rooms[hero.room]

    def plan(self, verb: str, target: str) -> Act | None:
        hero, level = self.hero, self.level
        match verb:
            case "go":
                way = self.room.exit(target)
                return self._through(way, final=True) if way and way.kind in OPEN_EXITS else None
            case "fight" | "shoot":
                return self._attack(verb, target)
            case "take":
                named = (item for item in self._meant() if target == (item.known or item.look))
                return self._take((item for item in named if orders.can_take(self.context, hero, item)), final=True)
            case "loot":
                return self._take((i for i in self.room.items if orders.is_loot(self.context, hero, i)), final=False)
            case "study":
                new = (item for item in self._meant() if item.look == target and not (item.known or item.studied))
                return next((Act("study", True, item=item) for item in new), None)
            case "potion":
                return Act("potion", True) if hero.potions and level.blasted(hero.room) else None
            case "unlock" | "pick" | "search":
                return self._open(verb, target)
            case "hold":
                return self._hold()
            case _ if verb in orders.RUSES:
                foe = orders.mark_for(self.context, level, self.state.heroes, hero)
                ruses = orders.open_ruses(self.context, self.state, hero)
                return next((Act("ruse", True, foe=foe, ruse=each) for each in ruses if each == verb), None)
            case "snipe" | "siege" | "block" | "decoy":
                return self._at_the_hole(verb)
            case "follow":
                return self._follow(target)
            case "stair":
                return self._journey(lambda room: room.stair) or self._descend()
            case "explore":
                way = open_frontier(level, self.room)
                return self._through(way, final=True) if way else self._journey(lambda r: open_frontier(level, r))
            case "room":
                return self._journey(lambda room: room.card == target)
            case "teleport":
                return self._teleport(target)
            case "wait":
                return Act("idle", True)
        return None

    def _step(self, goal: Cell) -> Act:
        return Act("step", cell=toward(self.hero.cell, goal))

    def _through(self, way: Exit, *, final: bool) -> Act:
        doorstep = self.room.doorstep(way)
        return Act("cross", final, way=way) if self.hero.cell == doorstep else self._step(doorstep)

    def _journey(self, wanted: Callable[[Room], object]) -> Act | None:
        found = nearest(self.level, self.hero.room, wanted)
        return self._through(found[1], final=False) if found and found[1] else None

    def _attack(self, verb: str, card: str) -> Act | None:
        here = self.hero.cell
        named = [foe for foe in self.level.foes(self.hero.room) if foe.card == card]
        if not named:
            return None
        foe = min(named, key=lambda each: distance(here, each.cell) if isinstance(each, Monster) else 0)
        if verb == "shoot":
            if isinstance(foe, Swarm) or not sight.screened(self.context, self.room, here, foe.cell):
                return Act("shot", True, foe=foe)
            return self._step(foe.cell)
        if isinstance(foe, Generator) and foe.castle == "walled":
            return None
        # Swarms and monsters come to the heroes. A generator must be walked up to.
        if isinstance(foe, Generator) and distance(here, foe.cell) > 1:
            return self._step(foe.cell)
        return Act("melee", True, foe=foe)

    def _meant(self) -> list[Item]:
        return [item for item in self.room.items if self.hero.aim in (None, item.cell)]

    def _take(self, items: Iterable[Item], *, final: bool) -> Act | None:
        here = self.hero.cell
        # Of two that look alike, the one that could still be studied is left for later.
        item = min(items, key=lambda each: (not (each.known or each.studied), distance(here, each.cell)), default=None)
        if item is None:
            return None
        return Act("take", final, item=item) if distance(here, item.cell) <= 1 else self._step(item.cell)

    def _open(self, verb: str, side: str) -> Act | None:
        """The last order in a queue goes on through what it has opened."""
        way = self.room.exit(side)
        if way is None or way.kind in OPEN_EXITS:
            return self._through(way, final=True) if way and len(self.hero.queue) == 1 else None
        if way.kind != ("secret" if verb == "search" else "locked") or (verb == "unlock" and not self.hero.keys):
            return None
        if self.hero.cell != self.room.doorstep(way):
            return self._step(self.room.doorstep(way))
        return Act("unlock" if verb == "unlock" else "pick" if verb == "pick" else "search", way=way)

    def _hold(self) -> Act | None:
        swarm, here = self.level.swarms.get(self.hero.room), self.hero.cell
        chokes = [self.room.doorstep(way) for way in self.room.exits if way.kind == "choke"]
        if not (swarm and chokes) or self.state.holder(self.hero.room) not in (None, self.hero):
            return None
        choke = min(chokes, key=lambda cell: distance(here, cell))
        return Act("melee", True, foe=swarm, post="choke") if here == choke else self._step(choke)

    def _at_the_hole(self, verb: str) -> Act | None:
        hole = next((way for way in self.room.exits if way.kind == "hole"), None)
        if not hole or orders.at_the_hole(self.state, self.hero.room) not in (None, self.hero):
            return None
        foe: Foe | None = self.level.swarms.get(hole.to) if verb == "snipe" else orders.besieged(self.level, hole)
        if verb == "decoy":
            foe = next((each for each in self.level.hunters(hole.to) if sight.is_fooled(self.context, each)), None)
        if not foe:
            return None
        if self.hero.cell != self.room.doorstep(hole):
            return self._step(self.room.doorstep(hole))
        if verb == "decoy":
            return Act("idle", True, post="hole")
        if verb != "block":
            return Act("shot", True, foe=foe, post="hole")
        swarm = self.level.swarms.get(self.hero.room)
        return Act("melee" if swarm else "idle", True, foe=swarm, post="hole")

    def _follow(self, card: str) -> Act | None:
        """Until they are together, and the leader is due to give new orders."""
        leader = next((hero for hero in self.state.standing() if hero.card == card), None)
        if leader is None:
            return None
        if leader.room != self.hero.room:
            return self._journey(lambda room: room.slot == leader.room)
        if not leader.queue or leader.queue[0].startswith("follow"):
            return None
        return Act("idle") if leader.cell == self.hero.cell else self._step(leader.cell)

    def _descend(self) -> Act | None:
        stair = self.room.stair
        if stair is None or not orders.stair_is_open(self.context, self.state):
            return None
        return Act("descend", True) if distance(self.hero.cell, stair) <= 1 else self._step(stair)

    def _teleport(self, card: str) -> Act | None:
        pad, other = self.room.teleporter, next(room for room in self.level.rooms.values() if room.card == card)
        if pad is None or other is self.room:
            return None
        return Act("teleport", True, room=other) if self.hero.cell == pad else self._step(pad)
