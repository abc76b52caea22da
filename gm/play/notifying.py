"""Queues a notice for whoever a table has begun to wait for, in the transaction that made it so."""

import time

from sqlalchemy import Connection

from gm.store import notices
from gm.store.notices import Notice, Subscription
from gm.table.table import Table

# The second notice comes when this share of a deadline is left.
_LEFT_AT_A_WARNING = 0.25


def waits(table: Table, deadline: float | None) -> dict[str, str]:
    """Something that names the wait, for each person who holds the table up. A new deadline makes it a new one."""
    asks = table.asks()[:1]
    return {seat: f"{ask.id} {deadline}" for ask in asks for seat in ask.seats if table.arrangement.chair(seat).present}


def queue(
    db: Connection, table: Table, seat: str, wait: str, deadline: float | None, to: Subscription, *, just_moved: bool
) -> None:
    """A person who has just moved is looking at the table already. A program may not be."""
    now = time.time()
    if to.channel == "webhook" or not just_moved:
        notices.add(db, to, Notice("turn", table.id, seat, wait, now, deadline), now)
    if deadline and (seconds := table.arrangement.deadline_seconds):
        due_at = deadline - seconds * _LEFT_AT_A_WARNING
        notices.add(db, to, Notice("deadline", table.id, seat, wait, due_at, deadline), due_at)
