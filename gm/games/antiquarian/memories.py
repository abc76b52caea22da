"""What a campaign keeps of a finished game."""

from gm.games.antiquarian import board
from gm.kit import _, capital
from rules.antiquarian.context import GAME, PERIL, RIVALS, Context
from rules.antiquarian.view import View
from rules.kernel.memory import Memory


def memories_of(context: Context, view: View) -> list[Memory]:
    assert view.prize and view.ending
    cards, rivals = context.cards, view.opponents[RIVALS]
    told = {"prize": view.prize.name, "rivals": rivals.name, "peril": view.slots["peril"]}
    endings = {
        "triumph": _("The party brought home {prize}, from under the noses of {rivals}.", **told),
        "rivals": _("The race for {prize} was won by {rivals}.", **told),
        "left": _("The party came home without {prize}, which nobody has seen since.", **told),
        "peril": _("The hunt for {prize} woke {peril}, and nobody stopped it.", **told),
        "wiped_out": _("An expedition went after {prize}, and did not come back.", **told),
    }
    memories = [Memory("ending", view.prize.name, endings[view.ending], GAME, view.prize.card)]
    for place in map(cards.places.__getitem__, dict.fromkeys(view.route)):
        fell = view.city_falling and place.id in cards.cities
        text = (
            _("The hunt led through {place}, and destroyed it.", place=place.name)
            if fell
            else _("The hunt led through {place}.", place=place.name)
        )
        memories.append(Memory("place", place.name, text, GAME, place.id))
    for side, opponent in view.opponents.items():
        if opponent.active:
            text = _(
                "{leader} led {name}, who meant to {goal}.",
                leader=capital(opponent.leader.name),
                name=opponent.name,
                goal=opponent.goal,
            )
            text += _(" The party destroyed it.") if side == PERIL and opponent.leader.status == "lost" else ""
            memories.append(Memory("person", opponent.leader.name, text, GAME, opponent.card))
    if view.companion:
        card = cards.companions[view.companion.card]
        text = (
            _("{name} went along, and turned traitor.", name=card.name)
            if view.companion.traitor
            else _("{name} went along, and stayed loyal.", name=card.name)
        )
        memories.append(Memory("person", card.name, text, GAME, card.id if view.companion.traitor else ""))
    if view.ending != "wiped_out":
        memories += [
            Memory("thing", cards.keys[k].name, _("The party kept {key}.", key=cards.keys[k].name), GAME, k)
            for k in view.keys[-1:]
        ]
    memories += [Memory("fate", board.title(hero), _("Died on the expedition."), GAME) for hero in view.fallen]
    for seat, hero in view.heroes.items():
        if hero.status == "active":
            fate = _("Went over to the rivals.") if hero.traitor else _("Saw it through to the end.")
            memories.append(Memory("fate", f"{context.names[seat]} ({board.title(hero)})", fate, GAME))
    return memories
