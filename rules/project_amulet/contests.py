"""Contests, and what the monsters in a room do about a hero's action. Each is faced once in a round."""

from rules.project_amulet import harm, sight
from rules.project_amulet.acts import MOVES, Act
from rules.project_amulet.grid import distance
from rules.project_amulet.level import Hunter, Monster, Swarm
from rules.project_amulet.odds import CLOSE, speed_of
from rules.project_amulet.state import Hero, Play
from rules.project_amulet.telling import note

STRUCK_BY = 4
SWARMED_BY = 8
SWARM_ATTACKS = 2

# What any monster in the room gets in the way of, besides moves.
_FIDDLY = frozenset({"pick", "search"})


def contest(play: Play, hero: Hero, bonus: int, against: str, theirs: int) -> int:
    """How much the hero lost by. A tie goes to the hero, so 0 is a win."""
    (own,) = harm.own_dice(play, hero, 1, 20, "contest")
    other = 10 if hero.half and abs(bonus - theirs) > CLOSE else play.state.chance.below(20, "contest") + 1
    lost_by = max(0, other + theirs - own - bonus)
    note(play, hero, "contest", against=against, own=[own, bonus], theirs=[other, theirs], lost_by=lost_by)
    return lost_by


def speed(play: Play, hero: Hero) -> int:
    return speed_of(play.context, play.state.level, hero)


def run_the_gauntlet(play: Play, hero: Hero, act: Act, hunters: list[Hunter]) -> bool:
    """Whether the action goes ahead."""
    monsters = [foe for foe in hunters if isinstance(foe, Monster)]
    closest = min(monsters, key=lambda monster: distance(hero.cell, monster.cell), default=None)
    clear = True
    for foe in hunters:
        if isinstance(foe, Swarm):
            clear &= _face_swarm(play, hero, act, foe)
        else:
            clear &= _face_monster(play, hero, act, foe, in_the_way=foe is closest)
    return clear


def ambush(play: Play, hero: Hero, monster: Monster) -> None:
    card = play.context.monsters[monster.card]
    if contest(play, hero, speed(play, hero), card.id, card.speed + card.surprise):
        harm.strike_hero(play, hero, card.id, "melee", 1, card.melee)


def _face_swarm(play: Play, hero: Hero, act: Act, swarm: Swarm) -> bool:
    state, card = play.state, play.context.monsters[swarm.card]
    if hero.swarmed:
        harm.maul(play, hero, swarm, SWARM_ATTACKS)
        return True
    holder = state.holder(swarm.room)
    if holder and holder is not hero:
        return True
    moving, aggressive = act.kind in MOVES, card.stance == "aggressive"
    awkward = act.kind == "shot" if aggressive else act.kind == "melee" and act.foe is swarm
    hindered = moving or awkward or act.kind in _FIDDLY
    hunted = holder is hero or card.tactic == "all" or swarm.prey == hero.seat
    if not (hindered or hunted):
        return True
    lost_by = contest(play, hero, speed(play, hero), card.id, card.speed + swarm.bonus_against(hero.seat))
    if hunted and lost_by >= STRUCK_BY and (aggressive or moving):
        harm.maul(play, hero, swarm, SWARM_ATTACKS)
        if lost_by >= SWARMED_BY and holder is None:
            hero.swarmed, hero.post = -(-swarm.full // 4), ""
            note(play, hero, "swarmed", grip=hero.swarmed)
            state.interrupt("swarmed")
    if hunted and lost_by and card.shot:
        harm.strike_hero(play, hero, card.id, "shot", card.shots, card.shot)
    return not (hindered and lost_by)


def _face_monster(play: Play, hero: Hero, act: Act, monster: Monster, *, in_the_way: bool) -> bool:
    card, moving = play.context.monsters[monster.card], act.kind in MOVES
    hunted = monster.prey == hero.seat
    in_reach = distance(hero.cell, monster.cell) <= 1 or (act.kind == "melee" and act.foe is monster)
    hindered = in_the_way and (moving or act.kind == "shot" or act.kind in _FIDDLY)
    if not (hindered or (hunted and (in_reach or card.shot))):
        return True
    lost_by = contest(play, hero, speed(play, hero), card.id, card.speed)
    if in_reach and (lost_by >= STRUCK_BY if moving else hunted and lost_by):
        harm.maul(play, hero, monster, 1)
    screened = sight.screened(play.context, play.state.level.rooms[hero.room], monster.cell, hero.cell)
    if hunted and lost_by and card.shot and not screened:
        harm.strike_hero(play, hero, card.id, "shot", card.shots, card.shot)
    return not (hindered and lost_by)
