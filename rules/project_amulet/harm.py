"""Damage to heroes and to foes, and what follows from it."""

from rules.project_amulet.level import Foe, Generator, Swarm
from rules.project_amulet.state import Hero, Play
from rules.project_amulet.telling import mark, note

FAILING = 10


def own_dice(play: Play, hero: Hero, count: int, sides: int, purpose: str) -> list[int]:
    return [sides // 2] * count if hero.half else play.state.chance.roll(count, sides, purpose)


def strike_hero(play: Play, hero: Hero, by: str, how: str, count: int, sides: int) -> None:
    """Armor comes off each die."""
    dice, armor = play.state.chance.roll(count, sides, "harm"), play.context.heroes[hero.card].armor + hero.ward
    damage = sum(max(0, die - armor) for die in dice)
    hero.health = max(0, hero.health - damage)
    note(play, hero, "hurt", by=by, how=how, dice=dice, armor=armor, damage=damage, health=hero.health)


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
    (damage,) = own_dice(play, hero, 1, sides, "attack")
    left, through = max(0, foe.health - damage), foe.room != hero.room
    note(play, hero, how, foe=foe.card, sides=sides, damage=damage, left=left, passing=passing, through=through)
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
    play.tell("destroyed", seat=hero.seat, hero=hero.card, foe=foe.card, gold=gold)
    if foe.card in context.bosses:
        state.slain = (*(card for card in state.slain if card != foe.card), foe.card)
    if not isinstance(foe, Generator) and gold:
        mark(state, "beaten", foe.room, hero.card, foe.card)
    enrich(play, hero, gold)
    state.interrupt("target", foe.room)
    hero.stop("target")
