"""Damage to heroes and to foes, and what follows from it."""

from dataclasses import replace

from rules.project_amulet.level import Foe, Generator, Hunter, Swarm
from rules.project_amulet.odds import damage_done
from rules.project_amulet.state import Hero, Play
from rules.project_amulet.telling import mark, note

FAILING = 10


def own_dice(play: Play, hero: Hero, count: int, sides: int, purpose: str) -> list[int]:
    return [sides // 2] * count if hero.half else play.state.chance.roll(count, sides, purpose)


def strike_hero(play: Play, hero: Hero, by: str, how: str, count: int, sides: int) -> None:
    """Armor comes off each die."""
    context, dice = play.context, play.state.chance.roll(count, sides, "harm")
    armor = context.heroes[hero.card].armor + hero.ward + context.room_card(play.state.level, hero.room).armor
    armor = 0 if by in context.monsters and context.monsters[by].pierces else max(0, armor)
    damage = sum(max(0, die - armor) for die in dice)
    hero.health = max(0, hero.health - damage)
    note(play, hero, "hurt", by=by, how=how, dice=dice, armor=armor, damage=damage, health=hero.health)


def maul(play: Play, hero: Hero, foe: Hunter, blows: int) -> None:
    card, before = play.context.monsters[foe.card], hero.health
    strike_hero(play, hero, card.id, "melee", blows, card.melee)
    if hero.health < before and (gold := min(card.steals, hero.gold)):
        hero.gold, foe.temper = hero.gold - gold, replace(foe.temper, stolen=foe.temper.stolen + gold)
        note(play, hero, "robbed", gold=gold)


def count_the_fallen(play: Play) -> None:
    """At the end of a round, so that a hero's last blow still lands."""
    state = play.state
    for hero in state.standing():
        if hero.health > FAILING:
            continue
        if hero.health:
            if not hero.warned:
                hero.warned = True
                mark(state, "failing", hero.room, hero.card)
            continue
        hero.swarmed, hero.trapped, hero.post, hero.warned = 0, "", "", False
        if state.lives:
            state.lives -= 1
            hero.health = play.context.heroes[hero.card].health
        else:
            hero.status = "fallen"
        play.tell("fell", seat=hero.seat, hero=hero.card, health=hero.health, lives=state.lives)
        mark(state, "rises" if hero.health else "falls", hero.room, hero.card)
        state.interrupt("fall")


def attack(play: Play, hero: Hero, foe: Foe, how: str, *, passing: bool = False) -> None:
    card = play.context.heroes[hero.card]
    sides = card.melee if how == "melee" else card.shot
    (rolled,) = own_dice(play, hero, 1, sides, "attack")
    damage = damage_done(play.context, play.state.level, hero, foe, how, rolled)
    left, through = max(0, foe.health - damage), foe.room != hero.room
    told = {"sides": sides, "damage": damage, "left": left} | ({"rolled": rolled} if rolled != damage else {})
    note(play, hero, how, foe=foe.card, **told, passing=passing, through=through)
    if how == "melee" and not isinstance(foe, Generator) and (thorns := play.context.monsters[foe.card].thorns):
        hero.health = max(0, hero.health - thorns)
        note(play, hero, "pricked", damage=thorns, health=hero.health)
    wound(play, hero, foe, damage)


def wound(play: Play, hero: Hero, foe: Foe, damage: int) -> None:
    foe.health = max(0, foe.health - damage)
    for held in play.state.heroes_in(foe.room) if isinstance(foe, Swarm) else ():
        if held.swarmed:
            held.swarmed = max(0, held.swarmed - damage) if foe.health else 0
            if foe.health and not held.swarmed:
                play.tell("freed", seat=held.seat, hero=held.card)
        if not foe.health and held.post == "choke":
            held.post = ""
    if not foe.health:
        _destroy(play, hero, foe)
    elif not isinstance(foe, Generator):
        foe.temper = replace(foe.temper, spares=()) if foe.temper.spares else foe.temper
        if 100 * foe.health <= play.context.monsters[foe.card].flees_at * foe.full:
            drive_off(play, hero, foe)


def drive_off(play: Play, hero: Hero, foe: Hunter) -> None:
    """It takes its gold with it, and yours."""
    level, foe.health = play.state.level, 0
    if isinstance(foe, Swarm):
        del level.swarms[foe.room]
        for held in play.state.heroes_in(foe.room):
            held.swarmed, held.post = 0, "" if held.post == "choke" else held.post
    level.monsters[:] = [monster for monster in level.monsters if monster is not foe]
    play.tell("fled", foe=foe.card, gold=foe.temper.stolen)
    play.state.interrupt("target", foe.room)
    hero.stop("target")


def enrich(play: Play, hero: Hero, gold: int) -> None:
    state = play.state
    hero.gold += gold
    purse = sum(each.gold for each in state.heroes.values())
    while purse >= next_life_at(play.context.gold_for_a_life, state.lives_earned):
        state.lives += 1
        state.lives_earned += 1
        play.tell("life", lives=state.lives)


def next_life_at(price: int, earned: int) -> int:
    """Each costs more than the last, or an endless game could pay for itself."""
    return price * (earned + 1) * (earned + 2) // 2


def _destroy(play: Play, hero: Hero, foe: Foe) -> None:
    context, state, level = play.context, play.state, play.state.level
    if isinstance(foe, Swarm):
        del level.swarms[foe.room]
        # One that a generator has only begun to breed is worth nothing, so none can be farmed.
        gold = 0 if foe.bred else context.monsters[foe.card].gold
    elif isinstance(foe, Generator):
        del level.generators[foe.room]
        gold = context.pack.monsters.generator.gold
    else:
        level.monsters[:] = [monster for monster in level.monsters if monster is not foe]
        gold = context.monsters[foe.card].gold
    if not isinstance(foe, Generator):
        gold += foe.temper.stolen
        for near in state.heroes_in(foe.room) if (die := context.monsters[foe.card].bursts) else ():
            strike_hero(play, near, foe.card, "burst", 1, die)
    play.tell("destroyed", seat=hero.seat, hero=hero.card, foe=foe.card, gold=gold)
    if foe.card in context.bosses:
        state.slain = (*(card for card in state.slain if card != foe.card), foe.card)
    if not isinstance(foe, Generator) and gold:
        mark(state, "beaten", foe.room, hero.card, foe.card)
    enrich(play, hero, gold)
    state.interrupt("target", foe.room)
    hero.stop("target")
