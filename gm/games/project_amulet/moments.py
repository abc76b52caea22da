"""The plain facts of a moment that is to be told, for a model or a person who keeps."""

from gm.games.project_amulet import names
from gm.kit import _, listed
from rules.kernel.shapes import Json
from rules.project_amulet.context import Context
from rules.project_amulet.pack import AMULET
from rules.project_amulet.view import View


def facts(context: Context, view: View, moment: Json) -> list[str]:
    hero = names.hero(context, moment["hero"]) if moment["hero"] else ""
    foe = names.foe(context, moment["foe"]) if moment["foe"] else ""
    if moment["beat"] in ("room", "level"):
        return _arrival(context, view, moment)
    return [
        {
            "amulet": _("The {hero} seizes the Amulet, and the last Stair opens.", hero=hero),
            "beaten": _("The {hero} destroys {foe}.", hero=hero, foe=foe),
            "falls": _("The {hero} falls, and does not get up.", hero=hero),
            "rises": _("The {hero} falls, and is brought back to life by a magic coin.", hero=hero),
            "mimic": _("The {hero} touches a chest. It is a mimic, which grows claws and attacks.", hero=hero),
            "failing": _("The {hero} is badly hurt and hungry, but still standing.", hero=hero),
            "won": _("The heroes escape into daylight with the Amulet."),
            "lost": _("The last hero has fallen. The dungeon has won."),
        }[moment["beat"]]
    ]


def _arrival(context: Context, view: View, moment: Json) -> list[str]:
    level = view.level
    room = level.rooms[moment["room"]]
    said = [_("You come down into {place}.", place=context.strata[level.stratum].name)] * (moment["beat"] == "level")
    said.append(_("You enter {room}.", room=names.room(room.card)))
    if foes := level.foes(room.slot):
        said.append(_("About to attack: {foes}.", foes=listed(names.foe(context, foe.card) for foe in foes)))
    said += [_("The Amulet hangs in the far corner.")] * any(item.known == AMULET for item in room.items)
    return said + [_("A Stair goes down from here.")] * (room.stair is not None)
