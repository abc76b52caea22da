"""Rolls what a new room holds."""

from collections.abc import Iterable
from dataclasses import replace

from rules.kernel.deck import dealable, fresh_cards
from rules.project_amulet.grid import Cell, centre, corners, distance, floor
from rules.project_amulet.level import Generator, Item, Monster, Room, Swarm
from rules.project_amulet.pack import AMULET, FEATURES, GENERATOR, WRAITH, MonsterCard, Plan
from rules.project_amulet.state import Play

MOST_ITEMS = 4


def with_teleporter(room: Room) -> Room:
    return replace(room, teleporter=centre(room.size))


def furnish(play: Play, slot: int, plan: Plan, *, hoard: bool) -> None:
    hoards = play.context.pack.tables.hoards
    place(play, slot, play.state.chance.pick(hoards, "contents") if hoard else _rolled(play, slot, plan))


def furnish_lair(play: Play, slot: int, *, amulet: bool) -> None:
    context, state, level = play.context, play.state, play.state.level
    met = {*state.slain, *(monster.card for monster in level.monsters)}
    bosses = dealable(context.pack.monsters.bosses, context.withheld)
    new = [card for card in bosses if card.id not in met]
    living = [card for card in new if card.id not in state.slain_before] or new or bosses
    card = state.chance.pick(fresh_cards(living, context.seen), "monster")
    health, room = context.scaled(card.health, context.boss_percent, level.depth), level.rooms[slot]
    level.monsters.append(Monster(card.id, slot, centre(room.size), health, health))
    if amulet:
        assert room.stair
        far = room.size - 1
        _lay(play, slot, AMULET, (far - room.stair[0], far - room.stair[1]))
        state.amulet = "seen"
    place(play, slot, state.chance.pick(context.pack.tables.lairs, "contents"))


def furnish_beyond_hole(play: Play, slot: int, near: int, plan: Plan) -> None:
    """There is always something to shoot at. Two generators, one on each side, become one against the hole."""
    level, chance = play.state.level, play.state.chance
    place(play, slot, ["swarm", *_rolled(play, slot, plan)])
    if generator := level.generators.get(slot):
        room, generator.faces = level.rooms[slot], near
        hole = room.doorstep(next(way for way in room.exits if way.to == near))
        if level.generators.pop(near, None) or chance.below(2, "castle"):
            generator.castle, generator.cell = "against_hole", hole
        else:
            generator.castle = chance.pick(("in_range", "out_of_range"), "castle")


def place(play: Play, slot: int, things: Iterable[str]) -> None:
    """A second swarm, generator or teleporter adds nothing, and nor does what there is no floor for."""
    state, level, things = play.state, play.state.level, list(things)
    room = level.rooms[slot]
    taken = {room.stair, *(item.cell for item in room.items)}
    cells = state.chance.shuffled([cell for cell in floor(room.size) if cell not in taken], "placing")
    if "swarm" in things or GENERATOR in things:
        kind = state.chance.pick(level.kinds or [card.id for card in _at_this_depth(play)], "monster")
        level.swarms[slot] = full_swarm(play, kind, slot)
    if GENERATOR in things:
        # In a corner, nobody's path runs through it.
        corner = next(cell for cell in cells if cell in corners(room.size))
        cells.remove(corner)
        card, due = play.context.pack.monsters.generator, state.round + breeding_rounds(play)
        generator = Generator(GENERATOR, slot, corner, card.health, card.health, level.swarms[slot].card, due)
        generator.castle = "open" if state.chance.below(4, "castle") else "walled"
        level.generators[slot] = generator
    if WRAITH in things:
        health = play.context.monsters[WRAITH].health
        lurks = max(corners(room.size), key=lambda cell: distance(cell, room.doorstep(room.exits[0])))
        level.monsters.append(Monster(WRAITH, slot, lurks, health, health))
    if "teleporter" in things:
        level.rooms[slot] = with_teleporter(room)
    for find, cell in zip([thing for thing in things if thing not in FEATURES], cells[:MOST_ITEMS], strict=False):
        _lay(play, slot, find, cell)


def kinds_for_a_level(play: Play) -> tuple[str, ...]:
    """Those that the party has not met, and of those the ones that belong deepest."""
    count, seen = play.context.pack.tables.kinds_on_a_level, (*play.context.seen, *play.state.flow.met)
    cards = play.state.chance.shuffled(fresh_cards(_at_this_depth(play), seen, count), "kinds") if count else []
    return tuple(card.id for card in sorted(cards, key=lambda card: -card.from_depth)[:count])


def _at_this_depth(play: Play) -> list[MonsterCard]:
    cards = [card for card in play.context.pack.monsters.swarms if card.from_depth <= play.state.level.depth]
    return dealable(cards, play.context.withheld)


def full_swarm(play: Play, card: str, slot: int) -> Swarm:
    context, monster = play.context, play.context.monsters[card]
    health = context.scaled(monster.count * monster.health, context.swarm_percent, play.state.level.depth)
    return Swarm(card, slot, health, health)


def breeding_rounds(play: Play) -> int:
    every = play.context.pack.monsters.generator.every
    return every[min(play.state.level.depth, len(every)) - 1]


def _rolled(play: Play, slot: int, plan: Plan) -> list[str]:
    """A larger room rolls more often."""
    rolls = (play.state.level.rooms[slot].size + 1) // 2
    return [thing for _roll in range(rolls) for thing in plan.contents[sum(play.state.chance.roll(2, 8, "contents"))]]


def _lay(play: Play, slot: int, find: str, cell: Cell) -> None:
    level, look = play.state.level, play.context.finds[find].look
    level.items_placed += 1
    disguised = len(play.context.could_be[look]) > 1
    if disguised:
        play.state.disguises[level.items_placed] = find
    room, item = level.rooms[slot], Item(level.items_placed, look, cell, "" if disguised else find)
    level.rooms[slot] = replace(room, items=(*room.items, item))
