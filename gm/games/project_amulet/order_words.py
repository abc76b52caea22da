"""Words for orders. Each phrase can be typed back as it stands."""

from collections.abc import Iterable

from gm.games.project_amulet import names
from gm.kit import _, capital
from rules.project_amulet.context import Context
from rules.project_amulet.deeds import STAIR_HEALTH


def phrase(context: Context, order: str) -> str:
    verb, _colon, target = order.partition(":")
    match verb:
        case "fight":
            return _("fight {foe}", foe=names.foe(context, target))
        case "shoot":
            return _("shoot {foe}", foe=names.foe(context, target))
        case "snipe":
            return _("shoot {foe} through the murder hole", foe=names.foe(context, target))
        case "take":
            return _("take {thing}", thing=names.thing(context, target))
        case "study":
            return _("study {thing}", thing=names.thing(context, target))
        case "go":
            return _("go {side}", side=names.side(target))
        case "unlock":
            return _("unlock the {side} door", side=names.side(target))
        case "pick":
            return _("pick the {side} lock", side=names.side(target))
        case "search":
            return _("search the {side} wall", side=names.side(target))
        case "room":
            return _("go to {room}", room=names.room(target))
        case "teleport":
            return _("teleport to {room}", room=names.room(target))
        case "follow":
            return _("follow the {hero}", hero=names.hero(context, target))
    return {
        "siege": _("shoot the generator through the murder hole"),
        "block": _("block the murder hole"),
        "hold": _("hold the choke point"),
        "potion": _("drink a potion"),
        "loot": _("loot the room"),
        "stair": _("take the Stair"),
        "explore": _("explore"),
        "wait": _("wait"),
        "stop": _("stop"),
        "decoy": _("play decoy at the murder hole"),
        **names.ruses(),
    }[verb]


def queue(context: Context, orders: Iterable[str]) -> str:
    return _(", then ").join(phrase(context, order) for order in orders)


def meaning(context: Context, order: str) -> str:
    """What it costs and gives, as far as that is the same at any moment."""
    verb, _colon, target = order.partition(":")
    if verb == "take":
        return (
            names.effect(context, context.finds[target])
            if target in context.finds
            else names.possibilities(context, target)
        )
    if verb in ("fight", "shoot"):
        monster, die = context.monsters.get(target), _("Melee") if verb == "fight" else _("Shot")
        contested = monster and (monster.stance == "aggressive") == (verb == "shoot")
        return _("{die}, if you win a contest", die=die) if contested else die
    return {
        "snipe": _("they cannot hit back"),
        "siege": _("Shot"),
        "block": _("keeps new monsters out; you lose your Speed"),
        "hold": _("Melee; only you are attacked, and never swarmed"),
        "potion": _("six Magic dice on every foe here"),
        "loot": _("all that is plainly good"),
        "study": _("one try to learn what it is"),
        "go": _("an action for each step"),
        "unlock": _("costs a key"),
        "pick": _("costs time"),
        "search": _("a secret door, which may hide a hoard"),
        "stair": _("+{n} Health; no coming back", n=STAIR_HEALTH),
        "explore": _("to the nearest new room"),
        "room": _("an action for each step"),
        "teleport": _("one action, from the teleporter"),
        "follow": _("keep up with them"),
        "wait": _("let the others act") if context.players[1:] else _("let time pass"),
        "stop": _("and ask me again"),
        "decoy": _("what is easily fooled turns on you, and leaves its room alone"),
        **dict.fromkeys(names.ruses(), _("a contest, as the Keeper rules")),
    }[verb]


def title(context: Context, order: str) -> str:
    return f"{capital(phrase(context, order))} ({meaning(context, order)})"
