"""What a campaign keeps of a finished game."""

from gm.games.antiquarian import board, names
from gm.kit import _, capital, listed
from rules.antiquarian.context import GAME, PERIL, RIVALS, Context
from rules.antiquarian.state import Hero
from rules.antiquarian.view import View
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Chronicle, Mark, Thread
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json
from rules.kernel.slots import mid_sentence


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
        fell = view.city_falling and cards.locale_of[place.id] == "city"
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


def hero_of(context: Context, view: View, seat: str, own: OwnCharacter | None) -> OwnCharacter | None:
    """A traitor has gone over to the rivals for good."""
    hero = view.heroes[seat]
    if hero.status != "active" or hero.traitor:
        return None
    picks: Json = {"role": hero.role, "personality": hero.personality, "stats": hero.stats}
    picks |= {"field": hero.research or "art"} | ({"name": hero.name} if hero.name else {})
    if own and hero.described:
        return OwnCharacter(seat, own.about, own.title, own.text, picks)
    card, kind = context.cards.ready_made.get(hero.card), names.character(hero.personality, hero.role)
    past = [fact.text for fact in view.facts if (fact.kind, fact.seat) == ("past", seat)]
    return OwnCharacter(seat, " ".join(past[-1:]), hero.name or kind, card.text if card else f"{kind}.", picks)


def chronicle_of(context: Context, view: View) -> Chronicle:
    assert view.prize
    cards, rivals, peril = context.cards, view.opponents[RIVALS], view.opponents.get(PERIL)
    told = {"prize": view.prize.name, "who": rivals.leader.name}
    grudge = (
        _("{who} beat you to {prize}, and neither of you thinks that it is over.", **told)
        if view.ending == "rivals"
        else _("Because of you, {who} never got {prize}.", **told)
    )
    threads = [Thread("grudge", rivals.leader.name, capital(grudge))]
    for hero in (each for each in view.heroes.values() if each.traitor and each.name):
        told["who"] = hero.name
        threads.append(Thread("grudge", hero.name, _("{who} was one of you, and changed sides over {prize}.", **told)))
    if view.companion:
        told["who"] = cards.companions[view.companion.card].name
        threads.append(
            Thread("spared", told["who"], _("{who} sold you out over {prize}, and you never settled it.", **told))
            if view.companion.traitor
            else Thread("debt", told["who"], _("{who} stuck by you all the way to {prize}, unpaid.", **told))
        )
    for fact in [each for each in view.facts if each.kind == "friend"][:1]:
        told["who"] = fact.text.partition(":")[0]
        threads.append(Thread("debt", told["who"], _("For old times' sake, {who} helped you to {prize}.", **told)))
    if peril and peril.active and peril.leader.status != "lost":
        told["who"] = peril.leader.name
        threads.append(Thread("spared", told["who"], _("You woke {who} for {prize}, and left it at that.", **told)))
    # The rivals come back for a return match of their own.
    threads = [*threads[1:2], threads[0], *threads[2:]]
    return Chronicle(_story(context, view), tuple(threads), _marks(context, view))


def _marks(context: Context, view: View) -> dict[str, tuple[Mark, ...]]:
    assert view.prize
    living = {seat: hero for seat, hero in view.heroes.items() if hero.status == "active" and not hero.traitor}
    places = [mid_sentence(context.cards.places[place].name) for place in dict.fromkeys(view.route)]
    keys, marks = [_("a luggage label from {place}", place=place) for place in places[1:2]], {}
    keys += [context.cards.keys[key].name for key in view.keys]
    hunt = _("From the hunt for {prize}.", prize=view.prize.name)
    for seat, hero in living.items():
        own = [Mark("keepsake", keys.pop(), hunt)] if keys else []
        own += [Mark("scar", "", f"{capital(context.cards.injuries[card].name)}. {hunt}") for card in hero.injuries[:1]]
        friends = [fact.text.partition(":")[0] for fact in view.facts if (fact.kind, fact.seat) == ("friend", seat)]
        marks[seat] = (*own, *(Mark("bond", name, hunt) for name in friends[:1]))
    return marks


def _story(context: Context, view: View) -> str:
    assert view.prize
    first, last = (context.cards.places[view.route[at]].name for at in (0, -1))
    party = [_called(hero) for hero in view.heroes.values() if hero.status == "active"] or [_("the party")]
    told = {"party": listed(party), "prize": view.prize.name, "rivals": view.opponents[RIVALS].name}
    parts = [capital(_("{party} went after {prize}, in a race with {rivals}.", **told))]
    parts += [_("The trail led from {first} to {last}.", first=first, last=last)] * (first != last)
    traitors = [_called(hero) for hero in view.heroes.values() if hero.traitor]
    traitors += [context.cards.companions[each.card].name for each in (view.companion,) if each and each.traitor]
    parts += [_("Near the end, {name} changed sides.", name=name) for name in traitors[:1]]
    if (peril := view.opponents.get(PERIL)) and peril.active and view.ending != "peril":
        parts.append(_("Then they woke {peril}, and had to run for it.", peril=peril.name))
    parts += [_("It cost the life of {names}.", names=listed(map(_called, view.fallen)))] if view.fallen else []
    return " ".join([*parts, memories_of(context, view)[0].text])


def _called(hero: Hero) -> str:
    return hero.name or _("the {character}", character=names.character(hero.personality, hero.role))
