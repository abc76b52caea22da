"""Ways round a fight. Each is a contest, and the Keeper rules on its odds and on what it can win."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Number, One, Text, keyed
from rules.kernel.steps import AskStep, Frame
from rules.project_amulet import contests, harm
from rules.project_amulet.context import KEEPER, Context
from rules.project_amulet.level import Hunter, Swarm
from rules.project_amulet.odds import wariness
from rules.project_amulet.orders import mark_for
from rules.project_amulet.pack import WRAITH, Ruse
from rules.project_amulet.state import Gain, Hero, Play, Ruling, State
from rules.project_amulet.telling import for_the_keeper, note

WORST, BEST = -4, 6
TRUCE = 6
LONGEST_RULING = 240


def ruse_of(hero: Hero) -> Ruse:
    return cast("Ruse", hero.queue[0])


def gains(context: Context, foe: Hunter) -> list[Gain]:
    """Only common monsters that are losing can be driven off."""
    may_run = foe.card not in context.bosses and foe.card != WRAITH and 2 * foe.health <= foe.full
    return [gain for gain in get_args(Gain) if gain != "rout" or may_run]


def by_the_card(context: Context, foe: Hunter, ruse: Ruse) -> Ruling | None:
    """The house Keeper's ruling. None is a refusal."""
    card = context.monsters[foe.card]
    gain: Gain = "unseen" if ruse == "hide" else gains(context, foe)[-1] if ruse == "scare" else "truce"
    return None if ruse in card.deaf_to else Ruling(BEST if ruse in card.tempted_by else 0, gain)


def ruling_wanted(play: Play, heroes: Sequence[Hero]) -> Frame | None:
    for hero in (each for each in heroes if not each.ruling):
        if foe := mark_for(play.context, play.state.level, play.state.heroes, hero):
            asked = {"seat": hero.seat, "ruse": ruse_of(hero), "foe": foe.card, "text": hero.idea}
            return for_the_keeper(play.state, "ruse", **asked)
    return None


class RuleOnRuse(AskStep[Context, State]):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (KEEPER,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        foe = _mark(context, state, frame)
        contest = Number("bonus", WORST, BEST), One("gain", keyed(gains(context, foe))), _WHY
        return Option("contest", contest), Option("refuse", (_WHY,))

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        hero, foe = play.state.heroes[frame.data["seat"]], _mark(play.context, play.state, frame)
        told = {"hero": hero.card, "ruse": ruse_of(hero), "foe": foe.card, "text": move.args.get("text", "")}
        if move.kind == "contest":
            hero.ruling = Ruling(move.args["bonus"], move.args["gain"])
            play.voice("ruse_allowed", **told, bonus=hero.ruling.bonus, gain=hero.ruling.gain)
        else:
            foe.temper = replace(foe.temper, tried=(*foe.temper.tried, ruse_of(hero)))
            hero.queue = hero.unfinished = ()
            play.voice("ruse_refused", **told)


def attempt(play: Play, hero: Hero, foe: Hunter, ruse: Ruse) -> None:
    context, state, card = play.context, play.state, play.context.monsters[foe.card]
    ruling, hero.ruling, hero.idea = hero.ruling, None, ""
    assert ruling
    foe.temper = replace(foe.temper, tried=(*foe.temper.tried, ruse))
    bonus = ruling.bonus + context.room_card(state.level, hero.room).ruses
    lost_by = contests.contest(play, hero, bonus, "ruse", wariness(context, state.level, foe))
    price = min(card.gold, hero.gold) if ruse == "bribe" and not lost_by else 0
    hero.gold -= price
    note(play, hero, "ruse", ruse=ruse, foe=foe.card, won="" if lost_by else ruling.gain, gold=price)
    state.interrupt("target", hero.room)
    if lost_by:
        harm.maul(play, hero, foe, 1)
    elif ruling.gain == "rout":
        harm.drive_off(play, hero, foe)
    else:
        spared = tuple(dict.fromkeys((*foe.temper.spares, *([hero.seat] if ruling.gain == "unseen" else state.heroes))))
        foe.temper, foe.prey = replace(foe.temper, spares=spared, until=state.round + TRUCE), None
        for each in state.heroes_in(foe.room) if isinstance(foe, Swarm) else ():
            each.swarmed = 0 if each.seat in spared else each.swarmed


_WHY = Text("text", LONGEST_RULING, optional=True)


def _mark(context: Context, state: State, frame: Frame) -> Hunter:
    foe = mark_for(context, state.level, state.heroes, state.heroes[frame.data["seat"]])
    assert foe
    return foe
