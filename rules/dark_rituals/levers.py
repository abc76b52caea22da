"""The Keeper's levers, which are ours: Stamina, for nothing or at the price of some for the enemy."""

from collections.abc import Sequence

from rules.dark_rituals import stores
from rules.dark_rituals.context import RIVAL, Context
from rules.dark_rituals.state import Play, State
from rules.kernel.levers import Levers

FAVOUR = 1
BARGAIN, PRICE = 3, 3


class RitualsLevers(Levers[Context, State]):
    def stretch(self, context: Context, state: State) -> str:
        return "battle"

    def players(self, context: Context, state: State) -> Sequence[str]:
        """Between two players the Keeper takes no side."""
        if state.outcome or state.flow.stack[-1].step != "order" or state.side_of(RIVAL) is None:
            return ()
        return [side.seat for side in state.sides if side.seat != RIVAL and side.exhausted]

    def favour(self, play: Play, seat: str) -> None:
        stores.recover(next(side for side in play.state.sides if side.seat == seat), FAVOUR)

    def bargain(self, play: Play, seat: str) -> None:
        for side in play.state.sides:
            stores.recover(side, BARGAIN if side.seat == seat else PRICE)
