"""The Keeper's levers, which are ours: Health, for nothing or for gold."""

from collections.abc import Sequence

from rules.kernel.levers import Levers
from rules.project_amulet.context import Context
from rules.project_amulet.state import Play, State

FAVOUR = 2
BARGAIN, PRICE = 4, 100


class ProjectAmuletLevers(Levers[Context, State]):
    def stretch(self, context: Context, state: State) -> str:
        return str(state.level.depth)

    def players(self, context: Context, state: State) -> Sequence[str]:
        return [hero.seat for hero in state.standing()] if state.flow.stack[-1].step == "orders" else ()

    def favour(self, play: Play, seat: str) -> None:
        play.state.heroes[seat].health += FAVOUR

    def can_pay(self, context: Context, state: State, seat: str) -> bool:
        return state.heroes[seat].status == "standing" and state.heroes[seat].gold >= PRICE

    def bargain(self, play: Play, seat: str) -> None:
        play.state.heroes[seat].gold -= PRICE
        play.state.heroes[seat].health += BARGAIN
