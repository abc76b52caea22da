"""What each player has met, so that their next game can deal them something else."""

import time
from dataclasses import replace
from hashlib import sha256

from sqlalchemy import Connection, select

from gm.base.text import folded
from gm.store.database import upsert
from gm.store.rooms import DISCORD_OWNER
from gm.store.rows import seen
from gm.table.history import MOST_SEEN
from gm.table.table import Table

GAMES_REMEMBERED = 12


def note(db: Connection, table: Table, owner: str | None, campaign: str | None) -> None:
    met = {"cards": list(table.position.state.flow.met), "at": time.time()}
    for player in _players(table, owner, campaign):
        replacing = upsert(db, seen).on_conflict_do_update(index_elements=["player", "table_id"], set_=met)
        db.execute(replacing, {"player": player, "table_id": table.id, **met})


def dealt_for_its_players(db: Connection, table: Table, owner: str | None, campaign: str | None = None) -> Table:
    """A new table, dealt again. One whose seed was chosen is the same game for everyone."""
    players = _players(table, owner, campaign)
    query = select(seen.c.cards).where(seen.c.player.in_(players)).order_by(seen.c.at.desc())
    games = [] if table.founding.seed_chosen else db.scalars(query.limit(GAMES_REMEMBERED * len(players))).all()
    latest_first = list(dict.fromkeys(card for cards in games for card in reversed(cards)))[:MOST_SEEN]
    founding = replace(table.founding, seen=tuple(reversed(latest_first)))
    return Table(table.kit, founding, table.pack) if latest_first else table


def _players(table: Table, owner: str | None, campaign: str | None) -> list[str]:
    """A player is a name, among the tables of one owner. Strangers share Discord's, and each channel is a campaign."""
    among = campaign if owner == DISCORD_OWNER else owner
    names = [chair.name for chair in table.arrangement.chairs if chair.claimed]
    return [sha256(f"{among}\n{table.founding.game}\n{folded(name)}".encode()).hexdigest()[:32] for name in names]
