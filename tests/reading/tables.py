"""Saved tables that are typed at by the road that a terminal takes."""

import asyncio

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.models.available import AvailableModels
from gm.models.budget import Limits
from gm.play.local import LocalTable, save_new
from gm.records.replay import verify
from gm.story import markdown

NAMES = ("Ada", "Ben", "Cleo")
DEED = "I tied our bootlaces into a rope, and we climbed down the other side."


class Typing:
    def __init__(self, store, game, ask, players=1, model=None, judges=None, seed="s1", until=None, **options):
        """The house plays until the first person is asked that."""
        table = new_table(game, [Player(name) for name in NAMES[:players]], options, seed=seed)
        save_new(store, table)
        self.store, self.judges, self.local = store, judges, LocalTable(store, table, AvailableModels())
        while not (self.table.asks()[0].key == ask and self.table.put_to("p1") and (not until or until(self.view))):
            self.house()
        self.local = LocalTable(store, self.table, AvailableModels.of(model, Limits(first_backoff=0), judges))

    @property
    def table(self):
        return self.local.table

    @property
    def view(self):
        return self.table.view("p1")

    @property
    def record(self):
        return self.store.record(self.table.id)

    def house(self):
        def play(opened):
            ask = opened.table.asks()[0]
            opened.take(decide_alone(opened.table, ask, ask.seats[0]).work_out(opened.table, ask, ask.seats[0]))

        asyncio.run(self.local.change(play))

    def type(self, line, seat="p1"):
        """Returns the intent, once the Keeper has done all that it then owes."""

        async def hear():
            intent = await self.local.commit(await self.local.interpret(seat, line))
            await self.local.run()
            return intent

        self.since = self.table.position.seq
        return asyncio.run(hear())

    def told(self, line, seat="p1"):
        """All that its player then reads."""
        reply = markdown.shown(self.type(line, seat).reply, str)
        return " ".join([reply, *(event.text for event in self.events() if event.visible_to(seat))])

    def events(self, *types):
        return [event for event in self.record.events[self.since :] if not types or event.type in types]

    def played(self):
        return [move for move in self.record.moves if move.by == "person"]

    def verified(self):
        return asyncio.run(verify(self.record, rerun_keeper=True))
