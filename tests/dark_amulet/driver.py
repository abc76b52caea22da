"""Steers a game of The Dark Amulet."""

from dataclasses import replace

from tests.driver import GameDriver


class Driver(GameDriver):
    game = "dark-amulet"

    def play(self, text="I did a deed.", seat=None, kind="play", **args):
        seat = seat or self.ask.seats[0]
        return self.do(kind, seat, card=self.state.players[seat].hand[0], text=text, **args)

    def problem(self, text):
        self.until("set_problem")
        return self.do("set", card=self.state.drawn[0], text=text)

    def load_die(self, face):
        return self.load_dice("test", 20, face)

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
