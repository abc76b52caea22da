"""Sets up the moment that a test is about."""

from gm.catalog.founding import Player
from gm.reading.reader import read
from rules.dark_rituals.choices import legal_orders
from rules.dark_rituals.field import NOBODY
from rules.dark_rituals.numbers import ATTACK_DIE, DEFENCE_DIE
from rules.dark_rituals.state import Standing
from rules.kernel.asks import Move
from rules.kernel.steps import Frame
from tests.driver import GameDriver

FIRST_FORCE = {"stolen-treasures": "skriga", "red-vs-white": "skriga", "harrowmere": "heroes"}


class Driver(GameDriver):
    game = "dark-rituals"

    @property
    def field(self):
        return self.table.game.context.fields[self.state.encounter]

    @property
    def sides(self):
        return self.state.sides

    def index(self, who):
        return next(each.index for each in self.field.figures if each.id == who)

    def where(self, who):
        at = self.state.at[self.index(who)]
        return self.field.areas[at] if at >= 0 else None

    def wounds(self, who):
        return self.state.wounds[self.index(who)]

    def is_down(self, who):
        return self.state.down[self.index(who)]

    def place(self, **areas):
        for who, area in areas.items():
            self.state.at[self.index(who)] = self.field.areas.index(area)
        return self

    def hurt(self, **left):
        """Leaves each with that much health."""
        for who, health in left.items():
            self.state.wounds[self.index(who)] = self.field.figures[self.index(who)].card.health - health
        return self

    def knock_down(self, *figures):
        for who in figures:
            self.state.down[self.index(who)] = True
        return self

    def having(self, side, **stores):
        for name, value in stores.items():
            setattr(self.sides[side], name, value)
        return self

    def turn_of(self, side):
        """A fresh turn for that side, with everyone ready."""
        state = self.state
        state.turn, state.active, state.actions, state.acted = side, NOBODY, 0, [False] * len(state.acted)
        state.flow.stack = [Frame("turn"), state.flow.opened(Frame("order"), [self.sides[side].seat])]
        return self

    def dice(self, attack=(), defence=()):
        for purpose, die, wanted in (("attack", ATTACK_DIE, attack), ("defence", DEFENCE_DIE, defence)):
            while tuple(die[face - 1] for face in self.state.chance.copy().roll(len(wanted), 6, purpose)) != wanted:
                self.state.chance.roll(1, 6, purpose)
        return self

    def orders(self, start=""):
        written = [order.written(self.field) for order in legal_orders(self.table.game.context, self.state)]
        return [order for order in written if order.startswith(start)]

    def order(self, order):
        return self.then("order", order=order)

    def then(self, kind, **args):
        """A move, and whatever the Keeper has to say about it."""
        return self.do(kind, **args).past_the_keeper()

    def past_the_keeper(self):
        while not self.table.over and self.ask.seats == ("keeper",):
            self.house()
        return self

    def next_round(self):
        started = self.state.round
        while not self.table.over and self.state.round == started:
            self.then(next(kind for kind in ("pass", "done", "keep", "endure", "decline") if kind in self.kinds()))
        return self

    def result(self):
        return self.table.game.result(self.state)

    def reading(self, line):
        return read(self.table, self.situation(), line)

    def type(self, line):
        move = self.reading(line)
        assert isinstance(move, Move), move
        return self.then(move.kind, **move.args)


def battle(encounter="stolen-treasures", turn=0, *, defend="never", players=2, **options):
    """Ada has the first Force. Hands are empty and nobody defends, unless a test says otherwise."""
    game = Driver([Player("Ada"), Player("Ben")][:players], encounter=encounter, side=FIRST_FORCE[encounter], **options)
    for side in (0, 1):
        game.past_the_keeper().having(side, hand=(), standing=Standing(defend))
    return game.turn_of(turn)


def hunt(turn=0, **options):
    return battle("harrowmere", turn, **options)
