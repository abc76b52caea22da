"""Fills a SQLite file with served tables: a few real games, stopped at different points, and copies of them."""

import random
from contextlib import closing
from typing import NamedTuple

from sqlalchemy import Connection

from gm.catalog.founding import ID_LETTERS, Player
from gm.keeper.keeper import decide_alone
from gm.server import opening
from gm.server.context import LOCAL_OWNER, Caller, RequestContext
from gm.store import rows, tokens
from gm.store.store import Store

GAMES = 10
MOVES_APART = 3


class Stocked(NamedTuple):
    table: str
    token: str


def stock(database: str, tables: int) -> list[Stocked]:
    """In any two databases, the tables at the same place in the list hold the same game."""
    chance = random.Random(0)
    with closing(Store(database)) as store, store.transaction(writes=True) as db:
        games = [_play(db, number) for number in range(min(GAMES, tables))]
        ids = games + ["".join(chance.choices(ID_LETTERS, k=8)) for _copy in range(tables - len(games))]
        for number, table_id in enumerate(ids):
            if number >= GAMES:
                _copy(db, games[number % GAMES], table_id)
            tokens.grant(db, f"tk_{table_id}", tokens.Grant("seat", table_id, seat="p1"))
    return [Stocked(table_id, f"tk_{table_id}") for table_id in ids]


def _play(db: Connection, number: int) -> str:
    context = RequestContext(db, Caller(None, LOCAL_OWNER), True, "")
    opened = opening.found(context, opening.Plan("dark-amulet", [Player("Ada")], seed=f"stored {number}"))
    table = opened.table
    while table.next_for_software() or table.position.step < number * MOVES_APART:
        ask = table.asks()[0]
        opened.take(decide_alone(table, ask, ask.seats[0]).work_out(table, ask, ask.seats[0]))
    opened.save()
    return table.id


def _copy(db: Connection, original: str, copy: str) -> None:
    renamed = {"id": ":copy", "table_id": ":copy", "family": ":copy", "founding": "replace(founding, :original, :copy)"}
    for part in (rows.tables, rows.moves, rows.events, rows.checkpoints):
        names, key = part.columns.keys(), "id" if part is rows.tables else "table_id"
        values = ", ".join(renamed.get(name, name) for name in names)
        sql = f"INSERT INTO {part.name} ({', '.join(names)}) SELECT {values} FROM {part.name} WHERE {key} = :original"
        db.exec_driver_sql(sql, {"original": original, "copy": copy})
