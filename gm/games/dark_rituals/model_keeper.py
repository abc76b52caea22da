"""A model picks among the search's best plans, speaks as the Keeper's Witch, and tells the great moments."""

from gm.games.dark_rituals import names
from gm.games.dark_rituals.house import House
from gm.games.dark_rituals.menus import as_seen
from gm.games.dark_rituals.order_words import OrderWords
from gm.kit import Asker, by_number, nobody_dies, not_won_yet, on_a_thread, spoken_by
from prompts.dark_rituals.questions import AnswerQuestion, ChoosePlan, Narrate, PlanAnswer, Setting, Taunt
from rules.dark_rituals.bot.player import Bot
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.context import Context
from rules.dark_rituals.ordering import THEN
from rules.dark_rituals.view import View
from rules.kernel.decision import Decision

# Leaves room for the house Keeper to finish a passage that the model breaks off.
LONGEST_TELLING = 300
PLANS_OFFERED = 3
# Only plans this near the best are offered, so no answer can be a blunder. A Wound on a Witch is about 7.
NEAR_ENOUGH = 1.5
# These victims are gone for good, which the checks on a model's prose would not let it say.
_HOUSE_BEATS = ("slain", "banished")


class ModelKeeper:
    def __init__(self, context: Context, bot: Bot, house: House, language: str | None) -> None:
        self.context = context
        self.bot = bot
        self.house = house
        self.language = language

    async def pick_plan(self, turn: Turn, model: Asker) -> Decision | None:
        """Only at the start of an activation. A small model is slow, so it is asked once a round."""
        view = turn.view
        assert view.scene
        begun = any(each.acted and each.side == view.you for each in view.scene.figures)
        if view.active or (model.caller.small and begun):
            return None
        plans = (await on_a_thread(lambda: self.bot.varied_plans(turn), lengthy=True))[:PLANS_OFFERED]
        # Models favour the top of a list.
        plans = turn.chance.shuffled([each for each in plans if plans[0].gain - each.gain <= NEAR_ENOUGH], "plans")
        if len(plans) < 2:
            return None
        told, field = OrderWords(self.context, as_seen(turn)), self.context.fields[view.encounter]
        leader = field.sides[view.turn][0].card
        voice = self.context.pack.story.voices.get(leader.id)
        question = ChoosePlan(
            setting=self.setting(view),
            leader=leader.name,
            manner=voice.manner if voice else leader.text,
            goal=names.goal(field, view.turn),
            score=self._score(view),
            plans=tuple(told.whole(*plan.orders) for plan in plans),
        )

        def use(answer: PlanAnswer) -> Decision:
            orders = by_number(plans, answer.plan, "plan").orders
            return Decision("order", {"order": THEN.join(order.written(field) for order in orders)})

        return await model.typed(question, use)

    async def passage(self, turn: Turn, model: Asker) -> str | None:
        view, data = turn.view, turn.ask.data
        if turn.ask.key == "taunt":
            return await self._taunt(turn, model)
        # The pack's own prose is better than a small model's, and comes at once.
        if data["beat"] in _HOUSE_BEATS or (model.caller.small and not self.language):
            return None
        sample = self.house.passage(turn)
        question = Narrate(setting=self.setting(view), beat=data["beat"], who=data["who"], by=data["by"], sample=sample)
        checks = [nobody_dies, *([] if view.outcome else [not_won_yet])]
        return await model.prose(question, LONGEST_TELLING, checks=checks, already_told=view.told)

    async def answer(self, view: View, question: str, model: Asker) -> str:
        asked = AnswerQuestion(setting=self.setting(view), score=self._score(view), question=question)
        checks = [] if view.outcome else [not_won_yet]
        return await model.prose(asked, LONGEST_TELLING, checks=checks, already_told=[question])

    async def _taunt(self, turn: Turn, model: Asker) -> str:
        view = turn.view
        speaker = view.figure(view.speaker or "")
        assert speaker.side is not None
        field, voice = self.context.fields[view.encounter], self.context.pack.story.voices[speaker.card.id]
        question = Taunt(
            setting=self.setting(view),
            speaker=speaker.name,
            manner=voice.manner,
            enemy=field.names[1 - speaker.side],
            score=self._score(view),
            mood=turn.ask.data["mood"],
            sample=self.house.passage(turn),
        )
        told = [question.sample, *view.told]
        text = await model.prose(question, LONGEST_TELLING, already_told=told, aloud=False)
        return spoken_by(speaker.name, text)

    def setting(self, view: View) -> Setting:
        field = self.context.field_of(view.encounter)
        return Setting(field.map.name, field.recast(field.encounter.opening)) if field else Setting("night", "")

    def _score(self, view: View) -> str:
        assert view.scene
        parts = [f"It is round {view.round}."]
        parts += [f"{s.name} has {s.tokens} of the {s.tokens_needed} tokens needed." for s in view.sides if s.legion]
        return " ".join(parts + [f"{each.name} is down." for each in view.scene.figures if each.down])
