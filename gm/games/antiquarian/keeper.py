"""Which of software's decisions go to a model, and which the house Keeper makes."""

from collections.abc import Mapping, Sequence
from typing import Any

from gm.games.antiquarian import embedded_ruling, outline
from gm.games.antiquarian.books import books, leader_of
from gm.games.antiquarian.brief import Brief
from gm.games.antiquarian.house import House
from gm.games.antiquarian.model_factions import ModelFactions
from gm.games.antiquarian.model_narrator import ModelNarrator, keeps_the_prize
from gm.games.antiquarian.model_ruling import ModelRuling
from gm.kit import (
    Asker,
    Books,
    Boundaries,
    Deed,
    GameKeeper,
    ModelCaller,
    Part,
    Person,
    Retelling,
    ToldEvent,
    with_the_rule,
)
from prompts.antiquarian.questions import AnswerQuestion
from rules.antiquarian.context import KEEPER, LONGEST_PASSAGE, SIDES, Context
from rules.antiquarian.view import View
from rules.kernel.asks import Event
from rules.kernel.decision import Decision, Situation

# The type of the passage that each ask's own words become.
_TOLD_AS = {"narrate": "narration", "frame": "scene", "speak": "speech", "lead": "leading_question"}


class AntiquarianKeeper(GameKeeper[Context, View]):
    def __init__(self, context: Context, language: str, boundaries: Boundaries) -> None:
        super().__init__(context, language, boundaries)
        self._house = House(context, boundaries)
        self._brief = Brief(context, self._house.ruling.stemmer, self.language)
        self._ruling = ModelRuling(self._house, self._brief)
        self._narrator = ModelNarrator(self._house, self._brief)
        self._factions = ModelFactions(context, self._house, self._brief.language)

    def house(self, turn: Situation[Any]) -> Decision:
        return self._house.decide(turn)

    async def consult(self, turn: Situation[Any], model: Asker) -> Decision | None:
        if turn.seat in SIDES:
            return await self._factions.decide(turn, model)
        if turn.seat != KEEPER or not turn.ask.required:
            return None
        if turn.ask.key == "rule":
            return await self._ruling.rule(turn, model)
        if model.outlines and turn.ask.key != "lead" and turn.ask.data.get("beat") != "wonder":
            return None
        if turn.ask.key == "narrate":
            return await self._narrator.narrate(turn, model)
        # The pack's Prizes, questions and scenes are better than a small model's, and come at once.
        if model.caller.small:
            return None
        narrator = self._narrator
        inventions = {
            "prize": narrator.prize,
            "lead": narrator.lead,
            "frame": narrator.frame,
            "complication": narrator.complication,
        }
        return await inventions[turn.ask.key](turn, model)

    async def consult_embedded(self, turn: Situation[Any], caller: ModelCaller) -> Decision | None:
        judged = turn.seat == KEEPER and turn.ask.key == "rule"
        return await embedded_ruling.rule(self._house, turn, caller) if judged else None

    def house_retelling(self, retelling: Retelling) -> str:
        return self._house.retelling(retelling)

    async def consult_retelling(self, retelling: Retelling, model: Asker) -> str | None:
        own_words = _TOLD_AS.get(retelling.then.ask.key) == retelling.type
        if own_words and retelling.type == "scene":
            # Only while it lasts, and only the card that was chosen.
            facing, cards = retelling.now.facing, retelling.then.choices("frame", "card")
            same = facing and facing.scene.card in cards and not model.caller.small
            decision = await self._narrator.frame(retelling.then, model, facing.scene.card) if same else None
        else:
            decision = await self.consult(retelling.then, model) if own_words else None
        return str(decision.args["text"]) if decision else None

    def books(self, view: View) -> Books:
        return books(self.context, view, self._house.ruling.stemmer)

    async def consult_on(self, view: View, question: str, model: Asker) -> str | None:
        topic = self.books(view).rule_on(question)
        if not view.prize or (topic and model.caller.small and not self._brief.language):
            return None
        asked = AnswerQuestion(
            setting=self._brief.setting(view),
            recall=() if topic else self._brief.recall(view, model, question),
            scene=view.facing.scene.text if view.facing else None,
            rule=topic.text if topic else None,
            question=question,
        )
        answer = await model.prose(asked, LONGEST_PASSAGE, checks=keeps_the_prize(view), already_told=[question])
        return with_the_rule(answer, topic)

    def spoken_to(self, turn: Situation[Any]) -> tuple[Person, str] | None:
        if (turn.ask.key, turn.ask.data.get("beat")) != ("speak", "reply"):
            return None
        return leader_of(self.context, turn.view.itself, turn.view.slots), turn.view.heard[-1].text

    def deed_done(self, turn: Situation[Any]) -> str:
        attempt = turn.view.attempt.attempt if turn.ask.key == "narrate" and turn.view.attempt else None
        return attempt.text if attempt and attempt.band not in (None, "failure") else ""

    def premise(self, view: View) -> Mapping[str, object]:
        return {"setting": self._brief.setting(view)}

    def state(self, view: View, shown: Sequence[str]) -> Sequence[str]:
        return [*shown, *outline.state(self.context, view)]

    def stage(self, view: View) -> str:
        return outline.stage(view)

    def invention(self, view: View, draft: Event) -> Part | None:
        return outline.invention(self.context, view, draft)

    def card_in_play(self, view: View) -> str | None:
        return view.facing.scene.card if view.facing else None

    def job(self, view: View, draft: Event) -> str:
        return outline.job(self.context, view, draft)

    def deed(self, events: Sequence[ToldEvent]) -> Deed | None:
        return outline.deed(events)
