"""How good a position is for one side. A Stamina spent costs about half a point, and a win's worth of tokens 100."""

from rules.dark_rituals import combat, movement
from rules.dark_rituals.bot.forecast import expected_wounds
from rules.dark_rituals.field import NOBODY, WILD, Field, Figure
from rules.dark_rituals.state import State

WIN = 300.0
_READY, _EXHAUSTED = 1.25, 0.8
# The last few Stamina are dearer, as they pay for Defence.
_LAST_STAMINA = 0.6
_SOUL = 0.7
# For each of a figure's dice, and each point of a Minion's health.
_BODY = 1.4
# What being nearly there is worth, as a share of the defeat or the delivery itself.
_WOUNDS, _ERRAND = 0.65, 0.9
# For each Area between a fighter and the enemy.
_MARCH, _WITCH_MARCH = 1.0, 0.7
_DANGER = 0.1
_FAR = 8
# A Treasure that is this many Actions from home counts for nothing yet.
_HOPELESS_ERRAND = 12

Distances = tuple[tuple[int, ...], ...]


class Appraiser:
    def __init__(self, field: Field) -> None:
        self.field = field
        # What it is worth to each side to come one step nearer to winning.
        self.step = [
            100 / (force.tokens or sum(each.burns for each in field.sides[1 - side]))
            for side, force in enumerate(field.encounter.forces)
        ]
        # The figures whose defeat is such a step.
        self.prized = [each.burns or each.card.kind == "serf" for each in field.figures]
        self.worth = [self._worth(each) for each in field.figures]
        self.per_wound = [self._per_wound(each) for each in field.figures]
        self.present = [[each for each in figures if not each.mount] for figures in field.sides]

    def appraise(self, state: State, side: int) -> float:
        if state.outcome:
            return WIN if state.outcome.winner == side else -WIN
        at, down, other = state.at, state.down, 1 - side
        distance = self.field.ground(state.blockades).distance
        mine, theirs, wild = ([f for f in group if at[f.index] >= 0 and not down[f.index]] for group in self._by(side))
        value = self._holdings(state, side, mine, distance) - self._holdings(state, other, theirs, distance)
        for demon in wild:
            # It does the Heroes more harm than the Legion.
            menace = 4 + demon.card.health - state.wounds[demon.index]
            value += menace / 2 if self.field.legion[side] else -menace
        return value - self._marching(state, mine, theirs, distance) - self._danger(state, mine, theirs, distance)

    def _by(self, side: int) -> tuple[list[Figure], ...]:
        return self.present[side], self.present[1 - side], self.present[WILD]

    def _worth(self, figure: Figure) -> float:
        """Of having it on its feet."""
        card = figure.card
        fighting = _BODY * (max(card.melee, card.ranged) + card.defence / 2)
        return fighting + (12 if figure.burns else 2 * card.health if card.kind == "hero" else _BODY * card.health)

    def _per_wound(self, figure: Figure) -> float:
        prize = self.step[1 - figure.side] if self.prized[figure.index] and figure.side != WILD else 0
        return _WOUNDS * (prize + self.worth[figure.index]) / figure.card.health

    def _holdings(self, state: State, side: int, standing: list[Figure], distance: Distances) -> float:
        own, wounds, alchemy = state.sides[side], state.wounds, state.alchemy
        value = _READY * own.ready + _EXHAUSTED * own.exhausted + _LAST_STAMINA * min(own.ready, 6)
        value += self.step[side] * own.tokens + _SOUL * (own.aura + own.souls) + 0.3 * len(own.hand)
        value += 0.9 * min(len(own.ingredients), 6)
        for each in standing:
            index = each.index
            value += self.worth[index] - self.per_wound[index] * wounds[index] + 2 * alchemy[index]
        if state.rider != NOBODY and self.field.figures[state.rider].side == side:
            value += 5
        if True in state.down:
            value -= self._fallen(state, side, standing, distance)
        return value + self._errands(state, side, standing, distance) if state.lying else value

    def _fallen(self, state: State, side: int, standing: list[Figure], distance: Distances) -> float:
        at, loss = state.at, 0.0
        savers = [f for f in standing if f.card.kind == "witch"] or [f for f in standing if f.card.kind == "minion"]
        for each in self.present[side]:
            if each.burns and state.down[each.index]:
                loss += 1.5 * min([_FAR, *(distance[at[each.index]][at[saver.index]] for saver in savers)])
                # Against Heroes, that she stays down is the whole prize. In a feud, this keeps a side from burning
                # its own wounded Witch to deny the enemy a token.
                loss += self.step[1 - side] * (_WOUNDS if self.field.feud else 1)
        return loss

    def _errands(self, state: State, side: int, standing: list[Figure], distance: Distances) -> float:
        at, fewest = state.at, dict[str, int]()
        for piece, lying, carrier in zip(self.field.pieces, state.lying, state.carriers, strict=True):
            if piece.side != side or lying < 0:
                continue
            to_goal = distance[movement.goal(state, piece)]
            if carrier != NOBODY:
                left = to_goal[at[carrier]]
            else:
                fetches = (distance[lying][at[f.index]] for f in standing if f.card.kind == "minion")
                left = min(fetches, default=_HOPELESS_ERRAND) + 1 + to_goal[lying]
            fewest[piece.treasure.id] = min(left, fewest.get(piece.treasure.id, _HOPELESS_ERRAND))
        return sum(_ERRAND * self.step[side] * (1 - left / _HOPELESS_ERRAND) for left in fewest.values())

    def _marching(self, state: State, mine: list[Figure], theirs: list[Figure], distance: Distances) -> float:
        """How far the fighters still are from those worth fighting."""
        at, prized = state.at, self.prized
        goals = {at[f.index] for f in theirs if prized[f.index]} or {at[f.index] for f in theirs}
        total = 0.0
        for each in mine if goals else ():
            if each.card.speed:
                from_here = distance[at[each.index]]
                apart = min(_FAR, *[from_here[goal] for goal in goals])
                total += (_WITCH_MARCH if prized[each.index] else _MARCH) * (max(apart, each.card.range) - 2.5)
        # It grows bolder as the night goes on.
        return total * (1 + 0.1 * state.round)

    def _danger(self, state: State, mine: list[Figure], theirs: list[Figure], distance: Distances) -> float:
        """What the enemy could soon do to those who matter. It weighs more near death, and less near dawn."""
        at, acted, extra, total = state.at, state.acted, combat.extra_hits(state), 0.0
        for each in mine:
            index = each.index
            if not (self.prized[index] or index in state.carriers or each.card.kind == "hero"):
                continue
            from_here, harm = distance[at[index]], 0.0
            for enemy in theirs:
                card = enemy.card
                short = from_here[at[enemy.index]] - card.range
                if short <= card.speed and card.speed:
                    blows = (2 if short <= 0 else 1) * (0.6 if acted[enemy.index] else 1)
                    harm += blows * expected_wounds(card.melee, each.card.defence, extra)
            if harm:
                share = min(1.5, harm / (each.card.health - state.wounds[index]))
                total += self.per_wound[index] * each.card.health * _DANGER * share * (1 + share)
        return total * (1 - state.round / (self.field.encounter.rounds + 1))
