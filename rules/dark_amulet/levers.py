"""The Keeper's levers, which are ours: each adds to the next test."""

from collections.abc import Sequence

from rules.dark_amulet import hands
from rules.dark_amulet.context import Context
from rules.dark_amulet.state import Play, State
from rules.kernel.levers import Levers

FAVOUR = 2
BARGAIN = 6


class AmuletLevers(Levers[Context, State]):
    def stretch(self, context: Context, state: State) -> str:
        return str(len(state.route))

    def players(self, context: Context, state: State) -> Sequence[str]:
        tested = context.modules.not_so_simple and state.problem and not state.proposals
        return context.solvers(state.turn) if tested else ()

    def favour(self, play: Play, seat: str) -> None:
        play.state.players[seat].favour += FAVOUR

    def bargain(self, play: Play, seat: str) -> None:
        play.state.players[seat].favour += BARGAIN
        hands.take_marker(play)
        play.state.under_finale += 1
