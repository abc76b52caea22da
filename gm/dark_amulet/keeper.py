"""Which question the Keeper puts to a model at each ask, and how the answer becomes a move."""

from gm.dark_amulet.house import House, under_ruling
from gm.dark_amulet.model_judge import ModelJudge
from gm.dark_amulet.narration_checks import checks_for
from gm.dark_amulet.recall import ranked, recalled
from gm.dark_amulet.rulebook import topic_for
from gm.keeper.asking import Consultant, Unusable
from gm.keeper.passages import whole_sentences
from gm.language import _, foreign_name
from gm.text import shortened, words
from prompts.dark_amulet import questions
from prompts.dark_amulet.answers import ChoiceAnswer, ProblemAnswer
from prompts.dark_amulet.questions import Candidate, Offered, Said, Scene
from prompts.question import ProseQuestion, Recalled
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.state import Part
from rules.dark_amulet.table import KEEPER, LONGEST_PASSAGE, LONGEST_SOLUTION, Table
from rules.dark_amulet.view import View
from rules.kernel.decision import Decision

SHORTEST_PROBLEM = 10
# Leaves room for the house Keeper to finish a passage that the model breaks off.
LONGEST_TELLING = 650


class AmuletKeeper:
    def __init__(self, table: Table, language: str) -> None:
        self.table = table
        self.language = foreign_name(language)
        self._house = House(table, foreign=self.language is not None)
        self._judge = ModelJudge(self._house)
        self._stemmer = self._house.judge.stemmer

    def bot(self, turn: Turn) -> Decision:
        return self._house.bot.decide(turn)

    def house(self, turn: Turn) -> Decision:
        return self._house.decide(turn)

    async def consult(self, turn: Turn, model: Consultant) -> Decision | None:
        match turn.ask.key:
            case "set_problem":
                return await self._set_problem(turn, model)
            case "rule" | "award":
                return await self._judge.rule(
                    turn, self._scene(turn.view), _said(turn.view, under_ruling(turn).parts), model
                )
            case "rule_on_problem":
                return await self._judge.rule_on_problem(turn, self._scene(turn.view), model)
            case "choose":
                return await self._choose(turn, model)
            case "narrate" if turn.seat == KEEPER:
                return await self._narrate(turn, model)
            case "propose" | "finale" | "objection":
                return await self._play_companion(turn, model)
        return None

    def house_answer(self, view: View, question: str) -> str:
        if topic := topic_for(self.table, question, self._stemmer):
            return topic.text
        asked = self._stemmer.content(question)
        fact = max(reversed(view.facts), key=lambda fact: len(asked & self._stemmer.content(fact.text)))
        if not asked & self._stemmer.content(fact.text):
            return _("The story has not said, so it is yours to decide. Put it in your Solution, and it is so.")
        if fact.problem > view.defeated:
            return _("You know only what you have seen. The rest is yours to invent, so put it in your Solution.")
        return _("This much is known: “{fact}”", fact=shortened(fact.text, 400))

    async def consult_on(self, view: View, question: str, model: Consultant) -> str:
        topic = topic_for(self.table, question, self._stemmer)
        asked = questions.AnswerQuestion(
            scene=self._scene(view),
            recall=() if topic else self._recall(view, model, question),
            problem=_problem_now(view) if view.problem else None,
            rule=topic.text if topic else None,
            question=question,
        )
        answer = await model.prose(asked, LONGEST_PASSAGE, already_told=[question])
        # A model may garble a rule, so the rule itself follows.
        return _("{answer} (The rule: {rule})", answer=answer, rule=topic.text) if topic else answer

    async def _set_problem(self, turn: Turn, model: Consultant) -> Decision:
        view = turn.view
        cards = [self.table.cards.problems[card.id] for card in view.drawn]
        question = questions.SetProblem(
            scene=self._scene(view),
            recall=self._recall(view, model),
            scenery=tuple(self.table.cards.places[view.route[-1].id].scenery.values()),
            cards=tuple(Offered(card.text, card.obstacle) for card in cards),
        )

        def use(answer: ProblemAnswer) -> Decision:
            if not 1 <= answer.card <= len(cards):
                raise Unusable(f"card must be from 1 to {len(cards)}.")
            text = whole_sentences(answer.problem, 4, LONGEST_TELLING, [fact.text for fact in view.facts])
            if len(words(text)) < SHORTEST_PROBLEM:
                raise Unusable("the problem must be two or three new, complete sentences.")
            return Decision("set", {"card": cards[answer.card - 1].id, "text": text})

        return await model.typed(question, use)

    async def _choose(self, turn: Turn, model: Consultant) -> Decision | None:
        view, proposals = turn.view, self._house.candidates(turn)
        if len(proposals) == 1:
            return None
        last_chosen = [view.player(proposal.seat).last_chosen for proposal in proposals]
        longest = min(last_chosen) if min(last_chosen) < max(last_chosen) else None
        question = questions.ChooseSolution(
            scene=self._scene(view),
            recall=self._recall(view, model, " ".join(proposal.text for proposal in proposals)),
            problem=_problem_now(view),
            candidates=tuple(
                Candidate(self._house.judge.story_of(proposal.text), turn_chosen == longest)
                for proposal, turn_chosen in zip(proposals, last_chosen, strict=True)
            ),
        )

        def use(answer: ChoiceAnswer) -> Decision:
            if not 1 <= answer.choice <= len(proposals):
                raise Unusable(f"choice must be from 1 to {len(proposals)}.")
            return self._house.choice(turn, proposals[answer.choice - 1])

        return await model.typed(question, use)

    async def _narrate(self, turn: Turn, model: Consultant) -> Decision:
        view, beat = turn.view, turn.ask.data["beat"]
        told = [fact.text for fact in view.facts] + [part.text for part in view.finale]
        question = self._narration(view, beat, model)
        text = await model.prose(question, LONGEST_TELLING, checks=checks_for(beat), already_told=told)
        return Decision("tell", {"text": text})

    def _narration(self, view: View, beat: str, model: Consultant) -> ProseQuestion:
        scene = self._scene(view)
        if beat == "epilogue":
            fate = view.fates[-1]
            entry = self.table.cards.epilogues[fate.result]
            return questions.NarrateEpilogue(
                scene=scene,
                recall=self._recall(view, model, fate.answer),
                character=view.player(fate.seat).character.title,
                fate=entry.text,
                question=entry.question,
                answer=fate.answer,
            )
        if beat == "finale":
            curse = self.table.cards.curses[view.curse.id]
            # Twelve players may play three cards each. The first stroke and the last few carry the scene.
            strokes = view.finale[:1] + view.finale[1:][-5:]
            recall = self._recall(view, model, " ".join(part.text for part in strokes))
            return questions.NarrateFinale(
                scene=scene, recall=recall, setting=curse.finale, strokes=_said(view, strokes), ending=curse.undone
            )
        assert view.attempt
        parts = _said(view, view.attempt.proposal.parts if view.attempt.proposal else ())
        recall = self._recall(view, model, " ".join(part.text for part in parts))
        if beat == "failure":
            return questions.NarrateFailure(scene=scene, recall=recall, problem=_problem_now(view), parts=parts)
        critical = view.attempt.band == "critical"
        return questions.NarrateSuccess(
            scene=scene, recall=recall, problem=_problem_now(view), parts=parts, critical=critical
        )

    async def _play_companion(self, turn: Turn, model: Consultant) -> Decision | None:
        """The bot picks the move and the card, and the model finds the words."""
        view, plan = turn.view, self._house.decide(turn)
        if "text" not in plan.args:
            return None
        character = view.player(turn.seat).character
        own = view.proposal_of(turn.seat) if plan.kind == "reword" else None
        face = own.parts[0].face if own else self.table.cards.solutions[plan.args["card"]].text
        question = questions.PlayCompanion(
            scene=self._scene(view),
            recall=self._recall(view, model),
            character=character.title,
            character_text=character.text,
            problem=_problem_now(view) if view.problem else self.table.cards.curses[view.curse.id].finale,
            card=character.title if plan.args.get("as_character") else face,
            challenge=view.challenge.title if view.challenge else None,
            adding_to=view.proposal_of(plan.args["to"]).text if plan.kind == "add" else None,
            objection=own.ruling.reason if own and own.ruling else None,
        )
        told = [fact.text for fact in view.facts] + [proposal.text for proposal in view.proposals]
        text = await model.prose(question, LONGEST_SOLUTION, checks=checks_for(""), already_told=told, aloud=False)
        return Decision(plan.kind, plan.args | {"text": text})

    def _scene(self, view: View) -> Scene:
        return Scene(
            party=tuple(player.character.title for player in view.players),
            curse=view.curse.title,
            curse_text=view.curse.text,
            place=view.route[-1].title,
            place_text=view.route[-1].text,
            violence=self.table.modules.violence,
            language=self.language,
        )

    def _recall(self, view: View, model: Consultant, about: str = "") -> tuple[Recalled, ...]:
        return recalled(ranked(view, self._stemmer, about), small=model.caller.small)


def _problem_now(view: View) -> str:
    assert view.problem
    return " ".join([view.problem.text, *(fact.text for fact in view.on_this_problem("setback")[-1:])])


def _said(view: View, parts: tuple[Part, ...]) -> tuple[Said, ...]:
    return tuple(Said(view.player(part.seat).character.title, part.text) for part in parts)
