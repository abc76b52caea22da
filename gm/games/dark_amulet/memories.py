"""What a campaign keeps of a finished game."""

from collections import Counter

from gm.kit import _, capital, listed, ngettext, sentences, shortened
from rules.dark_amulet.context import GAME, PROBLEMS_PER_LOCATION, Context
from rules.dark_amulet.faces import OWN
from rules.dark_amulet.series import GOOD, MIXED
from rules.dark_amulet.view import View
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Chronicle, Mark, Thread
from rules.kernel.memory import Memory
from rules.kernel.slots import mid_sentence

_LONGEST_QUOTATION = 240
_HEROES_NAMED = 4


def memories_of(context: Context, view: View) -> list[Memory]:
    curse, places = context.cards.curses[view.curse.id], [context.cards.places[place.id] for place in view.route]
    ending = _("{curse} was undone by {heroes}.", curse=curse.name, heroes=_heroes(view))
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


def hero_of(view: View, seat: str, own: OwnCharacter | None) -> OwnCharacter:
    card = view.player(seat).character
    return own if own and card.id == OWN else OwnCharacter(seat, "", card.title, card.text, {"card": card.id})


def chronicle_of(context: Context, view: View) -> Chronicle:
    places = [context.cards.places[place.id] for place in view.route]
    problems = [context.cards.problems[card] for card in view.beaten]
    failures = Counter(fact.problem - 1 for fact in view.facts if fact.kind == "failed")
    curse, ally = mid_sentence(view.curse.title), places[0].ally.name

    def scene_of(at: int) -> dict[str, str]:
        return {"who": problems[at].obstacle, "place": mid_sentence(places[at // PROBLEMS_PER_LOCATION].name)}

    debt = _(
        "{who} left {place} to help you against {curse}.", who=ally, place=mid_sentence(places[0].name), curse=curse
    )
    threads = [Thread("debt", ally, capital(debt))]
    if beings := [at for at, card in enumerate(problems) if card.kind == "being"]:
        foe = max(beings, key=failures.__getitem__)
        text = _("You got the better of {who} at {place}, and went on your way.", **scene_of(foe))
        threads.insert(not failures[foe], Thread("grudge" if failures[foe] else "spared", problems[foe].obstacle, text))
    marks = {player.seat: list[Mark]() for player in view.players}
    for seat, place in zip(marks, places, strict=False):
        marks[seat] += [Mark("keepsake", name, place.detail.text) for name in place.detail.cues[:1]]
    friend = places[-1].ally.name
    closest = max(view.players, key=lambda player: player.times_chosen).seat
    marks[closest].append(Mark("bond", friend, _("Stood beside them against {curse}.", curse=curse)))
    for fate in view.fates:
        own = Counter(fact.problem - 1 for fact in view.facts if fact.kind == "failed" and fate.seat in fact.seats)
        if own and fate.total < MIXED:
            scar = _("Has never got over {who}, at {place}.", **scene_of(max(own, key=own.__getitem__)))
            marks[fate.seat].append(Mark("scar", "", scar))
    worst = max(range(len(problems)), key=failures.__getitem__)
    story = _story(view, ally, scene_of(worst), worst, failures[worst])
    return Chronicle(story, tuple(threads), {seat: tuple(some) for seat, some in marks.items()})


def _story(view: View, ally: str, scene: dict[str, str], worst: int, setbacks: int) -> str:
    told = {"heroes": _heroes(view), "curse": mid_sentence(view.curse.title), "ally": ally}
    parts = [capital(_("{heroes} set out against {curse}, and {ally} went along.", **told))]
    parts.append(
        ngettext(
            "The worst of the road was {who}, at {place}, where the first try failed.",
            "The worst of the road was {who}, at {place}, where {n} tries failed.",
            setbacks,
            **scene,
        )
        if setbacks
        else _("Nothing on the road held them up for long, not even {who}, at {place}.", **scene)
    )
    for fact in (each for each in view.facts if (each.kind, each.problem) == ("solution", worst + 1)):
        parts.append(_("This is what worked: “{deed}”", deed=shortened(fact.text, _LONGEST_QUOTATION)))
    for stroke in view.finale[-1:]:
        parts.append(_("The Curse fell to a last stroke: “{deed}”", deed=shortened(stroke.text, _LONGEST_QUOTATION)))
    totals = sorted(fate.total for fate in view.fates)
    if totals[0] >= GOOD:
        return " ".join([*parts, _("Everyone came home the better for it.")])
    return " ".join([*parts, _("It was dearly bought.") if totals[-1] < MIXED else _("Then it was time to go home.")])


def _heroes(view: View) -> str:
    heroes = [_("the {character}", character=player.character.title) for player in view.players[:_HEROES_NAMED]]
    return listed([*heroes, *[_("their friends")] * (len(view.players) > _HEROES_NAMED)])
