"""Positions of every game, for tests that should hold wherever play has got to."""

import asyncio
from functools import cache
from typing import NamedTuple

from gm.base.language import speaking
from gm.catalog.founding import Player, new_table
from gm.catalog.games import all_kits
from gm.keeper.keeper import decide, decide_alone
from gm.models.budget import Limits
from gm.models.caller import DecisionCaller
from gm.models.gateway import Gateway
from gm.table.history import PlayedMove
from gm.table.table import Table
from gm.testing import InventingModel
from rules.kernel.asks import Ask
from rules.kernel.chance import Chance

GAMES = [kit.rules.id for kit in all_kits()]
# Between them, a game's tables meet nearly every kind of ask.
_TABLES = {
    "dark-amulet": [(1, {"challenges": True}), (3, {"not_so_simple": True, "permanent_keeper": False})],
    "antiquarian": [(1, {"start": "wilderness"}), (3, {"start": "city"})],
    "project-amulet": [(1, {}), (2, {})],
    "dark-rituals": [(1, {"strength": "novice"}), (2, {"strength": "novice", "bampf": True, "champions": True})],
    "unbroken": [(1, {}), (1, {})],
}
_MOST_MOVES = 150
_MOST_ALIKE = 2


class Turn(NamedTuple):
    table: Table
    ask: Ask
    seat: str

    @property
    def situation(self):
        return self.table.situation(self.ask, self.seat)

    def __repr__(self):
        founding = self.table.founding
        return f"<{founding.game} '{founding.seed}' after {self.table.position.step} moves: {self.ask.key}>"


@cache
def turns(game, language="en"):
    """The first and last of each kind of ask. The house plays, and now and then a player sends an example."""
    kept = {}
    for number, (players, options) in enumerate(_TABLES[game]):
        people = [Player(name) for name in ("Ada", "Ben", "Cleo")[:players]]
        table = new_table(game, people, options, seed=f"positions {number}", language=language)
        chance, deed = Chance.from_seed("positions"), None
        while not table.over and table.position.step < _MOST_MOVES:
            for ask in table.asks():
                turn = Turn(table.at(table.position), ask, ask.seats[0])
                kinds = (option.kind for option in turn.situation.options)
                alike = kept.setdefault((ask.key, ask.data.get("beat"), ask.key == "narrate" and deed, *kinds), [])
                alike[_MOST_ALIKE - 1 :] = [turn]
            with speaking(language):
                change = _a_move(table, chance)
            # A deed in a player's own words is narrated differently from one that was picked from a list.
            deed = change.move.kind if table.asks()[0].key == "act" else deed
            table.position = change.position
    return [turn for alike in kept.values() for turn in alike]


@cache
def consulting(game, language="en"):
    """The turns at which a model is asked something, each with its requests."""

    async def requests_at(turn):
        model = InventingModel()
        await decide(*turn, errand(model))
        return model.requests

    with speaking(language):
        return [(turn, asked) for turn in turns(game, language) if (asked := asyncio.run(requests_at(turn)))]


def errand(model):
    return DecisionCaller(Gateway(model, Limits(first_backoff=0)))


def _a_move(table, chance):
    ask = table.asks()[0]
    seat = ask.seats[0]
    if chance.below(3, "stray") or table.seat(seat).played_by != "person":
        return decide_alone(table, ask, seat).work_out(table, ask, seat)
    situation = table.situation(ask, seat)
    option = chance.pick(situation.options, "option")
    return table.work_out(PlayedMove(seat, ask.id, option.kind, table.guide.example(situation, option)))
