"""Plays a side at one strength."""

from rules.dark_rituals.bot.forecast import sandbox
from rules.dark_rituals.bot.reflexes import Turn, react
from rules.dark_rituals.bot.search import STRENGTHS, Plan, Search
from rules.dark_rituals.context import Context
from rules.kernel.decision import Decision


class Bot:
    def __init__(self, context: Context, strength: str) -> None:
        self.context = context
        self.strength = STRENGTHS[strength]
        self._searches: dict[str, Search] = {}

    def decide(self, turn: Turn) -> Decision:
        """It gives one Action at a time, so that the second can answer the dice of the first."""
        if turn.ask.key != "order":
            return react(self.context, turn)
        plans = self.plans(turn)[: self.strength.slack]
        if not plans:
            return Decision("done" if turn.offers("done") else "pass")
        first = turn.chance.pick(plans, "plan").orders[0]
        return Decision("order", {"order": first.written(self.context.fields[turn.view.encounter])})

    def varied_plans(self, turn: Turn) -> list[Plan]:
        """The best for each character and kind of Action. What follows a roll or a draw is left open."""
        best: dict[tuple[int, frozenset[str]], Plan] = {}
        for gain, orders in self.plans(turn):
            by_chance = self._search(turn).rolls(orders[0]) or orders[0].verb == "gather"
            certain = orders[:1] if by_chance else orders
            best.setdefault((orders[0].who, frozenset(order.verb for order in certain)), Plan(gain, certain))
        return list(best.values())

    def plans(self, turn: Turn) -> list[Plan]:
        copies = [sandbox(turn.imagine()) for _copy in range(self.strength.copies)]
        return self._search(turn).plans(copies, self.strength)

    def _search(self, turn: Turn) -> Search:
        encounter = turn.view.encounter
        if encounter not in self._searches:
            self._searches[encounter] = Search(self.context, encounter)
        return self._searches[encounter]
