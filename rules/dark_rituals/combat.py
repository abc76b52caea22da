"""An Attack, and the Reactions that interrupt it: Luck, Defend and Dislodge."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dark_rituals import harm, riding, stores
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import WILD, Field, Figure
from rules.dark_rituals.numbers import ATTACK_DIE, DEFENCE_DIE, LUCK_INGREDIENTS, POWER_FOR_A_DIE, WITCHING_HOURS
from rules.dark_rituals.state import Asking, Clash, Play, State
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Some, keyed
from rules.kernel.steps import Frame

_DEFEND, _DISLODGE, _LAND = Frame("defend"), Frame("dislodge"), Frame("land")


def attack_dice(field: Field, state: State, attacker: Figure, target: Figure) -> int:
    """Melee in the attacker's own Area, and ranged beyond it. 0 if the target is out of reach."""
    card = attacker.card
    apart = field.ground(state.blockades).distance[state.at[attacker.index]][state.at[target.index]]
    dice = card.melee if not apart else card.ranged if apart <= card.range else 0
    if not dice or attacker.side == WILD:
        return dice
    return dice + (max(state.alchemy[attacker.index], state.sides[attacker.side].aura) >= POWER_FOR_A_DIE)


def extra_hits(state: State) -> int:
    return len([hour for hour in WITCHING_HOURS if hour <= state.round])


def attack(play: Play, attacker: Figure, target: Figure, credit: int, *, dice: int = 0, bonus: int = 0) -> None:
    """`dice` is for a spell, which has its own and is never melee."""
    state, field = play.state, play.context.fields[play.state.encounter]
    melee = not dice and state.at[attacker.index] == state.at[target.index]
    bonus += extra_hits(state)
    faces = _roll(state, dice or attack_dice(field, state, attacker, target), "attack")
    state.clash = Clash(attacker.index, target.index, credit, melee, bonus, faces)
    play.tell("attacked", who=attacker.name, target=target.name, melee=melee, faces=list(faces), bonus=bonus)
    play.then(*_rerolls(attacking_side(field, state.clash)), _DEFEND, _DISLODGE, _LAND)


def land(play: Play, frame: Frame) -> None:
    clash, figures = _clash(play.state), play.context.fields[play.state.encounter].figures
    play.state.clash = None
    if clash.wounds:
        harm.wound(play, figures[clash.target], clash.wounds, figures[clash.attacker], clash.credit)
    else:
        play.tell("unharmed", who=figures[clash.target].name)


def rolled(clash: Clash) -> tuple[int, ...]:
    """The latest roll."""
    return clash.defence or clash.attack


def offer_defence(play: Play, frame: Frame) -> None:
    """Nobody is asked to pay for a Defence that cannot matter."""
    state, clash = play.state, _clash(play.state)
    target = play.context.fields[state.encounter].figures[clash.target]
    card = target.card
    if not (clash.hits and card.defence):
        return
    if target.side == WILD:
        _defend(play, target, 0)
        return
    side = state.sides[target.side]
    hopeless = clash.hits - card.defence * max(DEFENCE_DIE) >= card.health - state.wounds[target.index]
    if hopeless or side.ready < card.defence_cost or side.standing.defend == "never":
        return
    if side.standing.defend == "always":
        _defend(play, target, card.defence_cost)
    else:
        play.then("defence")


