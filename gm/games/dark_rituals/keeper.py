"""Which of software's decisions go to a model, and which the search or the pack's prose makes."""

from collections.abc import Mapping

from gm.games.dark_rituals import outline
from gm.games.dark_rituals.books import books
from gm.games.dark_rituals.house import House
from gm.games.dark_rituals.model_keeper import ModelKeeper
from gm.kit import Asker, Books, Boundaries, GameKeeper
from rules.dark_rituals.bot.player import Bot
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.context import Context
from rules.dark_rituals.view import View
from rules.kernel.decision import Decision


class RitualsKeeper(GameKeeper[Context, View]):
    def __init__(self, context: Context, language: str, boundaries: Boundaries) -> None:
        super().__init__(context, language, boundaries)
        self._bot = Bot(context, context.strength)
        self._house = House(context, boundaries)
        self._model = ModelKeeper(context, self._bot, self._house, self.language)

    def house(self, turn: Turn) -> Decision:
        return Decision("tell", {"text": self._house.passage(turn)}) if turn.offers("tell") else self._bot.decide(turn)

    async def consult(self, turn: Turn, model: Asker) -> Decision | None:
        if turn.ask.key == "order":
            return await self._model.pick_plan(turn, model)
        text = await self._model.passage(turn, model) if turn.offers("tell") and not model.outlines else None
        return Decision("tell", {"text": text}) if text else None

    def books(self, view: View) -> Books:
        return books(self.context, view)

    async def consult_on(self, view: View, question: str, model: Asker) -> str | None:
        """A model may garble a rule or a number, so it gets only the questions that those do not answer."""
        if not view.sides or self.books(view).look_up(question):
            return None
        return await self._model.answer(view, question, model)

    def premise(self, view: View) -> Mapping[str, object]:
        return {"setting": self._model.setting(view)}

    def stage(self, view: View) -> str:
        return outline.stage(view)
