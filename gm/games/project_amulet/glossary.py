"""What each thing on the map is."""

from gm.games.project_amulet import board, names
from gm.kit import Gloss, Glossary, _, capital
from rules.project_amulet.context import Context
from rules.project_amulet.view import View


def glossary(context: Context, view: View) -> Glossary:
    words = {
        "stair": Gloss(_("A Stair"), _("It leads down, and gives 10 Health.")),
        "teleporter": Gloss(_("A teleporter"), _("It takes you to any other that you have found.")),
        "arch": Gloss(_("An open doorway")),
        "choke": Gloss(_("A choke point"), _("A swarm can attack only whoever holds it.")),
        "locked": Gloss(_("A locked door"), _("It takes a key, or time.")),
        "secret": Gloss(_("A hollow wall"), _("Searching may find a door in it.")),
        "hole": Gloss(_("A murder hole"), _("You can shoot through it in safety, but not pass.")),
    }
    for hero in (each for each in view.heroes.values() if each.card):
        about = f"{capital(board.condition(hero))}. {names.hero_scores(context.heroes[hero.card])}."
        words[hero.seat] = Gloss(names.hero(context, hero.card), about)
    for room in view.level.rooms.values():
        traits = ", ".join(names.room_traits(context.rooms[room.card]))
        words[f"room {room.slot}"] = Gloss(capital(names.room(room.card)), traits)
        for foe in view.level.foes(room.slot):
            about = board.foe_note(context, view, foe).partition(": ")[2]
            words[f"{foe.card} {room.slot}"] = Gloss(capital(names.foe(context, foe.card)), about)
        for item in room.items:
            find = context.finds.get(item.known)
            about = names.effect(context, find) if find else names.possibilities(context, item.look)
            words[f"item {item.id}"] = Gloss(capital(find.name if find else context.looks[item.look].name), about)
    return words
