"""The Keeper's favour, which is ours. The game has bargains of its own."""

from collections.abc import Sequence

from rules.antiquarian import keys, pace
from rules.antiquarian.context import Context
from rules.antiquarian.state import Play, State
from rules.kernel.levers import Levers


class AntiquarianLevers(Levers[Context, State]):
    bargains = False

    def stretch(self, context: Context, state: State) -> str:
        """A place that is visited twice is no new one."""
        return state.route[-1] if state.route else ""

    def players(self, context: Context, state: State) -> Sequence[str]:
        return state.party() if state.flow.stack[-1].step == "act" and state.edge < pace.MOST_EDGE else ()

    def favour(self, play: Play, seat: str) -> None:
        keys.shift_edge(play, 1)
