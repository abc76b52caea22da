"""Rolls a room's walls and exits as it is entered, and keeps a route to a Stair open."""

from dataclasses import replace

from rules.kernel.deck import freshest
from rules.project_amulet import furnishing
from rules.project_amulet.grid import NEIGHBOURS, OPPOSITE, SIZES, corners
from rules.project_amulet.level import Exit, Level, Room
from rules.project_amulet.pack import ExitKind, Plan
from rules.project_amulet.state import Play

LOCK_HEALTH_PER_LEVEL = 2
LAIR_SIZE = max(SIZES)


def open_first_room(play: Play, slot: int) -> None:
    """It is safe, has an open way on, and holds the teleporter that others lead back to."""
    level, chance = play.state.level, play.state.chance
    room = _walls(play, slot, entered=True)
    for side in chance.shuffled(_free_sides(level, room), "layout")[: 1 + chance.below(2, "layout")]:
        room = _with_exit(level, room, side, "arch")
    level.rooms[slot] = room if level.closes else furnishing.with_teleporter(room)


def discover(play: Play, slot: int, *, secret: bool) -> None:
    """Makes the room that a hero is stepping into, and any that can be seen through its murder holes."""
    level, (earliest, latest) = play.state.level, _plan(play).stair_between
    count = 1 + sum(room.entered for room in level.rooms.values())
    last = play.context.last_level == level.depth
    found = bool(level.stairs())

    room, stair = _walls(play, slot, entered=True), count >= latest and not found
    if not stair:
        room, stair = _roll_exits(play, room, stairs=count >= earliest and not (last and found))
    level.rooms[slot] = room
    glimpsed = [way.to for way in room.exits if way.kind == "hole"]
    for other in glimpsed:
        level.rooms[other] = _roll_exits(play, _walls(play, other, entered=False), stairs=False)[0]

    if not (stair or found or _leads_on(level, slot)):
        free = _free_sides(level, room) if count < earliest else []
        room, stair = (_with_exit(level, room, free[0], "arch"), False) if free else (room, True)
    if stair:
        size = LAIR_SIZE if last else room.size
        room = replace(room, size=size, stair=play.state.chance.pick(corners(size), "layout"))
    level.rooms[slot] = room

    if stair and (last or is_lair(room)) and not level.closes:
        furnishing.furnish_lair(play, slot, amulet=last)
    else:
        furnishing.furnish(play, slot, _plan(play), hoard=secret)
    for other in glimpsed:
        furnishing.furnish_beyond_hole(play, other, slot, _plan(play))


def is_lair(room: Room) -> bool:
    """Two exits, of which one is a Stair, in a room of size 5."""
    return room.stair is not None and len(room.exits) == 1 and room.size == LAIR_SIZE


def _plan(play: Play) -> Plan:
    tables = play.context.pack.tables
    return tables.treasure if play.state.level.closes else tables.dungeon


def _room_cards(play: Play) -> list[str]:
    """A room's id is its name on the map, so one from another level is better than one that is withheld."""
    context, state = play.context, play.state
    own = [card.id for card in context.strata[state.level.stratum].rooms if card.id in state.room_cards]
    welcome = [card for card in state.room_cards if card not in context.withheld]
    return [card for card in own if card in welcome] or welcome or own or state.room_cards


def _walls(play: Play, slot: int, *, entered: bool) -> Room:
    """With the other side of each exit that already leads here."""
    state, level = play.state, play.state.level
    card = state.chance.pick(freshest(_room_cards(play), play.context.seen), "room")
    state.room_cards.remove(card)
    exits = [
        Exit(side, way.kind, other, way.lock)
        for side, other in NEIGHBOURS[slot].items()
        if other in level.rooms and (way := level.rooms[other].exit(OPPOSITE[side]))
    ]
    return Room(slot, card, state.chance.pick(_plan(play).sizes, "layout"), tuple(exits), entered)


def _roll_exits(play: Play, room: Room, *, stairs: bool) -> tuple[Room, bool]:
    """Also says whether a Stair was rolled. What cannot be here is an archway."""
    level, chance, plan = play.state.level, play.state.chance, _plan(play)
    free, stair = chance.shuffled(_free_sides(level, room), "layout"), False
    for _exit in range(chance.pick(plan.exits, "layout") - 1):
        kind = chance.pick(plan.exit_types, "layout")
        if kind == "stair" and stairs and not stair:
            stair = True
        elif free:
            # A room that is seen through a murder hole already has its one.
            one_too_many = kind == "hole" and any(way.kind == "hole" for way in room.exits)
            room = _with_exit(level, room, free.pop(), "arch" if kind == "stair" or one_too_many else kind)
    return room, stair


def _with_exit(level: Level, room: Room, side: str, kind: ExitKind) -> Room:
    lock = LOCK_HEALTH_PER_LEVEL * level.depth if kind == "locked" else 0
    return replace(room, exits=(*room.exits, Exit(side, kind, NEIGHBOURS[room.slot][side], lock, kind == "secret")))


def _free_sides(level: Level, room: Room) -> list[str]:
    return [side for side, other in NEIGHBOURS[room.slot].items() if other not in level.rooms and not room.exit(side)]


def _leads_on(level: Level, slot: int) -> bool:
    """Whether a room that is still to be rolled can be reached. Any lock can be picked, and any secret door found."""
    reached = [slot]
    for at in reached:
        if at not in level.rooms:
            return True
        reached += [way.to for way in level.rooms[at].exits if way.kind != "hole" and way.to not in reached]
    return False
