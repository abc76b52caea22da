"""Finds the best plans for one activation. Its work is bounded by counts, never by a clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.dark_rituals import movement, spells
from rules.dark_rituals.bot.appraisal import Appraiser
from rules.dark_rituals.bot.forecast import FORTUNES, after
from rules.dark_rituals.choices import legal_orders, orders_of, ready_figures
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY
from rules.dark_rituals.order import Order
from rules.dark_rituals.state import State

# Less than this is not worth the trouble.
_LEAST_GAIN = 0.05
# The enemy's reply and the answer to it. A longer line is mostly guesswork, and played no better.
_DEPTH = 2
# What is expected later counts for less than what can be had now.
_TRUST = 0.7


@dataclass(frozen=True)
class Strength:
    # How many of the FORTUNES each Attack is tried under.
    fortunes: int
    # How many of each character's first Actions are followed up with a second.
    beam: int
    # How many of the best plans are played forward and on how many redealt copies.
    tested: int = 0
    copies: int = 1
    # It plays any of this many best plans.
    slack: int = 1


STRENGTHS = {
    "novice": Strength(fortunes=1, beam=0, slack=3),
    "adept": Strength(fortunes=len(FORTUNES), beam=3, tested=3),
    "master": Strength(fortunes=len(FORTUNES), beam=6, tested=9, copies=2),
}
_REPLY = Strength(fortunes=len(FORTUNES), beam=2)


class Plan(NamedTuple):
    gain: float
    orders: tuple[Order, ...]


class Search:
    def __init__(self, context: Context, encounter: str) -> None:
        self.context = context
        self.field = context.fields[encounter]
        self.appraiser = Appraiser(self.field)
        self._rolling = {
            spell.id
            for spell in context.spells.values()
            if any(effect.do in spells.ATTACKS for effect in spell.effects)
        }

    def plans(self, copies: Sequence[State], strength: Strength) -> list[Plan]:
        """Those that gain anything, the best first. The copies differ only in what the side cannot see."""
        plans = self._own_plans(copies[0], strength)
        if not strength.tested or len(plans) < 2 or copies[0].active != NOBODY:
            return plans
        # With no cards in the enemy's hand, one copy is like another.
        copies = copies if copies[0].sides[1 - copies[0].turn].hand else copies[:1]
        tested = [
            Plan(
                gain + _TRUST * sum(self._sequel(copy, orders) for copy in copies) / len(copies),
                orders,
            )
            for gain, orders in plans[: strength.tested]
        ]
        return sorted(tested, key=_best_first)

    def rolls(self, order: Order) -> bool:
        return order.verb in ("attack", "trample") or order.card in self._rolling

    def _own_plans(self, state: State, strength: Strength) -> list[Plan]:
        now = self.appraiser.appraise(state, state.turn)
        firsts = [self._tried(state, order, now, strength, state.turn) for order in self._distinct(state)]
        firsts.sort(key=lambda tried: _best_first(tried[0]))
        plans, followed = [], dict[int, int]()
        for plan, reached, value in firsts:
            who = plan.orders[0].who
            followed[who] = followed.get(who, 0) + 1
            if followed[who] <= strength.beam and who != NOBODY and not reached.outcome:
                second = self._best_second(reached, value, strength)
                plans.append(Plan(plan.gain + second.gain, plan.orders + second.orders))
            else:
                plans.append(plan)
        return sorted((plan for plan in plans if plan.gain > _LEAST_GAIN), key=_best_first)

    def _distinct(self, state: State) -> list[Order]:
        """Of two Minions that are alike in every way, only one is tried."""
        alike = {
            (f.card.id, state.at[f.index], state.wounds[f.index], f.index in state.carriers): f.index
            for f in reversed(ready_figures(self.field, state))
        }
        tried = {NOBODY, *alike.values()}
        return [order for order in legal_orders(self.context, state) if order.who in tried]

    def _best_second(self, state: State, now: float, strength: Strength) -> Plan:
        enemies = movement.enemies_of(self.field, state, state.turn)
        orders = [o for each in ready_figures(self.field, state) for o in orders_of(self.context, state, each, enemies)]
        return min(
            [Plan(0, ()), *(self._tried(state, order, now, strength, state.turn)[0] for order in orders)],
            key=_best_first,
        )

    def _tried(
        self, state: State, order: Order, now: float, strength: Strength, side: int
    ) -> tuple[Plan, State, float]:
        """Its mean gain, with the state that an ordinary roll leads to and that state's value."""
        reached = [
            after(self.context, state, order, fortune)
            for fortune in FORTUNES[: strength.fortunes if self.rolls(order) else 1]
        ]
        values = [self.appraiser.appraise(each, side) for each in reached]
        return Plan(sum(values) / len(values) - now, (order,)), reached[0], values[0]

    def _sequel(self, state: State, orders: tuple[Order, ...]) -> float:
        """What the side can expect of the next activations, if each is the best in sight.

        The line follows ordinary rolls, and each Attack along it counts for its mean.
        """
        side, expected = state.turn, 0.0
        for order in orders:
            # A second Action was chosen on another copy, where the first may have drawn other Botanicals.
            if order in legal_orders(self.context, state):
                state = after(self.context, state, order)
        for _activation in range(_DEPTH):
            state.active, state.actions, state.turn = NOBODY, 0, 1 - state.turn
            best = [] if state.outcome or state.sides[state.turn].passed else self._own_plans(state, _REPLY)
            for order in best[0].orders if best else ():
                plan, state, _value = self._tried(state, order, self.appraiser.appraise(state, side), _REPLY, side)
                expected += plan.gain
        return expected


def _best_first(plan: Plan) -> float:
    # Rounded, so that the last bits of a sum never choose between equal plans.
    return -round(plan.gain, 6)
