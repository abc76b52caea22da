"""What questions about Antiquarian Adventures are answered from."""

from collections.abc import Iterator

from gm.games.antiquarian.rulebook import topics
from gm.kit import Books, Person, Stemmer, Told, Topic, _, listed, phrases, stock, thing
from rules.antiquarian.context import PERIL, RIVALS, Context
from rules.antiquarian.view import View
from rules.kernel.slots import fill


def books(context: Context, view: View, stemmer: Stemmer) -> Books:
    here = [view.facing.scene.text] if view.facing else []
    here += [fill(context.cards.places[place].arrival, view.slots) for place in view.route[-1:]]
    about_to = (view.attempt.attempt.text or view.attempt.title) if view.attempt else ""
    keys = listed(context.cards.keys[key].name for key in view.keys) if view.keys else _("no keys yet")
    carried = _("You have {keys}, and whatever an expedition would ordinarily carry.", keys=keys)
    weakness = next((fact.text for fact in view.facts if fact.kind == "peril"), _("Only a Warden would know that."))
    facts = [
        Topic("", weakness, phrases(_("weakness|weak spot|weak point"))),
        stock("holdings", carried, *phrases(_("our keys|my keys"))),
        *(stock("scene", text) for text in here[:1]),
    ]
    if view.prize:
        lore = " ".join([fact.text for fact in view.facts if fact.kind in ("prize", "lore")][-2:])
        facts.append(stock("goal", lore, view.prize.name, *phrases(_("the prize|looking for|hunting|the treasure"))))
    return Books(
        rules=topics(context),
        things=list(_people(context, view)),
        facts=facts,
        people=_within_earshot(context, view),
        story=[
            Told(text)
            for text in (
                *filter(None, [about_to]),
                *here,
                *reversed(view.recent),
                *(fact.text for fact in reversed(view.facts)),
            )
        ],
        anything_goes=_(
            "You may try anything. Say it as something that you do, and you will see the dice before you roll."
        ),
        otherwise=_("The story has not said. If it is something small, take it that it is there, and use it."),
        stemmer=stemmer,
    )


def _people(context: Context, view: View) -> Iterator[Topic]:
    for side, cues in ((RIVALS, _("rivals|competition")), (PERIL, _("peril"))):
        if opponent := view.opponents.get(side):
            leader = fill(context.cards.factions[opponent.card].leader.text, view.slots)
            text = _("{leader} The aim of {name} is to {goal}.", leader=leader, name=opponent.name, goal=opponent.goal)
            yield thing(text, opponent.leader.name, *_parts_of(opponent.leader.name), *phrases(cues))
    if view.companion:
        card = context.cards.companions[view.companion.card]
        yield stock("company", fill(card.text, view.slots), *_parts_of(card.name), _("companion"))


def _within_earshot(context: Context, view: View) -> list[Person]:
    if not view.companion:
        return []
    card = context.cards.companions[view.companion.card]
    return [Person(card.name, fill(card.text, view.slots))]


def _parts_of(name: str) -> list[str]:
    return [part for part in name.split() if len(part) > 3]
