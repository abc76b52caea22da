"""Plays a side at one strength."""

from rules.dark_rituals.bot.forecast import sandbox
from rules.dark_rituals.bot.reflexes import Turn, react
from rules.dark_rituals.bot.search import STRENGTHS, Plan, Search
from rules.dark_rituals.table import Table
from rules.kernel.decision import Decision


class Bot:
    def __init__(self, table: Table, strength: str) -> None:
        self.table = table
        self.strength = STRENGTHS[strength]
        self._searches: dict[str, Search] = {}

    def decide(self, turn: Turn) -> Decision:
        """It gives one Action at a time, so that the second can answer the dice of the first."""
        if turn.ask.key != "order":
            return react(self.table, turn)
        plans = self.plans(turn)[: self.strength.slack]
        if not plans:
            return Decision("done" if turn.offers("done") else "pass")
        first = turn.chance.pick(plans, "plan").orders[0]
        return Decision("order", {"order": first.written(self.table.fields[turn.view.encounter])})

    def plans(self, turn: Turn) -> list[Plan]:
        encounter = turn.view.encounter
        if encounter not in self._searches:
            self._searches[encounter] = Search(self.table, encounter)
        copies = [sandbox(turn.imagine()) for _copy in range(self.strength.copies)]
        return self._searches[encounter].plans(copies, self.strength)
