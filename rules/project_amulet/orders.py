"""The orders that a hero may give, and the ask at which all declare them.

An order is a key: a verb, or `verb:target`. Any of those on offer may follow any other in a queue, and so may a walk
in any direction. One that makes no sense when its turn comes is dropped.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import get_args

from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Choice, Flag, One, Text, keyed
from rules.kernel.steps import AskStep, Frame
from rules.project_amulet import sight
from rules.project_amulet.context import Context
from rules.project_amulet.grid import Cell
from rules.project_amulet.level import OPEN_EXITS, Exit, Generator, Hunter, Item, Level, Room
from rules.project_amulet.pack import Ruse
from rules.project_amulet.routes import open_frontier
from rules.project_amulet.state import Hero, Passing, Play, State

LONGEST_QUEUE = 3
PLACES = ("first", "second", "third")
# Ends a queue early, so that the order before it is not kept up.
STOP = "stop"
# With STOP, the most that a chat's menu can show.
MOST_ORDERS = 24

RUSES: tuple[Ruse, ...] = get_args(Ruse)
# The order that a ruse in a player's own words becomes.
OWN_IDEA = "other"
IDEAS_FOR_A_FOE = 2
LONGEST_IDEA = 300
_HALF = Flag("half")
_IDEA = Option("idea", (Text("text", LONGEST_IDEA),))
_PLAIN_GAINS = ("health", "gold", "key", "potion", "ward")


def on_offer(context: Context, state: State, hero: Hero) -> list[str]:
    """Distant rooms come last, since they are what a full list leaves out."""
    level, room = state.level, state.level.rooms[hero.room]
    potion = ["potion"] if hero.potions and level.blasted(room.slot) else []
    if hero.swarmed:
        return [*dict.fromkeys(f"fight:{foe.card}" for foe in level.hunters(room.slot)), *potion]
    orders = [*_attacks(context, state, hero, room), *potion, *_handling(context, hero, room), *_exits(hero, room)]
    entered = [other for other in level.rooms.values() if other.entered and other is not room]
    if stair_is_open(context, state) and level.stairs():
        orders.append("stair")
    if any(open_frontier(level, other) for other in (room, *entered)):
        orders.append("explore")
    orders.append("wait")
    orders += [ruse for ruse in open_ruses(context, state, hero) if ruse != OWN_IDEA]
    orders += [f"follow:{other.card}" for other in state.standing() if other is not hero]
    if room.teleporter:
        orders += [f"teleport:{other.card}" for other in entered if other.teleporter]
    orders += [f"room:{other.card}" for other in entered]
    return list(dict.fromkeys(orders))[:MOST_ORDERS]


def mark_for(context: Context, level: Level, heroes: sight.Heroes, hero: Hero) -> Hunter | None:
    """Whom a hero's ruse would be tried on."""
    return None if hero.swarmed else next(iter(sight.threats(context, level, heroes, hero)), None)


def open_ruses(context: Context, state: State, hero: Hero) -> list[Ruse]:
    """A monster falls for nothing twice."""
    if not (foe := mark_for(context, state.level, state.heroes, hero)):
        return []
    untried = [each for each in RUSES if foe.temper.tried.count(each) < (IDEAS_FOR_A_FOE if each == OWN_IDEA else 1)]
    return [ruse for ruse in untried if ruse != "bribe" or hero.gold >= context.monsters[foe.card].gold]


def stair_is_open(context: Context, state: State) -> bool:
    """The last one is the way out, and opens only to the Amulet."""
    return state.amulet == "held" or state.level.depth != context.last_level


def can_take(context: Context, hero: Hero, item: Item) -> bool:
    return not (hero.laden and item.known and context.finds[item.known].effect in ("key", "potion"))


def is_loot(context: Context, hero: Hero, item: Item) -> bool:
    """Known to be a plain gain."""
    find = context.finds.get(item.known)
    return find is not None and find.effect in _PLAIN_GAINS and not find.boon and can_take(context, hero, item)


def besieged(level: Level, hole: Exit) -> Generator | None:
    """The generator that can be shot through this murder hole."""
    generator = level.generators.get(hole.to)
    return generator if generator and generator.castle in ("against_hole", "in_range") else None


def at_the_hole(state: State, slot: int) -> Hero | None:
    """A room has one murder hole at most, and it has room for one hero."""
    return next((hero for hero in state.heroes_in(slot) if hero.post == "hole"), None)


