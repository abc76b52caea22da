"""The odds of a hero's next action, from what anyone can see."""

from rules.project_amulet.context import Context
from rules.project_amulet.dungeon import HIGHEST_BONUS
from rules.project_amulet.level import Hunter, Level, Swarm
from rules.project_amulet.state import Hero


def chance_to_win(lead: int) -> float:
    """Of a contest, for a hero whose bonus is this much higher. Ties go to the hero."""
    margins = max(0, 19 - lead) if lead >= 0 else max(0, 20 + lead)
    share = margins * (margins + 1) / 800
    return 1 - share if lead >= 0 else share


def speed_of(context: Context, level: Level, hero: Hero) -> int:
    """None of it counts for someone who is stopping up a generator's murder hole."""
    if hero.post == "hole":
        for generator in level.generators.values():
            if generator.castle == "against_hole" and generator.faces == hero.room:
                return 0
    return context.heroes[hero.card].speed


def lead_over(context: Context, level: Level, hero: Hero, foe: Hunter) -> int:
    """In the next round, by when a swarm will have closed in a little more."""
    closing = min(foe.bonus_against(hero.seat) + 1, HIGHEST_BONUS) if isinstance(foe, Swarm) else 0
    return speed_of(context, level, hero) - context.monsters[foe.card].speed - closing


def best_attack(context: Context, level: Level, hero: Hero, foe: Hunter) -> str:
    """The verb that can be expected to do more damage. One of the two must first win a contest."""
    card, odds = context.heroes[hero.card], chance_to_win(lead_over(context, level, hero, foe))
    melee, shot = (1.0, odds) if context.monsters[foe.card].stance == "aggressive" else (odds, 1.0)
    return "fight" if hero.swarmed or (card.melee + 1) * melee >= (card.shot + 1) * shot else "shoot"
