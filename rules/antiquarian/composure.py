"""Spending composure."""

from dataclasses import replace

from rules.antiquarian.context import COMPANION
from rules.antiquarian.state import Play, State
from rules.kernel.shapes import Json


def who(play: Play, seat: str) -> Json:
    """How an event names a player's character, or the companion."""
    if seat == COMPANION and play.state.companion:
        return {"seat": seat, "name": play.context.cards.companions[play.state.companion.card].name}
    return {"seat": seat}


def able(state: State, personality: str, besides: str) -> list[str]:
    """Those who could use this Personality's ability for someone else."""
    heroes = {seat: state.heroes[seat] for seat in state.party() if seat != besides}
    return [seat for seat, hero in heroes.items() if hero.personality == personality and hero.composure]


def spend(play: Play, seat: str, cost: int, why: str, **more: object) -> None:
    state = play.state
    if seat == COMPANION:
        assert state.companion
        left = max(0, state.companion.composure - cost)
        state.companion = replace(state.companion, composure=left)
    else:
        left = state.heroes[seat].composure - cost
        assert left >= 0
        state.change_hero(seat, composure=left)
    play.tell("composure", **who(play, seat), why=why, cost=cost, left=left, **more)
    if not left and seat != COMPANION:
        play.tell("rattled", seat=seat, role=state.heroes[seat].role)


def use(play: Play, seat: str, ability: str, other: str | None = None) -> None:
    """Every ability that has a cost costs one."""
    spend(play, seat, 1, ability, **({"other": who(play, other)} if other else {}))
