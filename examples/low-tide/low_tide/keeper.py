"""How software plays a seat, and tells the ending."""

from dataclasses import dataclass

from gm.kit import Asker, GameKeeper, ProseQuestion, _, fresh, no_dice, welcome
from low_tide.rules import FLOOD
from low_tide.state import Context, View
from rules.kernel import Decision, Situation


@dataclass(frozen=True, kw_only=True)
class TellTheEnding(ProseQuestion):
    template = "low_tide/ending"
    caught: int


class LowTideKeeper(GameKeeper[Context, View]):
    def house(self, turn: Situation[View]) -> Decision:
        if turn.offers("tell"):
            lines = welcome(self.context.house.caught if turn.view.digging else self.context.house.dry, self.boundaries)
            return Decision("tell", {"text": fresh(lines or [_("The day is over.")], turn.chance)})
        # A poor sack is worth a risk, and a rich one is not.
        margin = min(sum(find.worth for find in turn.view.sack), 6)
        return Decision("dig" if turn.offers("dig") and turn.view.tide + margin < FLOOD else "run")

    async def consult(self, turn: Situation[View], model: Asker) -> Decision | None:
        if not turn.offers("tell"):
            return None
        question = TellTheEnding(caught=len(turn.view.digging))
        return Decision("tell", {"text": await model.prose(question, 400, checks=[no_dice])})
