"""A player made of the pack's authored text. It decides from its own view alone."""

from rules.dark_amulet.context import KEEPER, PROBLEMS, PROBLEMS_PER_LOCATION, Context
from rules.dark_amulet.pack import Ideas, ProblemCard
from rules.dark_amulet.state import Proposal
from rules.dark_amulet.view import View
from rules.kernel.decision import Decision, Situation
from rules.kernel.deck import dealable
from rules.kernel.shapes import Json
from rules.kernel.slots import mid_sentence

Turn = Situation[View]

_ROUTINE = {
    "rule": "accept",
    "rule_on_problem": "accept",
    "award": "accept",
    "consent": "welcome",
    "objection": "insist",
    "reward": "lift",
    "narrate": "skip",
    "encore": "finish",
}


class Bot:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.pack = context.pack

    def decide(self, turn: Turn) -> Decision:
        match turn.ask.key:
            case "set_problem":
                return self._set_problem(turn)
            case "dispute":
                return self._another_problem(turn)
            case "propose":
                return self._propose(turn)
            case "choose":
                return Decision("choose", {"proposal": self._longest_waiting(turn)})
            case "doubt":
                return Decision("doubt" if self._doubts(turn) else "let_stand")
            case "finale":
                return Decision("play", self._card_and_idea(turn))
            case "last_word":
                return Decision("tell", {"text": self.context.cards.epilogues[turn.view.fates[-1].result].answer})
            case key:
                return Decision(_ROUTINE[key])

    def candidates(self, turn: Turn) -> list[Proposal]:
        """A permanent Keeper may choose any. Software keeps to the fair ones."""
        return list(turn.view.proposals) if turn.offers("object") else turn.view.fair_choices()

    def in_place(self, text: str, view: View) -> str:
        """A card's text with the present Location's scenery filled in."""
        place = self.context.cards.places[view.route[-1].id]
        names = {"ally": place.ally.name, "curse": mid_sentence(view.curse.title)}
        return self.pack.fill(text, place.scenery | names)

    def scripted_problem(self, view: View) -> ProblemCard | None:
        """The card in whose own words the Problem was set or retold. Only then does the rest of the card fit."""
        if view.problem is None:
            return None
        text = view.problem.text
        own = self.context.cards.problems.get(view.problem.card)
        cards = (*filter(None, [own]), *self.pack.problems)
        opening_alike = (card for card in cards if text.startswith(card.scene.partition("{")[0]))
        return next((card for card in opening_alike if text == self.in_place(card.scene, view)), None)

    def idea(self, ideas: Ideas, view: View) -> str:
        if view.problem is None:
            return self.pack.fill(ideas.finale, {"obstacle": self.context.cards.curses[view.curse.id].heart})
        scripted = self.scripted_problem(view)
        card, told = scripted or self.context.cards.problems[view.problem.card], view.problem.text.lower()
        if scripted or any(word.lower() in told for word in self.pack.forms.last_words(card.obstacle)):
            return self.pack.fill(getattr(ideas, card.kind), {"obstacle": card.obstacle})
        return self.pack.fill(ideas.trouble, {"obstacle": self.pack.house.unnamed_obstacle})

    def _set_problem(self, turn: Turn) -> Decision:
        """Prefers a kind of obstacle unlike the last, so that three gates do not come in a row."""
        view = turn.view
        cards = [self.context.cards.problems[card.id] for card in view.drawn]
        last = self.context.cards.problems[view.beaten[-1]] if view.beaten else None
        fresh = [card for card in cards if not last or (card.kind != last.kind and card.category != last.category)]
        card = turn.chance.pick(fresh or cards, "problem")
        return Decision("set", {"card": card.id, "text": self.in_place(card.scene, view)})

    def _another_problem(self, turn: Turn) -> Decision:
        """It cannot tell whether they are right, so they get the benefit of the doubt."""
        view = turn.view
        told = [fact.text for fact in view.facts]
        scenes = (self.in_place(card.scene, view) for card in dealable(self.pack.problems, self.context.withheld))
        untold = [scene for scene in scenes if scene not in told and self.pack.order != "written"]
        return Decision("amend", {"text": turn.chance.pick(untold, "problem")}) if untold else Decision("uphold")

    def _propose(self, turn: Turn) -> Decision:
        args = self._card_and_idea(turn)
        if turn.offers("play") and not (turn.offers("add") and turn.chance.below(5, "add") == 0):
            return Decision("play", args)
        # Without this, a crowd of bots would bury every Solution in additions.
        crowded_in = turn.offers("pass") and len(turn.view.additions) >= 2
        if not turn.offers("add") or crowded_in:
            return Decision("pass")
        lead_in = turn.chance.pick(self.pack.house.additions, "lead_in")
        to = turn.chance.pick(turn.choices("add", "to"), "to")
        return Decision("add", args | {"to": to, "text": f"{lead_in} {_continued(args['text'])}"})

    def _card_and_idea(self, turn: Turn) -> Json:
        view, cards = turn.view, self.context.cards
        card = turn.chance.pick(view.hand, "card").id
        # A Character has few ideas, so each bot plays its own at one Problem only.
        its_moment = view.defeated == (4 * self.context.players.index(turn.seat) + 2) % PROBLEMS and not view.attempt
        if self.context.modules.characters and its_moment:
            ideas = self.context.faces.behind(view.player(turn.seat).character).ideas
            return {"card": card, "as_character": True, "text": self.idea(ideas, view)}
        text = self.idea(cards.solutions[card].ideas, view)
        if view.challenge and turn.chance.below(2, "challenge") == 0:
            text += " " + cards.challenges[view.challenge.id].example
        return {"card": card, "text": text}

    def _longest_waiting(self, turn: Turn) -> str:
        seats = turn.chance.shuffled([each.seat for each in self.candidates(turn)], "choose")
        return min(seats, key=lambda seat: turn.view.player(seat).last_chosen)

    def _doubts(self, turn: Turn) -> bool:
        """The Keeper doubts what is unsound, and otherwise tends to save its doubt for a Location's climax."""
        (proposal,) = turn.view.proposals
        if turn.seat != KEEPER:
            return turn.seat not in proposal.seats and turn.chance.below(8, "doubt") == 0
        climax = (turn.view.defeated + 1) % PROBLEMS_PER_LOCATION == 0
        return not proposal.sound or climax or turn.chance.below(4, "doubt") == 0


def _continued(sentence: str) -> str:
    """As it reads after a comma."""
    return sentence if sentence.startswith(("I ", "I'")) else sentence[:1].lower() + sentence[1:]
