"""Which question the Keeper puts to a model at each ask, and how the answer becomes a move."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from gm.games.dark_amulet import embedded_judge, outline
from gm.games.dark_amulet.books import books
from gm.games.dark_amulet.brief import Brief, fact_number, problem_now
from gm.games.dark_amulet.house import House, answered
from gm.games.dark_amulet.model_judge import ModelJudge
from gm.games.dark_amulet.model_narrator import narrate
from gm.kit import (
    Asker,
    Books,
    Boundaries,
    Deed,
    GameKeeper,
    ModelCaller,
    ModelError,
    Part,
    Retelling,
    ToldEvent,
    Unusable,
    by_number,
    whole_sentences,
    with_the_rule,
    words,
)
from prompts.dark_amulet import questions
from prompts.dark_amulet.answers import ChoiceAnswer, DisputeAnswer, ProblemAnswer
from prompts.dark_amulet.questions import Candidate, Offered
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.context import KEEPER, LONGEST_PASSAGE, LONGEST_REASON, LONGEST_SOLUTION, Context
from rules.dark_amulet.view import View
from rules.kernel.asks import Event
from rules.kernel.decision import Decision

SHORTEST_PROBLEM = 10
LONGEST_STAKES = 220


class AmuletKeeper(GameKeeper[Context, View]):
    def __init__(self, context: Context, language: str, boundaries: Boundaries) -> None:
        super().__init__(context, language, boundaries)
        foreign = language.split("_")[0] != context.pack.lexicon.language
        self._house = House(context, boundaries=boundaries)
        self._brief = Brief(context, self._house.judge.stemmer, self.language, foreign)
        self._judge = ModelJudge(self._house, self._brief)

    def bot(self, turn: Turn) -> Decision:
        return self._house.bot.decide(self._with_welcome_cards(turn))

    def house(self, turn: Turn) -> Decision:
        return self._house.decide(self._with_welcome_cards(turn))

    async def consult(self, turn: Turn, model: Asker) -> Decision | None:
        turn = self._with_welcome_cards(turn)
        match turn.ask.key:
            # The first Problem follows no deed, so it is asked for by itself, and the model picks its card.
            case "narrate" | "set_problem" if model.outlines and turn.view.defeated + (turn.ask.key == "narrate"):
                return None
            case "set_problem":
                return await self._set_problem(turn, model)
            case "dispute" if not model.caller.small:
                return await self._answer_dispute(turn, model)
            case "rule" | "award":
                return await self._judge.rule(turn, model)
            case "rule_on_problem":
                return await self._judge.rule_on_problem(turn, model)
            case "choose":
                return await self._choose(turn, model)
            case "narrate" if turn.seat == KEEPER:
                return await narrate(turn, self._brief, model)
            case "propose" | "finale" | "objection":
                return await self._play_companion(turn, model)
        return None

    async def consult_embedded(self, turn: Turn, caller: ModelCaller) -> Decision | None:
        if turn.ask.key == "narrate" and turn.seat == KEEPER and (deed := self.deed_done(turn)):
            return await self._fitting_outcome(turn, deed, caller)
        return await embedded_judge.rule(self._house, turn, caller) if turn.ask.key in ("rule", "award") else None

    def house_retelling(self, retelling: Retelling) -> str:
        return self._house.retelling(self._as_keeper(retelling), retelling.now)

    async def consult_retelling(self, retelling: Retelling, model: Asker) -> str | None:
        then = self._as_keeper(retelling)
        if then.ask.key == "dispute" or (then.ask.key == "set_problem" and answered(then.view, retelling.now)):
            return None
        return await super().consult_retelling(replace(retelling, then=then), model)

    def books(self, view: View) -> Books:
        return books(self.context, view, self._house.judge.stemmer)

    async def consult_on(self, view: View, question: str, model: Asker) -> str | None:
        known = self.books(view)
        # A model that is asked about a stranger invents a past for them.
        if not self._brief.foreign and known.stranger_in(question):
            return None
        topic, told = known.rule_on(question), known.passage_on(question)
        # A small model garbles what a player established, even with the words in front of it.
        if model.caller.small and not (topic or self._brief.foreign) and told and told.by_a_player:
            return None
        asked = questions.AnswerQuestion(
            scene=self._brief.scene(view),
            recall=() if topic else self._brief.recall(view, model, question, most=24),
            problem=problem_now(view) if view.problem else None,
            rule=topic.text if topic else None,
            question=question,
        )
        answer = await model.prose(asked, LONGEST_PASSAGE, already_told=[question])
        return with_the_rule(answer, topic)

    def deed_done(self, turn: Turn) -> str:
        attempt, succeeded = turn.view.attempt, turn.ask.data.get("beat") == "success"
        return attempt.proposal.text if succeeded and attempt and attempt.proposal else ""

    def premise(self, view: View) -> Mapping[str, object]:
        return {"scene": self._brief.scene(view)}

    def stage(self, view: View) -> str:
        return outline.stage(view)

    def job(self, view: View, draft: Event) -> str:
        return outline.job(view, draft)

    def outline_of(self, view: View, draft: Event) -> str | None:
        """The house Keeper's own line knows nothing of a Problem that a model has told."""
        return {"success": "It works.", "failure": "It does not work."}.get(draft.data.get("beat", ""))

    def invention(self, view: View, draft: Event) -> Part | None:
        return outline.invention(draft)

    def card_in_play(self, view: View) -> str | None:
        return view.problem.card if view.problem else None

    def deed(self, events: Sequence[ToldEvent]) -> Deed | None:
        return outline.deed(events)

    def labels(self, view: View) -> Mapping[str, str]:
        return {fact.text: f"fact {fact_number(fact)}" for fact in reversed(view.facts)}

    async def _fitting_outcome(self, turn: Turn, deed: str, caller: ModelCaller) -> Decision | None:
        """With no encoder, or none that is sure, the outcome is one that is true of any deed."""
        card = self._house.bot.scripted_problem(turn.view)
        if not (card and card.by_approach) or self.language:
            return None
        with suppress(ModelError):
            found = await caller.embedded({"task": "approach", "text": deed}) or {}
            return self._house.telling(turn, found.get("approach"))
        return None

    def _as_keeper(self, retelling: Retelling) -> Turn:
        """The card may be the trouble, so a Problem is told again from one of the two that were discarded."""
        then, now = retelling.then, retelling.now
        used = {*now.beaten, now.problem.card if now.problem else None}
        others = tuple(card for card in then.view.drawn if card.id not in used)
        return replace(then, seat=KEEPER, view=replace(then.view, drawn=others or then.view.drawn))

    def _with_welcome_cards(self, turn: Turn) -> Turn:
        """Hides the cards that touch a line or veil, unless that would leave none."""
        if not self.boundaries:
            return turn
        view, cards, touched = turn.view, self.context.cards, self.boundaries.touched_by
        drawn = tuple(c for c in view.drawn if not touched(f"{c.title} {cards.problems[c.id].scene}"))
        hand = tuple(
            c for c in view.hand if not touched(" ".join([c.title, *vars(cards.solutions[c.id].ideas).values()]))
        )
        return replace(turn, view=replace(view, drawn=drawn or view.drawn, hand=hand or view.hand))

    async def _set_problem(self, turn: Turn, model: Asker) -> Decision:
        view = turn.view
        cards = [self.context.cards.problems[card.id] for card in view.drawn]
        question = questions.SetProblem(
            scene=self._brief.scene(view),
            recall=self._brief.recall(view, model),
            scenery=tuple(self.context.cards.places[view.route[-1].id].scenery.values())[:2],
            cards=tuple(Offered(card.text, card.obstacle) for card in cards),
            led=model.caller.small and not self._brief.language,
        )

        def use(answer: ProblemAnswer) -> Decision:
            card = by_number(cards, answer.card, "card")
            told = [*(fact.text for fact in view.facts), *self.boundaries.struck]
            scene = whole_sentences(answer.scene, LONGEST_PASSAGE - LONGEST_STAKES - 1, told)
            text = f"{scene} {whole_sentences(answer.stakes, LONGEST_STAKES, [*told, scene])}".strip()
            if not scene or len(words(text)) < SHORTEST_PROBLEM:
                raise Unusable("scene and stakes must be new, complete sentences.")
            return Decision("set", {"card": card.id, "text": text})

        return await model.typed(question, use)

    async def _answer_dispute(self, turn: Turn, model: Asker) -> Decision:
        view, reason = turn.view, turn.ask.data["reason"]
        recall = self._brief.recall(view, model, reason, most=24)
        question = questions.AnswerDispute(
            scene=self._brief.scene(view), recall=recall, problem=problem_now(view), reason=reason
        )

        def use(answer: DisputeAnswer) -> Decision:
            if not (text := whole_sentences(answer.say, LONGEST_PASSAGE if answer.right else LONGEST_REASON)):
                raise Unusable("say must be complete sentences.")
            return Decision("amend" if answer.right else "uphold", {"text": text})

        return await model.typed(question, use)

    async def _choose(self, turn: Turn, model: Asker) -> Decision | None:
        view, proposals = turn.view, self._house.candidates(turn)
        if len(proposals) == 1:
            return None
        last_chosen = [view.player(proposal.seat).last_chosen for proposal in proposals]
        longest = min(last_chosen) if min(last_chosen) < max(last_chosen) else None
        question = questions.ChooseSolution(
            scene=self._brief.scene(view),
            recall=self._brief.recall(view, model, " ".join(proposal.text for proposal in proposals)),
            problem=problem_now(view),
            candidates=tuple(
                Candidate(self._house.judge.story_of(proposal.text), turn_chosen == longest)
                for proposal, turn_chosen in zip(proposals, last_chosen, strict=True)
            ),
        )

        def use(answer: ChoiceAnswer) -> Decision:
            return self._house.choice(turn, by_number(proposals, answer.choice, "choice"))

        return await model.typed(question, use)

    async def _play_companion(self, turn: Turn, model: Asker) -> Decision | None:
        """The bot picks the move and the card, and the model finds the words."""
        view, plan = turn.view, self._house.decide(turn)
        if "text" not in plan.args:
            return None
        character = view.player(turn.seat).character
        own = view.proposal_of(turn.seat) if plan.kind == "reword" else None
        face = own.parts[0].face if own else self.context.cards.solutions[plan.args["card"]].text
        question = questions.PlayCompanion(
            scene=self._brief.scene(view),
            # Just the ally and the keepsake for a small model, which would repeat any deed that it was shown.
            recall=self._brief.recall(view, model)[: 2 if model.caller.small else None],
            character=character.title,
            character_text=character.text,
            problem=problem_now(view) if view.problem else self.context.cards.curses[view.curse.id].finale,
            card=character.title if plan.args.get("as_character") else face,
            challenge=view.challenge.title if view.challenge else None,
            adding_to=view.proposal_of(plan.args["to"]).text if plan.kind == "add" else None,
            objection=own.ruling.reason if own and own.ruling else None,
        )
        told = [fact.text for fact in view.facts] + [proposal.text for proposal in view.proposals]
        text = await model.prose(question, LONGEST_SOLUTION, already_told=told, aloud=False)
        return Decision(plan.kind, plan.args | {"text": text})