class Defence(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (state.sides[context.fields[state.encounter].figures[_clash(state).target].side].seat,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return Option("defend"), Option("endure"), Option("always_defend")

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        field = play.context.fields[play.state.encounter]
        target = field.figures[_clash(play.state).target]
        if move.kind == "always_defend":
            set_standing(play, target.side, "defend", "always")
        if move.kind != "endure":
            _defend(play, target, target.card.defence_cost)


def offer_reroll(play: Play, frame: Frame) -> None:
    """A Relentless attacker's own reroll is free, so it is taken at once unless Luck could be used in its place."""
    state, side = play.state, frame.data["side"]
    own = state.sides[side]
    if len(own.ingredients) >= LUCK_INGREDIENTS and own.standing.luck == "ask" and _could_help(play, side):
        play.then(Frame("luck", frame.data))
    elif blanks := _relentless(play.context, state, side):
        _reroll(play, side, blanks, "relentless")


class Luck(Asking):
    """Each side is asked once for each roll."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (state.sides[frame.data["side"]].seat,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        count = len(rolled(_clash(state)))
        luck = Option("luck", (Some("dice", keyed(str(die + 1) for die in range(count)), 1, count),))
        own = [Option("relentless")] if _relentless(context, state, frame.data["side"]) else []
        return (luck, *own, Option("decline", declines=True), Option("never_luck"))

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        side = frame.data["side"]
        if move.kind == "luck":
            stores.spend_ingredients(play.state, side, LUCK_INGREDIENTS)
            _reroll(play, side, sorted(int(die) - 1 for die in move.args["dice"]), "luck")
            return
        if move.kind == "never_luck":
            set_standing(play, side, "luck", "never")
        if move.kind != "decline" and (blanks := _relentless(play.context, play.state, side)):
            _reroll(play, side, blanks, "relentless")


class Dislodge(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        clash = _clash(state)
        able = clash.target == state.rider and clash.melee and clash.wounds and clash.credit != WILD
        return (state.sides[clash.credit].seat,) if able else ()

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return Option("dislodge"), Option("decline", declines=True)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "dislodge":
            clash, figures = _clash(play.state), play.context.fields[play.state.encounter].figures
            play.cancel("land")
            play.state.clash = None
            play.tell("dislodged", who=figures[clash.attacker].name, target=figures[clash.target].name)
            riding.unseat(play, figures[clash.target])
            harm.wound(play, figures[clash.target], 1, figures[clash.attacker], clash.credit)


def set_standing(play: Play, side: int, question: str, answer: str) -> None:
    own = play.state.sides[side]
    own.standing = replace(own.standing, **{question: answer})  # type: ignore[arg-type]
    title = play.context.fields[play.state.encounter].titles[side]
    play.tell("standing", side=title, answer=f"{question} {answer}")


def attacking_side(field: Field, clash: Clash) -> int:
    """The side that would like the Attack to succeed, whoever makes it."""
    return clash.credit if clash.credit != WILD else 1 - field.figures[clash.target].side


def _clash(state: State) -> Clash:
    assert state.clash
    return state.clash


def _roll(state: State, count: int, purpose: str) -> tuple[int, ...]:
    die = ATTACK_DIE if purpose == "attack" else DEFENCE_DIE
    return tuple([die[face - 1] for face in state.chance.roll(count, len(die), purpose)])


def _rerolls(first: int) -> tuple[Frame, Frame]:
    return Frame("reroll", {"side": first}), Frame("reroll", {"side": 1 - first})


def _defend(play: Play, target: Figure, cost: int) -> None:
    state, clash = play.state, _clash(play.state)
    if cost:
        stores.pay(state.sides[target.side], cost)
    clash.defence = _roll(state, target.card.defence, "defence")
    play.tell("defended", who=target.name, faces=list(clash.defence), cost=cost)
    play.then(*_rerolls(1 - attacking_side(play.context.fields[state.encounter], clash)))


def _could_help(play: Play, side: int) -> bool:
    clash = _clash(play.state)
    faces = rolled(clash)
    if (attacking_side(play.context.fields[play.state.encounter], clash) == side) != bool(clash.defence):
        return min(faces) < max(ATTACK_DIE) and (not clash.defence or clash.wounds > 0)
    return max(faces) > 0


def _relentless(context: Context, state: State, side: int) -> list[int]:
    """The blank dice that the side may roll again for nothing."""
    clash = _clash(state)
    attacker = context.fields[state.encounter].figures[clash.attacker]
    able = not clash.defence and side == clash.credit and "relentless" in attacker.card.traits
    return [die for die, face in enumerate(clash.attack) if not face] if able else []


def _reroll(play: Play, side: int, dice: list[int], how: str) -> None:
    clash = _clash(play.state)
    roll = "defence" if clash.defence else "attack"
    again = dict(zip(dice, _roll(play.state, len(dice), roll), strict=True))
    faces = tuple(again.get(die, face) for die, face in enumerate(rolled(clash)))
    if clash.defence:
        clash.defence = faces
    else:
        clash.attack = faces
    title, bonus = play.context.fields[play.state.encounter].titles[side], 0 if clash.defence else clash.bonus
    play.tell("rerolled", side=title, how=how, roll=roll, count=len(dice), faces=list(faces), bonus=bonus)
