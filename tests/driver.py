"""Steers a game to the moment that a test is about."""

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.table.history import PlayedMove
from rules.kernel.asks import Refusal

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]


class GameDriver:
    game = ""

    def __init__(self, players=1, seed="seed", **options):
        seats = [Player(name) for name in NAMES[:players]] if isinstance(players, int) else players
        self.table = new_table(self.game, seats, options, seed=seed)
        self.events = list(self.table.opening)

    @property
    def state(self):
        return self.table.position.state

    @property
    def ask(self):
        return self.table.asks()[0]

    def situation(self, seat=None):
        return self.table.situation(self.ask, seat or self.ask.seats[0])

    def kinds(self, seat=None):
        return [option.kind for option in self.situation(seat).options]

    def last(self, event_type):
        return self.all(event_type)[-1]

    def all(self, event_type):
        return [event.data for event in self.events if event.type == event_type]

    def attempt(self, kind, seat=None, **args):
        """Returns the refusal, if there is one."""
        change = self.table.work_out(PlayedMove(seat or self.ask.seats[0], self.ask.id, kind, args))
        if isinstance(change, Refusal):
            return change
        self.table.position = change.position
        self.events += change.events
        return None

    def do(self, kind, seat=None, **args):
        assert self.attempt(kind, seat, **args) is None
        return self

    def house(self):
        decision = decide_alone(self.table, self.ask, self.ask.seats[0]).decision
        self.do(decision.kind, **decision.args)
        return decision

    def until(self, key):
        """The house plays every seat until that ask is open, or with None, to the end."""
        while not self.table.over and self.ask.key != key:
            self.house()
        assert self.table.over == (key is None)
        return self

    def load_dice(self, purpose, sides, *faces):
        """Winds a counter on until its next dice show these faces."""
        while self.state.chance.copy().roll(len(faces), sides, purpose) != list(faces):
            self.state.chance.roll(1, sides, purpose)
        return self
