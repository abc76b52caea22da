"""The house Keeper's choice of prey, and its ruling on a ruse."""

from rules.kernel.decision import Decision
from rules.project_amulet.bot import Turn
from rules.project_amulet.context import Context
from rules.project_amulet.orders import mark_for
from rules.project_amulet.ruses import by_the_card
from rules.project_amulet.state import Hero


def temptation(hero: Hero) -> int:
    """Monsters guard their things, and punish whoever hangs back. They spare the dying a little, for the sport."""
    verb = hero.queue[0].partition(":")[0] if hero.queue else ""
    return (4 if verb in ("take", "loot", "stair") else 3 if verb in ("shoot", "potion") else 2) - (hero.health <= 10)


def choose_prey(turn: Turn) -> Decision:
    allowed = turn.choices("hunt", "prey")
    lots = [hero.card for hero in turn.view.standing() if hero.card in allowed for _lot in range(temptation(hero))]
    return Decision("hunt", {"prey": turn.chance.pick(lots, "prey")})


def rule_on_ruse(context: Context, turn: Turn) -> Decision:
    view, asked = turn.view, turn.ask.data
    foe = mark_for(context, view.level, view.heroes, view.heroes[asked["seat"]])
    ruling = by_the_card(context, foe, asked["ruse"]) if foe else None
    return Decision("contest", {"bonus": ruling.bonus, "gain": ruling.gain}) if ruling else Decision("refuse")
