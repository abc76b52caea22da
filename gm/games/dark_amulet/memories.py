"""What a campaign keeps of a finished game."""

from gm.kit import _, listed, sentences, shortened
from rules.dark_amulet.context import GAME, Context
from rules.dark_amulet.view import View
from rules.kernel.memory import Memory
from rules.kernel.slots import mid_sentence

_LONGEST_QUOTATION = 240
_HEROES_NAMED = 4


def memories_of(context: Context, view: View) -> list[Memory]:
    curse, places = context.cards.curses[view.curse.id], [context.cards.places[place.id] for place in view.route]
    heroes = [_("the {character}", character=player.character.title) for player in view.players[:_HEROES_NAMED]]
    heroes += [_("their friends")] if len(view.players) > _HEROES_NAMED else []
    ending = _("{curse} was undone by {heroes}.", curse=curse.name, heroes=listed(heroes))
    memories = [Memory("ending", curse.name, ending, GAME, curse.id)]
    for place in places:
        # The last Location is the Curse's own, and goes when the Curse does.
        if place is not curse:
            memories.append(Memory("place", mid_sentence(place.name), f"{place.name}: {place.text}.", GAME, place.id))
        memories.append(Memory("person", place.ally.name, place.ally.text, GAME, place.id))
        memories.append(Memory("thing", next(iter(place.detail.cues), ""), place.detail.text, GAME, place.id))
    for stroke in view.finale[:_HEROES_NAMED]:
        memories.append(Memory("deed", curse.name, shortened(stroke.text, _LONGEST_QUOTATION), GAME, curse.id))
    for fate in view.fates:
        player, entry = view.player(fate.seat), context.cards.epilogues[fate.result]
        text = _("The amulet said: “{told}”", told=sentences(entry.text)[0])
        if fate.answer:
            answer = shortened(fate.answer, _LONGEST_QUOTATION)
            text += " " + _("It asked: “{question}” The answer was: “{answer}”", question=entry.question, answer=answer)
        name = _("{name}, the {character}", name=player.name, character=player.character.title)
        memories.append(Memory("fate", name, text, GAME))
    return memories
