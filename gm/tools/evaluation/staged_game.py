"""A solo game of The Dark Amulet in memory, in which deeds succeed and the Keeper under test tells of them."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.keeper.narrating import narrate
from gm.keeper.summarising import chapter_ends_at, summarise
from gm.models.interface import ModelCaller, ModelError
from gm.table.asides import NarratorSet, Summarised
from gm.table.history import PlayedMove
from gm.table.outline import TELLING
from gm.table.position import Change
from gm.table.table import Table
from gm.tools.evaluation.run import Run
from rules.dark_amulet.context import GAME
from rules.dark_amulet.resolving import SUCCESS

# A Problem that any deed could answer.
_ANYTHING = "Something stands in the way."


class _Summary(NamedTuple):
    made: Summarised | None
    fallback: str | None = None


class StagedGame:
    def __init__(self, run: Run, seed: str) -> None:
        self._run, self._seed = run, seed
        self._table = new_table(GAME, [Player("You")], seed=seed)
        self._events = list(self._table.opening)
        self._house_plays_on()

    @property
    def table(self) -> Table:
        return self._table.having_shown(self._events)

    async def succeed_with(self, deed: str) -> None:
        table = self._table
        self._take(table.aside(NarratorSet(self._run.capable)))
        table.position.state.players["p1"].favour = SUCCESS - 1
        self._play("play", card=table.view("p1").hand[0].id, text=deed)
        self._play("accept")
        ask = table.asks()[0]
        told = await self._run.decide(("tell", self._seed, deed), self.table)
        self._take(told.outcome.work_out(table, ask, ask.seats[0]))
        self._house_plays_on()
        if table.arrangement.held:
            self._take(
                table.aside((await self._run.made(("narrate", self._seed, deed), partial(narrate, self.table))).outcome)
            )
            self._take(table.aside(NarratorSet(False)))

    async def pass_a_turn(self) -> None:
        """The house Keeper tells it, and a capable model summarises whenever it would in play."""
        self._play("pass")
        self._house_plays_on()
        if self._run.capable:
            about = ("summarise", self._seed, self._table.position.seq)
            if summary := (await self._run.made(about, self._summary)).outcome.made:
                self._take(self._table.aside(summary))

    def proposing(self, deed: str) -> Table:
        """A copy, at the ruling."""
        table = self.table
        change = table.work_out(
            PlayedMove("p1", table.asks()[0].id, "play", {"card": table.view("p1").hand[0].id, "text": deed})
        )
        assert isinstance(change, Change), change
        return table.at(change.position)

    async def _summary(self, caller: ModelCaller | None) -> _Summary:
        assert caller
        try:
            until = await chapter_ends_at(self.table, caller)
            return _Summary(await summarise(self.table, until, caller) if until else None)
        except ModelError as error:
            return _Summary(None, error.reason)

    def _house_plays_on(self) -> None:
        while (ask := self._table.asks()[0]).key != "propose" and ask is not TELLING:
            decided = decide_alone(self._table, ask, ask.seats[0])
            if ask.key == "set_problem":
                decided = replace(
                    decided, decision=replace(decided.decision, args=decided.decision.args | {"text": _ANYTHING})
                )
            self._take(decided.work_out(self._table, ask, ask.seats[0]))

    def _play(self, kind: str, **args: object) -> None:
        ask = self._table.asks()[0]
        change = self._table.work_out(PlayedMove(ask.seats[0], ask.id, kind, args))
        assert isinstance(change, Change), change
        self._take(change)

    def _take(self, change: Change) -> None:
        self._table.position = change.position
        self._events += change.events
