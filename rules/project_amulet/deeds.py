"""Carries out one hero's action."""

from dataclasses import replace

from rules.project_amulet import contests, finds, harm, layout, odds, ruses, sight
from rules.project_amulet.acts import MOVES, Act
from rules.project_amulet.grid import DOORSTEPS, OPPOSITE
from rules.project_amulet.level import Exit, Generator, Hunter, Level, Monster, Room, Swarm
from rules.project_amulet.state import Hero, Play
from rules.project_amulet.telling import mark, note

STAIR_HEALTH = 10
SECRET_DOOR_BONUS = 3


def perform(play: Play, hero: Hero, act: Act) -> bool:
    """Whether it went ahead."""
    hunters = sight.threats(play.context, play.state.level, play.state.heroes, hero)
    # A ruse is its own contest.
    faced = [foe for foe in hunters if not (act.ruse and foe is act.foe)]
    if faced and not contests.run_the_gauntlet(play, hero, act, faced):
        hero.ruling = None
        if not hero.swarmed:
            note(play, hero, "stopped", act=act.kind)
        return False
    if act.kind in MOVES:
        if not hero.health:
            return False
        if hunters:
            _attack_in_passing(play, hero, hunters[0])
    match act:
        case Act(kind="step", cell=cell) if cell:
            hero.cell = cell
        case Act(kind="cross", way=way) if way:
            _cross(play, hero, way)
        case Act(kind="melee" | "shot", foe=foe) if foe and foe.health:
            harm.attack(play, hero, foe, act.kind)
        case Act(kind="take", item=item) if item:
            finds.take(play, hero, item)
        case Act(kind="study", item=item) if item:
            finds.study(play, hero, item)
        case Act(foe=Swarm() | Monster() as foe, ruse=ruse) if ruse and any(foe is each for each in hunters):
            ruses.attempt(play, hero, foe, ruse)
        case Act(kind="potion"):
            finds.drink_potion(play, hero)
        case Act(kind="unlock" | "pick" | "search", way=way) if way:
            _open(play, hero, act.kind, way.side)
        case Act(kind="struggle"):
            grip = play.context.finds[hero.trapped].grip
            if not contests.contest(play, hero, contests.speed(play, hero), "trap", grip):
                hero.trapped = ""
            note(play, hero, "struggle", free=not hero.trapped)
        case Act(kind="descend"):
            hero.status, hero.queue = "below", ()
            hero.health += STAIR_HEALTH
            note(play, hero, "descend", gain=STAIR_HEALTH, health=hero.health)
    return True


def teleport(play: Play, hero: Hero, room: Room) -> None:
    """Needs no contest, and throws any swarm there into confusion."""
    assert room.teleporter
    hero.room, hero.cell, hero.came_by = room.slot, room.teleporter, ""
    swarm = play.state.level.swarms.get(room.slot)
    note(play, hero, "teleport", room=room.card, among=swarm.card if swarm else "")
    if swarm:
        # The swarm has yet to close in this round, which brings this to 0.
        swarm.newcomers, swarm.newcomer_bonus = (*(s for s in swarm.newcomers if s != hero.seat), hero.seat), -1
    if play.state.level.hunters(room.slot):
        hero.stop("threat")


def announce(play: Play, room: Room) -> None:
    level = play.state.level
    play.state.flow.meet(room.card, *(foe.card for foe in level.hunters(room.slot)))
    exits = [{"side": way.side, "kind": way.kind} for way in room.exits]
    beyond = [foe for way in room.exits if way.kind == "hole" for foe in _sighted(level, way.to)]
    play.tell(
        "room",
        card=room.card,
        foes=_sighted(level, room.slot),
        beyond=beyond,
        looks=[item.look for item in room.items],
        exits=exits,
        stair=room.stair is not None,
        teleporter=room.teleporter is not None,
    )


def _sighted(level: Level, slot: int) -> list[dict[str, object]]:
    return [
        {"foe": foe.card, "health": foe.health, "castle": foe.castle if isinstance(foe, Generator) else ""}
        for foe in level.foes(slot)
    ]


def _attack_in_passing(play: Play, hero: Hero, foe: Hunter) -> None:
    how = odds.passing_attack(play.context, play.state.level, hero, foe)
    room = play.state.level.rooms[hero.room]
    blocked = how == "shot" and isinstance(foe, Monster) and sight.screened(play.context, room, hero.cell, foe.cell)
    if how and not blocked:
        harm.attack(play, hero, foe, how, passing=True)


def _cross(play: Play, hero: Hero, way: Exit) -> None:
    state, level = play.state, play.state.level
    new = level.unexplored(way)
    if way.to not in level.rooms:
        layout.discover(play, way.to, secret=way.hoard)
    room = level.rooms[way.to]
    hero.came_by = OPPOSITE[way.side]
    hero.room, hero.cell = way.to, DOORSTEPS[room.size][hero.came_by]
    if new:
        level.rooms[way.to] = room = replace(room, entered=True)
        note(play, hero, "enter", side=way.side, room=room.card, new=True)
        announce(play, room)
        _first_in(play, hero, room)
        mark(state, "room", room.slot, hero.card)
        hero.stop("room")
        return
    note(play, hero, "enter", side=way.side, room=room.card, new=False)
    if level.hunters(way.to):
        hero.stop("threat")


def _first_in(play: Play, hero: Hero, room: Room) -> None:
    card = play.context.rooms[room.card]
    if card.health or card.gold:
        # Nobody dies of a doorway.
        hero.health = max(1, hero.health + card.health)
        play.tell("first_in", seat=hero.seat, hero=hero.card, gain=card.health, health=hero.health, gold=card.gold)
        harm.enrich(play, hero, card.gold)


def _open(play: Play, hero: Hero, how: str, side: str) -> None:
    level = play.state.level
    way = level.rooms[hero.room].exit(side)
    if way is None or way.kind == "arch":
        return
    if how == "unlock":
        hero.keys -= 1
        level.change_exit(hero.room, way, "arch")
        note(play, hero, "unlock", side=side)
    elif how == "pick":
        sides = play.context.heroes[hero.card].lockpick
        (damage,) = harm.own_dice(play, hero, 1, sides, "lock")
        left = max(0, way.lock - damage)
        level.change_exit(hero.room, way, "locked" if left else "arch", left)
        note(play, hero, "pick", side=side, sides=sides, damage=damage, left=left)
    else:
        # A secret door may be the only way on, so depth makes it no harder.
        failed = contests.contest(play, hero, contests.speed(play, hero), "wall", SECRET_DOOR_BONUS)
        if not failed:
            level.change_exit(hero.room, way, "arch")
        note(play, hero, "search", side=side, found=not failed)
