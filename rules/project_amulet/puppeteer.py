"""The house Keeper's choice of prey."""

from rules.kernel.decision import Decision
from rules.project_amulet.bot import Turn
from rules.project_amulet.state import Hero


def temptation(hero: Hero) -> int:
    """Monsters guard their things, and punish whoever hangs back. They spare the dying a little, for the sport."""
    verb = hero.queue[0].partition(":")[0] if hero.queue else ""
    return (4 if verb in ("take", "loot", "stair") else 3 if verb in ("shoot", "potion") else 2) - (hero.health <= 10)


def choose_prey(turn: Turn) -> Decision:
    allowed = turn.choices("hunt", "prey")
    lots = [hero.card for hero in turn.view.standing() if hero.card in allowed for _lot in range(temptation(hero))]
    return Decision("hunt", {"prey": turn.chance.pick(lots, "prey")})
