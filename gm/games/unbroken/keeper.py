"""Which moments a model tells. It is never asked for a move: the monster's comes from the die."""

from collections.abc import Mapping, Sequence

from gm.games.unbroken import outline
from gm.games.unbroken.books import books, monster_of
from gm.games.unbroken.house import House
from gm.games.unbroken.model_narrator import ModelNarrator
from gm.kit import Asker, Books, Boundaries, GameKeeper, Person, Retelling, _
from prompts.unbroken.questions import Setting
from rules.kernel.asks import Event
from rules.kernel.decision import Decision
from rules.unbroken.bot import Turn
from rules.unbroken.context import KEEPER, Context
from rules.unbroken.view import View

# For the rest, the pack's lines are better than a small model's, and come at once.
_FOR_A_SMALL_MODEL = ("reply", "slain", "death", "escape")


class UnbrokenKeeper(GameKeeper[Context, View]):
    def __init__(self, context: Context, language: str, boundaries: Boundaries) -> None:
        super().__init__(context, language, boundaries)
        self._house = House(context, boundaries)
        self._narrator = ModelNarrator(self._house)

    def house(self, turn: Turn) -> Decision:
        return self._house.decide(turn)

    async def consult(self, turn: Turn, model: Asker) -> Decision | None:
        # One move waits for one passage at most, however much follows from it.
        if turn.seat != KEEPER or turn.view.story.narrated or model.outlines:
            return None
        if model.caller.small and not self.language and turn.ask.data["beat"] not in _FOR_A_SMALL_MODEL:
            return None
        return Decision("tell", {"text": await self._narrator.tell(turn, model)})

    def house_retelling(self, retelling: Retelling) -> str:
        if _was_asked_for(retelling):
            return self._house.tell(retelling.then)
        if retelling.type == "monster":
            return _("The story does not dwell on the look of it.")
        return _("The story passes over that, and goes on.")

    async def consult_retelling(self, retelling: Retelling, model: Asker) -> str | None:
        return await self._narrator.tell(retelling.then, model) if _was_asked_for(retelling) else None

    def books(self, view: View) -> Books:
        return books(self.context, view)

    async def consult_on(self, view: View, question: str, model: Asker) -> str | None:
        """In a game of numbers a garbled rule is fatal, so only what the books do not answer goes to a model."""
        if not view.character or self.books(view).look_up(question):
            return None
        return await self._narrator.answer(view, question, model)

    def spoken_to(self, turn: Turn) -> tuple[Person, str] | None:
        replying = turn.seat == KEEPER and turn.ask.data.get("beat") == "reply"
        return (monster_of(self.context, turn.view), turn.view.story.said) if replying else None

    def premise(self, view: View) -> Mapping[str, object]:
        return {"setting": Setting(self.context.pack.house.premise, "", "")}

    def state(self, view: View, shown: Sequence[str]) -> Sequence[str]:
        """What each ability and attack costs makes no difference to the story."""
        held = [view.weapon.name, *(each.name for each in view.skills), *(each.name for each in view.conditions)]
        held += [each.name for each in view.character.abilities] if view.character else []
        return [*(row for row in shown if row.partition(":")[0] not in held), f"They have: {', '.join(held)}."]

    def stage(self, view: View) -> str:
        return outline.stage(view)

    def job(self, view: View, draft: Event) -> str:
        if draft.data.get("beat") == "reply":
            return "The outline's line only shows its voice. Have it really answer what was said, without giving in."
        return (
            "It has only been seen: the fight has not begun."
            if draft.type == "monster" and view.run.phase == "travel"
            else ""
        )


def _was_asked_for(retelling: Retelling) -> bool:
    return retelling.type in ("narration", "speech")
