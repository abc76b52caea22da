"""Plays a whole game against a fake, in memory."""

import asyncio
from collections.abc import Mapping
from contextlib import closing

from gm.base.codec import dumped
from gm.catalog.founding import Player, new_table
from gm.models.available import AvailableModels
from gm.models.budget import Limits
from gm.models.interface import Model
from gm.play.local import LocalTable, save_new
from gm.store.store import Store
from rules.kernel.shapes import Json


def play_game(
    game: str,
    model: Model | None = None,
    *,
    players: int = 1,
    seed: str = "test",
    options: Mapping[str, object] | None = None,
) -> Json:
    """The model keeps and plays every seat; with none, the house Keeper does. Returns the record."""
    table = new_table(game, [Player(played_by="keeper")] * players, options, seed=seed)
    with closing(Store("sqlite://")) as store:
        save_new(store, table)
        asyncio.run(LocalTable(store, table, AvailableModels.of(model, Limits(first_backoff=0))).run())
        record: Json = dumped(store.record(table.id))
        return record
