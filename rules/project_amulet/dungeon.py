"""What the dungeon does by itself in each round."""

from dataclasses import replace

from rules.project_amulet import furnishing, sight
from rules.project_amulet.grid import DOORSTEPS, OPPOSITE, distance
from rules.project_amulet.level import OPEN_EXITS, Generator, Hunter, Monster
from rules.project_amulet.odds import HIGHEST_BONUS
from rules.project_amulet.orders import at_the_hole
from rules.project_amulet.pack import WRAITH
from rules.project_amulet.state import Play

COUNTDOWN = 10
# Rounds that a wraith takes to drift from one room to the next.
DRIFT = 6


def close_in(play: Play) -> None:
    """Before the heroes act."""
    state = play.state
    occupied = {hero.room for hero in state.standing()}
    for swarm in state.level.swarms.values():
        if swarm.room not in occupied or len(swarm.temper.spares) == len(state.heroes):
            continue
        if swarm.newcomers and swarm.newcomer_bonus < swarm.bonus:
            swarm.newcomer_bonus += 1
        else:
            swarm.bonus, swarm.newcomers = (
                min(swarm.bonus + play.context.monsters[swarm.card].closes, HIGHEST_BONUS),
                (),
            )
    for monster in state.level.monsters:
        prey = state.heroes[monster.prey] if monster.prey else None
        room = state.level.rooms[monster.room]
        if sight.decoyed(play.context, state.level, state.heroes, monster):
            hole = next(room.doorstep(way) for way in room.exits if way.kind == "hole")
            monster.cell = sight.step_round_wards(play.context, room, monster.cell, hole)
        elif prey and prey.room == monster.room and distance(monster.cell, prey.cell) > 1:
            monster.cell = sight.step_round_wards(play.context, room, monster.cell, prey.cell)


def stir(play: Play) -> None:
    """After the heroes have acted."""
    state, level = play.state, play.state.level
    occupied = {hero.room for hero in state.standing()}
    for swarm in level.swarms.values():
        if swarm.room not in occupied:
            swarm.bonus, swarm.newcomers, swarm.prey = 0, (), None
    for foe in list[Hunter]([*level.swarms.values(), *level.monsters]):
        _recover(play, foe, watched=foe.room in occupied)
    for generator in level.generators.values():
        if generator.due <= state.round:
            generator.due = state.round + furnishing.breeding_rounds(play)
            _breed(play, generator, occupied)
    for monster in level.monsters:
        if monster.room not in occupied:
            monster.prey = None
            if monster.card == WRAITH and state.round % DRIFT == 0:
                _drift(play, monster, occupied)
    if state.round % COUNTDOWN == 0:
        _count_down(play)


def _recover(play: Play, foe: Hunter, *, watched: bool) -> None:
    """Its Health, and its wits."""
    if gain := min(play.context.monsters[foe.card].regrows, foe.full - foe.health):
        foe.health += gain
        if watched:
            play.tell("regrew", foe=foe.card, gain=gain, health=foe.health)
    if foe.temper.spares and foe.temper.until <= play.state.round:
        foe.temper = replace(foe.temper, spares=())
        if watched:
            play.tell("roused", foe=foe.card)
            play.state.interrupt("threat", foe.room)


def _count_down(play: Play) -> None:
    """Whoever waits below is worn down too, but only someone on the level can die of it."""
    for hero in play.state.heroes.values():
        if hero.status != "fallen":
            hero.health = max(hero.health - 1, 1 if hero.status == "below" else 0)
    play.tell("countdown", round=play.state.round)


def _breed(play: Play, generator: Generator, occupied: set[int]) -> None:
    state, slot, near = play.state, generator.room, generator.faces
    if generator.castle == "against_hole" and near in occupied and slot not in occupied:
        assert near is not None
        slot = slot if at_the_hole(state, near) else near
    swarm = state.level.swarms.get(slot)
    if swarm is None:
        swarm = state.level.swarms[slot] = furnishing.full_swarm(play, generator.breeds, slot)
        swarm.health, swarm.bred = 0, True
        state.interrupt("threat", slot)
    gain = min(play.context.monsters[generator.breeds].health, swarm.full - swarm.health)
    swarm.health += gain
    if gain and slot in occupied:
        play.tell("bred", foe=swarm.card, gain=gain, health=swarm.health, through=slot != generator.room)


def _drift(play: Play, wraith: Monster, occupied: set[int]) -> None:
    """Toward any hero that it can see. One seen through a murder hole draws it to the wall, where it stays."""
    state, level = play.state, play.state.level
    room = level.rooms[wraith.room]
    for way in room.exits:
        if way.kind == "hole" and way.to in occupied:
            wraith.cell = room.doorstep(way)
            return
    ways = [way for way in room.exits if way.kind in OPEN_EXITS and not level.unexplored(way)]
    if not ways:
        return
    way = state.chance.pick([way for way in ways if way.to in occupied] or ways, "wraith")
    wraith.room, wraith.cell = way.to, DOORSTEPS[level.rooms[way.to].size][OPPOSITE[way.side]]
    if way.to in occupied:
        play.tell("drifted", side=OPPOSITE[way.side], room=level.rooms[way.to].card)
        state.interrupt("threat", way.to)
