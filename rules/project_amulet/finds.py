"""Taking things, studying them, and drinking potions."""

from dataclasses import replace

from rules.project_amulet import contests, harm
from rules.project_amulet.context import Context
from rules.project_amulet.grid import distance
from rules.project_amulet.level import Item, Level, Monster
from rules.project_amulet.odds import damage_done
from rules.project_amulet.pack import MIMIC, WRAITH, Find
from rules.project_amulet.state import Hero, Play
from rules.project_amulet.telling import mark, note

MAGIC_DICE = 6


def take(play: Play, hero: Hero, item: Item) -> None:
    state = play.state
    hero.cell = item.cell
    # Someone else may have studied it, or had it, earlier in the round.
    now = next((each for each in state.level.rooms[hero.room].items if each.id == item.id), None)
    if now is None:
        note(play, hero, "too_late", look=item.look)
        return
    state.level.change_item(hero.room, now, None)
    was = play.context.finds[now.known or state.disguises.pop(now.id)]
    luck = state.chance.below(4, "boon") + 1 if was.boon else None
    find = play.context.finds[was.boon] if luck == 1 else was
    if find.effect == "health":
        hero.health = max(0, hero.health + find.amount)
    note(
        play,
        hero,
        "take",
        look=item.look,
        known=bool(now.known),
        was=was.id,
        luck=luck,
        find=find.id,
        health=hero.health,
    )
    _take_effect(play, hero, find)


def study(play: Play, hero: Hero, item: Item) -> None:
    """The party has one try at each thing, with half of the hero's Magic die as a bonus."""
    state = play.state
    if item not in state.level.rooms[hero.room].items:
        return
    failed = contests.contest(play, hero, play.context.heroes[hero.card].magic // 2, "disguise", state.level.depth)
    known = "" if failed else state.disguises.pop(item.id)
    state.level.change_item(hero.room, item, replace(item, known=known, studied=True))
    note(play, hero, "study", look=item.look, find=known)
    if known and not play.context.finds[known].boon:
        # Whoever was on the way to take it still means to.
        for other in state.heroes_in(hero.room):
            other.queue = tuple(f"take:{known}" if order == f"take:{item.look}" else order for order in other.queue)


def drink_potion(play: Play, hero: Hero) -> None:
    foes = play.state.level.blasted(hero.room)
    if not foes:
        return
    hero.potions -= 1
    wraiths = [foe for foe in foes if isinstance(foe, Monster) and foe.card == WRAITH]
    banished = min(wraiths, key=lambda wraith: distance(hero.cell, wraith.cell), default=None)
    others, sides = [foe for foe in foes if foe is not banished], play.context.heroes[hero.card].magic
    level = play.state.level
    dice = harm.own_dice(play, hero, magic_dice(play.context, level, hero), sides, "magic") if others else []
    blasts = [(foe, damage_done(play.context, level, hero, foe, "magic", sum(dice))) for foe in foes]
    struck = [{"foe": foe.card, "left": max(0, foe.health - damage)} for foe, damage in blasts if foe is not banished]
    note(play, hero, "potion", sides=sides, dice=dice, struck=struck, wraith=banished is not None)
    for foe, damage in blasts:
        harm.wound(play, hero, foe, foe.health if foe is banished else damage)


def magic_dice(context: Context, level: Level, hero: Hero) -> int:
    return MAGIC_DICE + context.room_card(level, hero.room).magic


def _take_effect(play: Play, hero: Hero, find: Find) -> None:
    state, level = play.state, play.state.level
    match find.effect:
        case "gold":
            harm.enrich(play, hero, find.amount)
        case "key":
            hero.keys += 1
        case "potion":
            hero.potions += 1
        case "ward":
            hero.ward = max(hero.ward, find.amount)
            for way in level.rooms[hero.room].exits:
                if way.kind == "locked":
                    level.change_exit(hero.room, way, "arch")
                    note(play, hero, "dissolved", side=way.side)
        case "trap":
            harm.strike_hero(play, hero, find.id, "trap", 1, find.amount)
            hero.trapped = find.id
            hero.stop("trap")
        case "mimic":
            health = play.context.monsters[MIMIC].health
            mimic = Monster(MIMIC, hero.room, hero.cell, health, health, provoker=hero.seat)
            level.monsters.append(mimic)
            contests.ambush(play, hero, mimic)
            mark(state, "mimic", hero.room, hero.card, MIMIC)
            state.interrupt("threat", hero.room)
        case "amulet":
            state.amulet = "held"
            play.tell("amulet", seat=hero.seat, hero=hero.card)
            mark(state, "amulet", hero.room, hero.card)
            harm.enrich(play, hero, find.amount)
            state.interrupt("target")
