"""Steers a game of The Dark Amulet to the moment that a test is about."""

from dataclasses import replace

from gm.founding import Player, new_table
from gm.history import PlayedMove
from gm.keeper.keeper import decide_alone
from rules.kernel.asks import Refusal

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]


class Driver:
    def __init__(self, players=1, seed="seed", **options):
        seats = [Player(name) for name in NAMES[:players]] if isinstance(players, int) else players
        self.table = new_table("dark-amulet", seats, options, seed=seed)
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

    def play(self, text="I did a deed.", seat=None, kind="play", **args):
        seat = seat or self.ask.seats[0]
        return self.do(kind, seat, card=self.state.players[seat].hand[0], text=text, **args)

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

    def problem(self, text):
        self.until("set_problem")
        return self.do("set", card=self.state.drawn[0], text=text)

    def load_die(self, face):
        """Winds the test counter on until the next d20 shows this face."""
        while self.state.chance.copy().roll(1, 20, "test") != [face]:
            self.state.chance.roll(1, 20, "test")
        return self

    def stack_deck(self, number):
        """Leaves only cards of this number to be drawn."""
        deck, cards = self.state.solutions, self.table.game.context.cards.solutions
        deck.face_up += [card for card in deck.stock if cards[card].number != number]
        deck.stock = [card for card in deck.stock if cards[card].number == number]
        assert deck.stock

    def go_to(self, location):
        """Swaps the first Location for a known one."""
        place = self.table.game.context.cards.places[location]
        texts = {"place": place.arrival, "ally": place.ally.text, "detail": place.detail.text}
        self.state.route = (location,)
        self.state.facts = tuple(
            replace(f, text=texts[f.kind], place=location) if f.kind in texts else f for f in self.state.facts
        )
        return self
