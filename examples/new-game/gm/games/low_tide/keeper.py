"""How software plays a seat, and tells the ending."""

from gm.base.language import _
from gm.games.low_tide.wording import how_to_play
from gm.kit.asking import Asker
from gm.kit.house import fresh, welcome
from gm.kit.parts import GameKeeper
from gm.story.narration_checks import no_dice
from prompts.low_tide.questions import TellTheEnding
from rules.kernel.decision import Decision, Situation
from rules.low_tide.game import FLOOD
from rules.low_tide.state import Table, View


class LowTideKeeper(GameKeeper[Table, View]):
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

    def house_answer(self, view: View, question: str) -> str:
        return how_to_play()
