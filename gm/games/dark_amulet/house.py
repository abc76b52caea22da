"""The house Keeper: the game's bot, with a judge's eye and the pack's prose."""

from gm.games.dark_amulet.house_awards import HouseAwards
from gm.games.dark_amulet.house_judge import HouseJudge, Objection
from gm.kit import Boundaries, _, fresh, listed, named_in, quoted_in, shortened, welcome, words
from rules.dark_amulet.bot import Bot, Turn
from rules.dark_amulet.context import KEEPER, LONGEST_PASSAGE, LONGEST_SOLUTION, Context
from rules.dark_amulet.pack import Approach
from rules.dark_amulet.resolving import SUCCESS
from rules.dark_amulet.state import Attempt, Proposal
from rules.dark_amulet.view import View
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json
from rules.kernel.slots import fill


class House:
    def __init__(self, context: Context, *, boundaries: Boundaries | None = None) -> None:
        self.context = context
        self.boundaries = boundaries or Boundaries()
        self.lines = context.pack.house
        self.bot = Bot(context)
        self.judge = HouseJudge(context)
        self.awards = HouseAwards(self.judge)

    def decide(self, turn: Turn) -> Decision:
        view = turn.view
        match turn.ask.key:
            case "rule" | "award":
                proposal = under_ruling(turn)
                return self.ruling(
                    turn, self.judge.objection(view, proposal, turn.ledger), self.awards.awards(view, proposal)
                )
            case "dispute" if self.boundaries.touched_by(self.bot.decide(turn).args.get("text", "")):
                return Decision("uphold")
            case "rule_on_problem":
                assert view.problem
                return Decision("accept", {"challenge": self.awards.meets_challenge(view, view.problem.text)})
            case "choose":
                return self.choice(turn, max(self.candidates(turn), key=lambda p: self._merit(view, p)))
            case "narrate" if turn.seat == KEEPER:
                return self.telling(turn)
            case "objection" if turn.offers("reword"):
                character = self.context.faces.behind(view.player(turn.seat).character)
                return Decision("reword", {"text": shortened(self.bot.idea(character.ideas, view), LONGEST_SOLUTION)})
        return self.bot.decide(turn)

    def telling(self, turn: Turn, approach: Approach | None = None) -> Decision:
        return Decision("tell", {"text": shortened(self._narration(turn, approach), LONGEST_PASSAGE)})

    def retelling(self, then: Turn, now: View) -> str:
        if then.ask.key == "narrate":
            return self._narration(then)
        scenes = [self.bot.in_place(self.context.cards.problems[card.id].scene, then.view) for card in then.view.drawn]
        if answered(then.view, now):
            return _("Something stood in the way, and the story does not dwell on it.")
        return next(
            iter(welcome(scenes, self.boundaries)),
            _("Something stands in the way. Say what it is as you tell how you got past."),
        )

    def ruling(self, turn: Turn, objection: Objection | None, awards: Json) -> Decision:
        """Both judges' rulings pass through here."""
        lead = under_ruling(turn).parts[0]
        if any(
            entry.corrected or (entry.gone and entry.kind == "person")
            for entry in named_in(turn.ledger, under_ruling(turn).text)
        ):
            awards = {name: value for name, value in awards.items() if name not in ("fact", "ally")}
        if objection is None and lead.as_character and not awards.get("own_character"):
            objection = Objection("vague", _("You played your Character, so tell what you did yourself: “I ...”."))
        if objection is None or objection.verdict not in turn.choices("object", "verdict"):
            return Decision("accept", awards)
        if objection.verdict == "contradicts":
            # Denying a fact is no way of using it.
            awards = {name: value for name, value in awards.items() if name != "fact"}
        return Decision("object", awards | objection._asdict())

    def candidates(self, turn: Turn) -> list[Proposal]:
        """Those that may be chosen. A holder has had no rulings to go by, so the house judge sifts them."""
        offered = self.bot.candidates(turn)
        if not turn.offers("object"):
            return offered
        return [
            proposal for proposal in offered if not self.judge.objection(turn.view, proposal, turn.ledger)
        ] or offered

    def choice(self, turn: Turn, chosen: Proposal) -> Decision:
        objection = self.judge.objection(turn.view, chosen, turn.ledger) if turn.offers("object") else None
        if objection:
            return Decision("object", {"proposal": chosen.seat, **objection._asdict()})
        return Decision("choose", {"proposal": chosen.seat})

    def _merit(self, view: View, proposal: Proposal) -> float:
        """Callbacks, new detail, an answer that fits this very Problem, and a long wait."""
        story = self.judge.story_of(proposal.text)
        told = {stem for fact in view.facts for stem in self.judge.stemmer.content(fact.text)}
        novelty = min(len(self.judge.stemmer.content(story) - told), 4) / 4
        fit = min(len(self.judge.stemmer.content(story) & self.judge.present(view) - self.judge.obstacle(view)), 2)
        awards = self.awards.awards(view, proposal)
        waited = view.defeated - view.player(proposal.seat).last_chosen
        return (
            2 * ("fact" in awards) + ("ally" in awards) + ("challenge" in awards) + novelty + fit + min(waited, 4) / 2
        )

    def _narration(self, turn: Turn, approach: Approach | None = None) -> str:
        view = turn.view
        match turn.ask.data["beat"]:
            case "epilogue":
                closing = self.context.cards.epilogues[view.fates[-1].result].closing
                return self._welcome(closing) or _("The years go by, and the story leaves you to them.")
            case "finale":
                allies = [self.context.cards.places[place.id].ally.name for place in view.route]
                opening = self._fresh(turn, tuple(self._with_allies(line, allies) for line in self.lines.finale))
                undone = self._welcome(self.context.cards.curses[view.curse.id].undone)
                return f"{opening} {undone or _('The Curse lets go of the land, and the land breathes out.')}"
        assert view.attempt
        card = self.bot.scripted_problem(view)
        if view.attempt.band != "failure":
            fitting = [card.by_approach.get(approach, "") if approach else "", card.overcome] if card else []
            # One that crossed a line has only a gap left.
            endings = (self.bot.in_place(text, view) for text in fitting if words(text))
            ending = " ".join(welcome(endings, self.boundaries)[:1])
            return f"{self._success_opening(turn, view.attempt)} {ending or self._fresh(turn, self.lines.way_open)}"
        near_miss = view.attempt.total == SUCCESS - 1
        openings = self.lines.near_miss if near_miss else self.lines.failure
        setbacks = [self.bot.in_place(text, view) for text in card.setbacks] if card else []
        untold = (text for text in setbacks if self._welcome(text) and not _told(view, text))
        ending = next(untold, "") or self._fresh(turn, self.lines.still_stuck)
        return f"{self._fresh(turn, openings if view.attempt.proposal else self.lines.passed)} {ending}"

    def _success_opening(self, turn: Turn, attempt: Attempt) -> str:
        """Speaks of whatever made the difference."""
        view, lines, proposal = turn.view, self.lines, attempt.proposal
        assert proposal
        if attempt.band == "critical":
            return self._fresh(turn, lines.critical)
        if not proposal.sound:
            return self._fresh(turn, lines.against_advice)
        if attempt.total == SUCCESS:
            return self._fresh(turn, lines.narrow)
        apt: list[str] = []
        if len(proposal.parts) > 1:
            apt += lines.together
        if ally := self.awards.ally_in(view, proposal.text):
            name = self.context.cards.places[ally.place].ally.name
            apt += [self.context.pack.fill(line, {"ally": name}) for line in lines.helped]
        if proposal.ruling and proposal.ruling.fact:
            apt += lines.callback
        character = self.context.faces.behind(view.player(proposal.seat).character)
        if proposal.parts[0].as_character or self.judge.stemmer.find(character.cues, proposal.text):
            apt += [self._with_character(line, character.name) for line in lines.own_character]
        return self._fresh(turn, tuple(apt) or lines.success)

    def _with_allies(self, line: str, names: list[str]) -> str:
        def inflected(_all: str, case: str) -> str:
            return listed(self.context.pack.forms.inflected(name, case) for name in names)

        return fill(line, {"allies": listed(names)}, inflected)

    def _with_character(self, line: str, name: str) -> str:
        def inflected(_name: str, case: str) -> str:
            return self.context.pack.forms.inflected(name, case).lower()

        return fill(line, {"character": _with_article(name)}, inflected)

    def _fresh(self, turn: Turn, lines: tuple[str, ...]) -> str:
        heard = quoted_in([fact.text for fact in turn.view.facts], lines)
        return fresh(welcome(lines, self.boundaries) or lines, turn.chance, heard)

    def _welcome(self, text: str) -> str | None:
        return None if self.boundaries.touched_by(text) else text


def under_ruling(turn: Turn) -> Proposal:
    seat = turn.ask.data.get("seat")
    return turn.view.proposal_of(seat) if seat else turn.view.proposals[0]


def answered(then: View, now: View) -> bool:
    """Once a Solution has been played, another obstacle in the Problem's place would make nonsense of it."""
    return now.defeated > then.defeated or bool(now.proposals)


def _told(view: View, text: str) -> bool:
    return any(text in fact.text for fact in view.facts)


def _with_article(name: str) -> str:
    name = name.lower()
    return _("an {name}", name=name) if name[:1] in "aeiou" else _("a {name}", name=name)
