"""Plays one real turn with a model, at a table of its own, to show whether that model can keep."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.models.available import AvailableModels
from gm.models.calls import Call
from gm.models.gateway import Gateway
from gm.models.interface import Model, Usage
from gm.play.interpret import Intent
from gm.play.local import LocalTable, save_new
from gm.store.store import Store

# A solo game of The Dark Amulet, with a capable model and with a small one. Each is one recorded game.
_A_GAME = Usage(331_000, 14_000, cached=292_000, stored=39_000)
_A_SMALL_MODELS_GAME = Usage(20_000, 3000)
# A Solution may be objected to, and then asked about, before it is rolled for.
_MOST_MOVES = 4


@dataclass(frozen=True)
class Rehearsal:
    seconds: float
    calls: Sequence[Call]
    # What it told, if it got that far.
    passage: str = ""
    # Why the house Keeper had to step in, and the provider's own words on that.
    failure: str | None = None
    detail: str = ""


async def rehearse(gateway: Gateway) -> Rehearsal:
    """The house Keeper sets a Problem and answers it. The model rules on that, and tells what comes of it."""
    await gateway.model.ready()
    table = new_table("dark-amulet", [Player("You")], seed="rehearsal")
    with closing(Store("sqlite://")) as store:
        save_new(store, table)
        await (by_the_house := LocalTable(store, table, AvailableModels())).run()
        game, started = LocalTable(store, by_the_house.table, AvailableModels(gateway)), time.monotonic()
        since, passage, failure = game.table.position.seq, "", None
        for _move in range(_MOST_MOVES):
            ask = game.table.asks()[0]
            await game.commit(Intent("p1", "move", decide_alone(game.table, ask, "p1").played(ask, "p1")))
            await game.run()
            events = await game.events_after(since)
            failure = next((event.data["reason"] for event in events if event.type == "fallback"), None)
            passage = next((e.text for e in events if e.type == "narration" and e.data["by"] == "model"), "")
            if passage or failure:
                break
        calls = store.record(table.id).calls
    detail = gateway.last_error.detail if failure and gateway.last_error else ""
    return Rehearsal(time.monotonic() - started, calls, passage, failure or (None if passage else "unusable"), detail)


def cost_of_a_game(model: Model) -> float:
    return model.price(_A_SMALL_MODELS_GAME if model.small else _A_GAME)