def _attacks(context: Context, state: State, hero: Hero, room: Room) -> list[str]:
    level, orders = state.level, []
    for foe in level.foes(room.slot):
        if not (isinstance(foe, Generator) and foe.castle == "walled"):
            orders.append(f"fight:{foe.card}")
        orders.append(f"shoot:{foe.card}")
    for way in room.exits:
        if way.kind == "choke" and room.slot in level.swarms and state.holder(room.slot) in (None, hero):
            orders.append("hold")
        elif way.kind == "hole" and at_the_hole(state, room.slot) in (None, hero):
            generator = besieged(level, way)
            orders += [f"snipe:{level.swarms[way.to].card}"] if way.to in level.swarms else []
            orders += ["decoy"] if any(sight.is_fooled(context, foe) for foe in level.hunters(way.to)) else []
            orders += ["siege"] if generator else []
            orders += ["block"] if generator and generator.castle == "against_hole" else []
    return orders


def _handling(context: Context, hero: Hero, room: Room) -> list[str]:
    orders = ["loot"] if sum(is_loot(context, hero, item) for item in room.items) > 1 else []
    return orders + [order for item in room.items for order in _ways_to_handle(context, hero, item)]


def _ways_to_handle(context: Context, hero: Hero, item: Item) -> list[str]:
    study = [] if item.known or item.studied else [f"study:{item.look}"]
    return [*study, f"take:{item.known or item.look}"] if can_take(context, hero, item) else study


def look_alikes(context: Context, hero: Hero, room: Room) -> list[str]:
    """Orders for things that a name alone would not tell apart, as `take:jug@2,0`."""
    disguised = [item for item in room.items if not item.known] if len(room.items) > 1 and not hero.swarmed else []
    return [
        "{}@{},{}".format(order, *item.cell)
        for item in disguised
        if sum(other.look == item.look for other in disguised) > 1
        for order in _ways_to_handle(context, hero, item)
    ]


def picked_out(thing: str) -> tuple[str, Cell]:
    order, x, y = thing.replace("@", ",").split(",")
    return order, (int(x), int(y))


def _exits(hero: Hero, room: Room) -> list[str]:
    orders = []
    for way in room.exits:
        if way.kind in OPEN_EXITS:
            orders.append(f"go:{way.side}")
        elif way.kind == "locked":
            orders += [f"unlock:{way.side}", f"pick:{way.side}"] if hero.keys else [f"pick:{way.side}"]
        elif way.kind == "secret":
            orders.append(f"search:{way.side}")
    return orders


@lru_cache(512)
def _options(orders: tuple[str, ...]) -> tuple[Option, ...]:
    now = keyed(orders)
    onward = [f"go:{side}" for side in ("north", "east", "south", "west") if f"go:{side}" not in orders]
    later = (*keyed([*orders, *onward][:MOST_ORDERS]), Choice(STOP))
    queue = (One("first", now), One("second", later), One("third", later, optional=True), _HALF)
    return Option("order", (One("order", now), _HALF)), Option("queue", queue)


@cache
def _other_ways_to_pass(now: Passing) -> Option:
    return Option("passing", (One("attack", keyed(each for each in get_args(Passing) if each != now)),))


class Declare(AskStep[Context, State]):
    """Whoever has nothing queued. Orders are public, so that heroes can fall in with each other."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [hero.seat for hero in state.standing() if not hero.queue]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        hero = state.heroes[seat]
        idea = [_IDEA] if OWN_IDEA in open_ruses(context, state, hero) else []
        alike = look_alikes(context, hero, state.level.rooms[hero.room])
        pick = [Option("pick_out", (One("thing", keyed(alike)),))] if alike else []
        return (*_options(tuple(on_offer(context, state, hero))), *pick, *idea, _other_ways_to_pass(hero.passing))

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        hero, args = play.state.heroes[move.seat], move.args
        if move.kind == "passing":
            hero.passing = args["attack"]
            play.tell("passing", seat=hero.seat, hero=hero.card, attack=hero.passing)
            return
        hero.idea, hero.ruling, hero.aim = args.get("text", ""), None, None
        if move.kind == "pick_out":
            order, hero.aim = picked_out(args["thing"])
            args = {"order": order}
        queue = [args[place] for place in ("order", *PLACES) if place in args] or [OWN_IDEA]
        hero.queue = tuple(queue[: queue.index(STOP) + 1] if STOP in queue else queue)
        hero.half, hero.actions, hero.spent, hero.halt = args.get("half", False), 0, 0, ""
        hero.unfinished = hero.queue
        if hero.idea:
            play.voice("idea", seat=hero.seat, hero=hero.card, text=hero.idea)
        else:
            play.tell("ordered", seat=hero.seat, hero=hero.card, orders=list(hero.queue), half=hero.half)

    def close(self, play: Play, frame: Frame) -> None:
        play.state.keeper_asked = False
        for monster in play.state.level.monsters:
            if play.context.monsters[monster.card].tactic == "cunning":
                monster.prey = None

    def contested(self, context: Context, state: State) -> bool:
        """Bots wait to hear what the people will do."""
        return True
