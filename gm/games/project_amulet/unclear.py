"""Why a clause gives no order, in words for the player."""

from dataclasses import replace

from gm.games.project_amulet.clauses import ATTACKS, Clause
from gm.kit import Illegal, Unclear, _
from rules.project_amulet.level import Level
from rules.project_amulet.orders import RUSES
from rules.project_amulet.state import MOST_CARRIED, Hero


def illegal(why: str) -> Unclear:
    return Unclear(Illegal(why))


def some(orders: list[str], otherwise: str) -> list[str]:
    if not orders:
        raise illegal(otherwise)
    return orders


def without_the_shunned(clause: Clause) -> Clause:
    """'Walk away from the chest' says where not to go. Only monsters are shunned by whatever way is open."""
    rest = replace(clause, nouns=[noun for noun in clause.nouns if noun not in clause.shunned])
    if not rest.nouns and any(noun.kind != "foe" for noun in clause.shunned):
        raise Unclear(_("You touch nothing unless you say so. Where do you go? Name an exit, or say explore."))
    return rest


def refuse_what_the_game_lacks(verb: str, clause: Clause) -> None:
    if verb == "give":
        raise illegal(_("Nothing that you carry can be handed over or put down."))
    if "heal" in clause.verbs and (not clause.nouns or clause.named("thing") == ["potion"]):
        raise illegal(_("Only food, ale and a Stair give Health. A potion is a weapon."))
    if verb in ATTACKS and {"any", "locked"} & set(clause.named("exit")) and not clause.named("foe"):
        raise illegal(_("A door cannot be broken. Unlock it with a key, or pick the lock."))
    if verb == "use" and not clause.nouns:
        raise Unclear(_("Use what? Name a potion, a key or a teleporter."))


def pulls_two_ways(verb: str, clause: Clause) -> bool:
    """Its verb wants one sort of object and it names another, so some of it would have to be ignored."""
    foes, things = clause.named("foe"), clause.named("thing")
    somewhere = any(noun.kind in ("side", "exit", "room", "place") and noun.value != "hole" for noun in clause.nouns)
    if verb in ATTACKS:
        return somewhere and not foes
    if verb == "wait":
        return bool(foes or things or somewhere)
    if verb in ("go", "take", "use", "study", "loot") and foes not in ([], ["mimic"]) and not things:
        return not somewhere
    return bool(things) and somewhere


def why_not(order: str, hero: Hero, level: Level) -> str:
    verb = order.partition(":")[0]
    if verb == "potion":
        return _("There is nothing here for a potion to hurt.") if hero.potions else _("You have no potion.")
    if hero.swarmed:
        return _("You are swarmed, so you can only fight the monsters or drink a potion.")
    if verb in RUSES:
        poor = _("You have too little gold for that, or have tried it already.")
        tried = poor if verb == "bribe" else _("That has been tried, or there is no need just now.")
        return tried if level.hunters(hero.room) else _("There is no monster here to try that on.")
    if verb == "stair":
        sealed = _("The last Stair is sealed until someone has the Amulet.")
        return sealed if level.stairs() else _("You have not found a Stair yet.")
    return {
        "fight": _("That generator is walled in, so it can only be shot."),
        "take": _("You are carrying {n} keys and potions, and have room for no more.", n=MOST_CARRIED),
        "study": _("There is no more to be learned about that by looking."),
        "unlock": _("You have no key. You can pick the lock."),
        "go": _("Nobody can get through a murder hole."),
        "hold": _("That needs a swarm, and a choke point that nobody else is holding."),
        "block": _("That needs a generator against a murder hole, and nobody else standing there."),
        "decoy": _("That needs a free murder hole, with something beyond it that is easily fooled."),
        "snipe": _("There is room for only one at a murder hole."),
        "siege": _("That generator is out of range, or someone else has the murder hole."),
        "explore": _("No open way leads anywhere new. What is left is behind a lock or a hollow wall."),
        "teleport": _("That needs a teleporter in this room, and another in a room that you have entered."),
        "follow": _("You can follow only another hero who is standing on this level."),
        "room": _("You know no way there in one order. Go part of the way first."),
    }.get(verb, _("You cannot do that now."))
