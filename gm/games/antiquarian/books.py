"""What questions about Antiquarian Adventures are answered from."""

from collections.abc import Iterator, Mapping

from gm.games.antiquarian.rulebook import topics
from gm.kit import Books, Person, Stemmer, Told, Topic, _, listed, people_in, person, phrases, stock, thing
from rules.antiquarian.context import PERIL, RIVALS, Context
from rules.antiquarian.view import Opponent, View
from rules.kernel.slots import fill
from rules.kernel.speakers import Subject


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


def leader_of(context: Context, side: Opponent, slots: Mapping[str, str]) -> Person:
    card = context.cards.factions[side.card]
    speeches, leader = card.speeches, person(card.leader.name, fill(card.leader.text, slots), context.pack.speakers)
    more: dict[Subject | None, tuple[str, ...]] = {
        "threat": speeches.threatened,
        "kindness": speeches.flattered,
        None: speeches.questioned + speeches.other,
    }
    return leader._replace(more={subject: [fill(line, slots) for line in lines] for subject, lines in more.items()})


def _within_earshot(context: Context, view: View) -> list[Person]:
    """The scene's own people come first."""
    scene, speakers = view.facing.scene if view.facing else None, context.pack.speakers
    people = (
        people_in(scene.card, f"{scene.text} {context.cards.scenes[scene.card].text}", speakers)
        if scene and not scene.staging
        else []
    )
    if scene and scene.side in view.opponents and scene.resource is None:
        people.append(leader_of(context, view.opponents[scene.side], view.slots))
    if view.companion and not view.companion.traitor:
        card = context.cards.companions[view.companion.card]
        people.append(person(card.name, fill(card.text, view.slots), speakers))
    return people


def _parts_of(name: str) -> list[str]:
    return [part for part in name.split() if len(part) > 3]
