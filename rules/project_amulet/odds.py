"""The odds of a hero's next action, from what anyone can see."""

from rules.project_amulet.context import Context
from rules.project_amulet.level import Foe, Hunter, Level, Swarm
from rules.project_amulet.state import Hero

HIGHEST_BONUS = 8
# Against a hero who takes half, the other side rolls only if the bonuses are this close.
CLOSE = 2
_WARINESS, _BOSS_WARINESS = 3, 6


def chance_to_win(lead: int, *, half: bool = False) -> float:
    """Of a contest, for a hero whose bonus is this much higher. Ties go to the hero."""
    if half:
        return float(lead > 0) if abs(lead) > CLOSE else (10 + lead) / 20
    margins = max(0, 19 - lead) if lead >= 0 else max(0, 20 + lead)
    share = margins * (margins + 1) / 800
    return 1 - share if lead >= 0 else share


def speed_of(context: Context, level: Level, hero: Hero) -> int:
    """None of it counts for someone who is stopping up a generator's murder hole."""
    if hero.post == "hole":
        for generator in level.generators.values():
            if generator.castle == "against_hole" and generator.faces == hero.room:
                return 0
    return context.heroes[hero.card].speed + context.room_card(level, hero.room).speed


def lead_over(context: Context, level: Level, hero: Hero, foe: Hunter) -> int:
    """In the next round, by when a swarm will have closed in a little more."""
    card = context.monsters[foe.card]
    closing = min(foe.bonus_against(hero.seat) + card.closes, HIGHEST_BONUS) if isinstance(foe, Swarm) else 0
    return speed_of(context, level, hero) - card.speed - closing


def wariness(context: Context, level: Level, foe: Hunter) -> int:
    """Its bonus against a ruse."""
    return level.depth + (_BOSS_WARINESS if foe.card in context.bosses else _WARINESS)


def damage_done(context: Context, level: Level, hero: Hero, foe: Foe, how: str, rolled: int) -> int:
    """After the room has helped or hindered, and the foe has resisted."""
    room, card = context.room_card(level, hero.room), context.monsters.get(foe.card)
    damage = max(1, rolled + {"melee": room.melee, "shot": room.shot}.get(how, 0))
    if card and how in (card.resists, card.weak_to):
        return (damage + 1) // 2 if how == card.resists else damage * 3 // 2
    return damage


def passing_attack(context: Context, level: Level, hero: Hero, foe: Hunter) -> str:
    """Empty for none."""
    if hero.passing == "best":
        melee, shot = _worth(context, level, hero, foe)
        return "melee" if melee > shot else "shot"
    return "" if hero.passing == "none" else hero.passing


def best_attack(context: Context, level: Level, hero: Hero, foe: Hunter) -> str:
    """The verb that can be expected to do more damage. One of the two must first win a contest."""
    odds, worth = chance_to_win(lead_over(context, level, hero, foe)), _worth(context, level, hero, foe)
    melee, shot = (1.0, odds) if context.monsters[foe.card].stance == "aggressive" else (odds, 1.0)
    return "fight" if hero.swarmed or worth[0] * melee >= worth[1] * shot else "shoot"


def _worth(context: Context, level: Level, hero: Hero, foe: Hunter) -> tuple[float, float]:
    """Of a blow and of a shot, on average. Thorns count against the first."""
    card = context.heroes[hero.card]
    melee, shot = (
        sum(damage_done(context, level, hero, foe, how, face) for face in range(1, sides + 1)) / sides
        for how, sides in (("melee", card.melee), ("shot", card.shot))
    )
    return melee - context.monsters[foe.card].thorns, shot
