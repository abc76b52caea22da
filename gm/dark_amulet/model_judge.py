"""A model's rulings, checked before they become moves."""

from gm.dark_amulet.house import House, under_ruling
from gm.dark_amulet.house_judge import Objection
from gm.dark_amulet.recall import fact_number, ranked, recalled
from gm.keeper.asking import Consultant, Unusable
from gm.keeper.passages import whole_sentences
from gm.language import _
from prompts.dark_amulet.answers import RulingAnswer
from prompts.dark_amulet.questions import JudgeProblem, JudgeSolution, Said, Scene
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.state import Fact, Verdict
from rules.dark_amulet.table import LONGEST_REASON
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json


class ModelJudge:
    def __init__(self, house: House) -> None:
        self.house = house

    async def rule(self, turn: Turn, scene: Scene, parts: tuple[Said, ...], model: Consultant) -> Decision:
        view, proposal, small = turn.view, under_ruling(turn), model.caller.small
        assert view.problem
        question = JudgeSolution(
            scene=scene,
            recall=recalled(ranked(view, self.house.judge.stemmer, proposal.text), small=small),
            problem=view.problem.text,
            setback=next((fact.text for fact in reversed(view.on_this_problem("setback"))), None),
            parts=parts,
            challenge=view.challenge.title if view.challenge else None,
        )
        facts = {fact_number(fact): fact for fact in view.earlier_facts()}

        def use(answer: RulingAnswer) -> Decision:
            cited = facts.get(answer.fact)
            if answer.fact and not cited and not small:
                raise Unusable("fact must be one of the numbers listed, or 0.")
            objection = None if answer.verdict == "sound" else _objection(answer.verdict, answer.reason)
            return self.house.ruling(turn, objection, self._awards(turn, answer, cited))

        return await model.typed(question, use)

    async def rule_on_problem(self, turn: Turn, scene: Scene, model: Consultant) -> Decision:
        view = turn.view
        assert view.problem and view.challenge
        question = JudgeProblem(scene=scene, problem=view.problem.text, challenge=view.challenge.title)
        return await model.typed(question, lambda answer: Decision("accept", {"challenge": answer.fulfilled}))

    def _awards(self, turn: Turn, answer: RulingAnswer, cited: Fact | None) -> Json:
        view, proposal = turn.view, under_ruling(turn)
        challenger = self.house.awards.awards(view, proposal).get("challenge", proposal.seat)
        earned = {
            "own_character": answer.own_character,
            "fact": cited.id if cited else None,
            "ally": answer.helped,
            "challenge": challenger if answer.challenge and view.challenge else None,
        }
        return {name: value for name, value in earned.items() if value}


def _objection(verdict: Verdict, reason: str) -> Objection:
    usual = {
        "vague": _("Say exactly what you did, and how it turned out."),
        "unrelated": _("Say how that deals with this Problem."),
        "contradicts": _("That goes against what has already happened. Build on the story instead."),
    }
    return Objection(verdict, whole_sentences(reason.rstrip(". ") + ".", 2, LONGEST_REASON) or usual[verdict])
