"""Snapshots of a table along its way, so that retelling a passage need not replay the game from its deal."""

from sqlalchemy import Connection, insert, select

from gm.base.codec import codec
from gm.store.rows import checkpoints
from gm.table.position import Position
from gm.table.table import Table

MOVES_APART = 32


def keep(db: Connection, table: Table, since: Position) -> None:
    now = table.position
    # A gap that stands in for a struck passage could not be told from story later.
    if now.step // MOVES_APART > since.step // MOVES_APART and not now.arrangement.untold:
        snapshot = codec(table.kit.state_type).dump_json(now.state).decode()
        db.execute(insert(checkpoints), {"table_id": table.id, "step": now.step, "seq": now.seq, "snapshot": snapshot})


def before(db: Connection, table: Table, step: int) -> tuple[object, int, int]:
    """The latest state from before a move, and how many moves and events had led there. The deal's state is None."""
    earlier = select(checkpoints).where(checkpoints.c.table_id == table.id, checkpoints.c.step < step)
    found = db.execute(earlier.order_by(checkpoints.c.step.desc()).limit(1)).first()
    return (codec(table.kit.state_type).validate_json(found.snapshot), found.step, found.seq) if found else (None, 0, 0)
