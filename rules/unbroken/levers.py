"""The Keeper's levers, which are ours: a little effort, for nothing or for food."""

from collections.abc import Sequence

from rules.kernel.levers import Levers
from rules.kernel.seating import KEEPER
from rules.unbroken import effects
from rules.unbroken.context import Context, Play
from rules.unbroken.state import State

FAVOUR = 1
BARGAIN, PRICE = 3, 2


class UnbrokenLevers(Levers[Context, State]):
    def stretch(self, context: Context, state: State) -> str:
        """Effort is life, so there is one ration for the whole game."""
        return "escape"

    def players(self, context: Context, state: State) -> Sequence[str]:
        playing = state.run.character and not state.run.ending and state.run.phase in ("travel", "combat")
        return [seat for seat in state.flow.stack[-1].waiting if playing and seat != KEEPER]

    def favour(self, play: Play, seat: str) -> None:
        effects.gain(play.state.run, {"small": FAVOUR})

    def can_pay(self, context: Context, state: State, seat: str) -> bool:
        return state.run.stock["food"] >= PRICE

    def bargain(self, play: Play, seat: str) -> None:
        effects.pay(play.state.run, {"food": PRICE})
        effects.gain(play.state.run, {"small": BARGAIN})
