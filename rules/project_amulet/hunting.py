"""Whom each monster goes for. Its tactics narrow the choice, and the Keeper makes it."""

from collections.abc import Sequence

from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Choice, One
from rules.kernel.steps import AskStep, Frame
from rules.project_amulet.context import KEEPER, Context
from rules.project_amulet.grid import distance
from rules.project_amulet.level import Hunter, Monster, Swarm
from rules.project_amulet.sight import decoyed
from rules.project_amulet.state import Hero, Play, State
from rules.project_amulet.telling import for_the_keeper


def candidates(context: Context, state: State, foe: Hunter) -> list[Hero]:
    """Empty for a swarm that goes for everyone, or that a choke point leaves no choice."""
    heroes = [hero for hero in state.heroes_in(foe.room) if hero.seat not in foe.temper.spares]
    tactic = context.monsters[foe.card].tactic
    if not heroes or decoyed(context, state.level, state.heroes, foe):
        return []
    if tactic == "all" or (isinstance(foe, Swarm) and state.holder(foe.room)):
        return []
    if tactic == "weakest":
        least = min(hero.health for hero in heroes)
        return [hero for hero in heroes if hero.health == least]
    if isinstance(foe, Monster) and tactic in ("nearest", "provoker"):
        provoker = [hero for hero in heroes if hero.seat == foe.provoker]
        others = {hero.seat: distance(hero.cell, foe.cell) for hero in heroes if hero.seat != foe.provoker}
        return provoker + [state.heroes[seat] for seat, units in others.items() if units == min(others.values())]
    return heroes


def choice_of_prey(play: Play) -> Frame | None:
    """Settles every choice that is no choice, up to the first that the Keeper must make."""
    state = play.state
    for slot in dict.fromkeys(hero.room for hero in state.standing()):
        for place, foe in enumerate(state.level.hunters(slot)):
            heroes = candidates(play.context, state, foe)
            if not heroes or any(hero.seat == foe.prey for hero in heroes):
                continue
            if len(heroes) > 1:
                return for_the_keeper(state, "hunt", room=slot, place=place, foe=foe.card)
            foe.prey = heroes[0].seat
    return None


class Hunt(AskStep[Context, State]):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (KEEPER,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        heroes = candidates(context, state, _hunter(state, frame))
        choices = tuple(Choice(hero.card, context.heroes[hero.card].name) for hero in heroes)
        return (Option("hunt", (One("prey", choices),)),)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        prey = next(hero for hero in play.state.standing() if hero.card == move.args["prey"])
        _hunter(play.state, frame).prey = prey.seat
        play.voice("hunts", foe=frame.data["foe"], seat=prey.seat, hero=prey.card)


def _hunter(state: State, frame: Frame) -> Hunter:
    place: int = frame.data["place"]
    return state.level.hunters(frame.data["room"])[place]
