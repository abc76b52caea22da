"""What questions about The Dark Amulet are answered from."""

from collections.abc import Sequence

from gm.games.dark_amulet.rulebook import topics
from gm.kit import Books, Person, Stemmer, Told, Topic, _, people_in, person, phrases, quoted, stock
from rules.dark_amulet.context import Context
from rules.dark_amulet.pack import Ally
from rules.dark_amulet.view import View


def books(context: Context, view: View, stemmer: Stemmer) -> Books:
    def told(kind: str) -> list[str]:
        return [fact.text for fact in view.facts if fact.kind == kind]

    allies = [context.cards.places[fact.place].ally for fact in view.facts if fact.kind == "ally"]
    party = " ".join(f"{p.name}, {p.character.title}: {quoted(p.character.text)}" for p in view.players)
    facts = [
        stock("company", " ".join(told("ally"))),
        stock("holdings", " ".join(told("detail"))),
        stock("self", party),
        stock("scene", " ".join(told("place")[-1:])),
        stock("goal", " ".join(told("curse")), *phrases(_("the curse"))),
        Topic(
            "",
            _("The Amulet shows whose turn it is to set a Problem, and has no other power in play."),
            phrases(_("the amulet")),
        ),
        *(Topic(ally.name, ally.text, (ally.name,), needs=phrases(_("who is|who's"))) for ally in allies),
        # No question asks for it, but a name in it is no stranger.
        Topic("", " ".join([context.pack.story.world, *(proposal.text for proposal in view.proposals)]), ()),
    ]
    return Books(
        rules=topics(context),
        facts=[fact for fact in facts if fact.text],
        people=_people(context, view, allies),
        story=[Told(fact.text, bool(fact.seats)) for fact in reversed(view.facts)],
        anything_goes=_("You may try anything that the story allows. Tell it as something done, and we shall see."),
        otherwise=_("The story has not said, so whoever tells the next part may decide."),
        stemmer=stemmer,
    )


def _people(context: Context, view: View, allies: Sequence[Ally]) -> list[Person]:
    """Whoever is in the way comes first."""
    speakers, problem = context.pack.speakers, view.problem
    software = [
        view.player(seat.id) for seat in context.seats if seat.id in context.players and seat.played_by != "person"
    ]
    return [
        *(people_in(problem.card, problem.text, speakers) if problem else ()),
        *(person(ally.name, ally.text, speakers) for ally in reversed(allies)),
        *(Person(each.name, f"{each.character.title}: {quoted(each.character.text)}") for each in software),
    ]
