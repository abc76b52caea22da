"""A model's rulings, checked before they become moves."""

from gm.games.dark_amulet.brief import Brief, citable, fact_number, said
from gm.games.dark_amulet.house import House, under_ruling
from gm.games.dark_amulet.house_judge import Objection
from gm.kit import Asker, Unusable, _, whole_sentences
from prompts.dark_amulet.answers import ChallengeAnswer, RulingAnswer
from prompts.dark_amulet.questions import JudgeProblem, JudgeSolution
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.context import LONGEST_REASON
from rules.dark_amulet.state import Fact, Verdict
from rules.kernel.decision import Decision

# A Solution with this many words of substance has a method, whatever a small model says.
SUBSTANTIAL = 3


class ModelJudge:
    def __init__(self, house: House, brief: Brief) -> None:
        self.brief = brief
        self.house = house
        self.stemmer = house.judge.stemmer

    async def rule(self, turn: Turn, model: Asker) -> Decision | None:
        view, small, proposal = turn.view, model.caller.small, under_ruling(turn)
        assert view.problem
        if not await model.caller.model_judges():
            return None
        question = JudgeSolution(
            scene=self.brief.scene(view),
            recall=self.brief.recall(view, model, proposal.text) if small else citable(view, model),
            problem=view.problem.text,
            setback=next((fact.text for fact in reversed(view.on_this_problem("setback"))), None),
            parts=said(view, under_ruling(turn).parts),
            challenge=view.challenge.title if view.challenge else None,
            explains=not small,
            may_ask=not small and "unsure" in turn.choices("object", "verdict"),
            appealed=proposal.ruling.reason if proposal.appealed and proposal.ruling else None,
            in_the_story=bool(model.story and model.story.holds(view.problem.text)),
        )
        facts = {fact_number(fact): fact for fact in view.earlier_facts()}
        use = self._checked if small else self._trusted
        return await model.typed(question, lambda answer: use(turn, answer, facts.get(answer.fact)))

    async def rule_on_problem(self, turn: Turn, model: Asker) -> Decision | None:
        view = turn.view
        assert view.problem and view.challenge
        if model.caller.small or not await model.caller.model_judges():
            return None

        def use(answer: ChallengeAnswer) -> Decision:
            return Decision("accept", {"challenge": answer.fulfilled})

        return await model.typed(
            JudgeProblem(scene=self.brief.scene(view), problem=view.problem.text, challenge=view.challenge.title), use
        )

    def _trusted(self, turn: Turn, answer: RulingAnswer, cited: Fact | None) -> Decision:
        view, proposal = turn.view, under_ruling(turn)
        if not 0 <= answer.fact <= len(view.facts):
            raise Unusable("fact must be one of the numbers listed, or 0.")
        if empty := self.house.judge.emptiness(view, proposal):
            return self.house.ruling(turn, empty, {})
        # In a combined Solution, the card goes to whoever's words show it, or else to the author.
        challenger = self.house.awards.challenger(view, proposal) or proposal.seat
        earned = {
            "own_character": answer.own_character,
            "fact": cited.id if cited else None,
            "ally": answer.helped,
            "challenge": challenger if answer.challenge and view.challenge else None,
        }
        objection = None if answer.verdict == "sound" else _objection(answer.verdict, answer.reason)
        return self.house.ruling(turn, objection, {name: value for name, value in earned.items() if value})

    def _checked(self, turn: Turn, answer: RulingAnswer, cited: Fact | None) -> Decision:
        """Small models pass pleading, refuse good ideas and invent bonuses, so the text must bear each claim out."""
        view, proposal, judge = turn.view, under_ruling(turn), self.house.judge
        story = judge.story_of(proposal.text)
        substance = self.stemmer.content(story)
        shares_with_cited = (
            cited is not None and len((substance - judge.present(view)) & self.stemmer.content(cited.text)) >= 2
        )
        borne_out = {
            "sound": False,
            "unsure": False,
            "vague": len(substance) < SUBSTANTIAL,
            "unrelated": not judge.touches_problem(view, story),
            "contradicts": shares_with_cited,
        }[answer.verdict]
        objection = judge.objection(view, proposal, turn.ledger) or (
            _objection(answer.verdict, "") if borne_out else None
        )
        return self.house.ruling(turn, objection, self.house.awards.awards(view, proposal))


def _objection(verdict: Verdict, reason: str) -> Objection:
    usual = {
        "unsure": _("Go on. How does that get you past?"),
        "vague": _("Say exactly what you did, and how it turned out."),
        "unrelated": _("Say how that deals with this Problem."),
        "contradicts": _("That goes against what has already happened. Build on the story instead."),
    }
    ended = reason if reason.endswith("?") else reason.rstrip(". ") + "."
    return Objection(verdict, whole_sentences(ended, LONGEST_REASON) or usual[verdict])
