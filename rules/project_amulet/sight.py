"""What gets between a monster and a hero: a treasure's ward, a decoy, or a ruse that has worked."""

from rules.project_amulet.context import Context
from rules.project_amulet.grid import Cell, distance, toward
from rules.project_amulet.level import Hunter, Level, Room
from rules.project_amulet.pack import WRAITH
from rules.project_amulet.state import Hero

Heroes = dict[str, Hero]


def wards(context: Context, room: Room) -> set[Cell]:
    """A mimic's is like any other chest's, so they give nothing away."""
    return {item.cell for item in room.items if item.look in context.warded}


def screened(context: Context, room: Room, shooter: Cell, target: Cell) -> bool:
    """Whether a ward stands in the line of a shot."""
    blocked, cell = wards(context, room), toward(shooter, target)
    while blocked and cell != target:
        if cell in blocked:
            return True
        cell = toward(cell, target)
    return False


def step_round_wards(context: Context, room: Room, start: Cell, goal: Cell) -> Cell:
    if (straight := toward(start, goal)) not in (blocked := wards(context, room)):
        return straight
    cells = [(x, y) for x in range(room.size) for y in range(room.size) if (x, y) not in blocked]
    steps = [cell for cell in cells if distance(cell, start) == 1 and distance(cell, goal) <= distance(start, goal)]
    return min(steps, key=lambda cell: distance(cell, goal), default=start)


def is_fooled(context: Context, foe: Hunter) -> bool:
    return foe.card == WRAITH or context.monsters[foe.card].fooled


def decoyed(context: Context, level: Level, heroes: Heroes, foe: Hunter) -> bool:
    """It has turned on someone at the far side of a murder hole."""
    beyond = [way.to for way in level.rooms[foe.room].exits if way.kind == "hole"] if is_fooled(context, foe) else ()
    return any(hero.post == "hole" and hero.room in beyond for hero in heroes.values())


def threats(context: Context, level: Level, heroes: Heroes, hero: Hero) -> list[Hunter]:
    """The monsters in a hero's room that pay them any heed."""
    here = level.hunters(hero.room)
    return [foe for foe in here if hero.seat not in foe.temper.spares and not decoyed(context, level, heroes, foe)]
