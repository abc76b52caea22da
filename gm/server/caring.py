"""Lines, veils and strikes at a served table. Nothing that others can see tells who asked for any of them."""

from gm.base.errors import Conflict
from gm.base.language import _
from gm.kit.readings import Strike
from gm.play.commit import commit
from gm.play.interpret import Intent
from gm.play.open_table import OpenTable
from gm.server import feed, schemas
from gm.server.context import RequestContext
from gm.store import history
from gm.story.care import Care
from gm.table.asides import Started
from gm.table.care import agreeing
from gm.table.care.explaining import explained
from gm.table.table import Table


def add_care(context: RequestContext, table_id: str, more: Care) -> schemas.Agreed:
    opened, access = context.table(table_id, "take_part")
    add(opened, more, just_arrived=bool(access.seat) and opened.table.status == "lobby")
    return schemas.Agreed(
        **dict(feed.saved_changes(context, opened, access)), understood=understood(opened.table, more)
    )


def add(opened: OpenTable, more: Care, *, just_arrived: bool = False) -> None:
    """Said aloud as someone arrives, it would plainly be theirs. So it holds unlisted, or waits for the start."""
    now = opened.table.arrangement.care
    if just_arrived and opened.table.status == "lobby":
        opened.hosting.unannounced = opened.hosting.unannounced.joined(more)
    else:
        agree(opened, now.with_unlisted(more) if just_arrived else now.joined(more))


def agree(opened: OpenTable, care: Care) -> None:
    opened.note(*agreeing.agreeing(opened.table, care))


def start(opened: OpenTable) -> None:
    """What guests asked for in the lobby is listed only if there were several of them, and then in no telling order."""
    table, waiting = opened.table, opened.hosting.unannounced
    players = [table.arrangement.chair(table.seat_of(player)) for player in table.founding.players]
    guests = sum(chair.present for chair in players if chair.seat in table.founding.open_seats)
    pooled, now = Care(tuple(sorted(waiting.lines)), tuple(sorted(waiting.veils))), table.arrangement.care
    opened.hosting.unannounced = Care()
    agree(opened, now.joined(pooled) if guests > 1 else now.with_unlisted(pooled))
    opened.note(*agreeing.catching_up(table))
    opened.note(Started())


def strike_passage(context: RequestContext, table_id: str, seq: int | None, more: Care) -> schemas.Agreed:
    """It does not count as coming back from a stand-in, which would tell who struck."""
    opened, access = context.table(table_id, "take_part")
    if seq is None:
        commit(opened, Intent(access.viewer, "talk", Strike()))
    elif found := history.seen_by(context.db, table_id, access.viewer, seq - 1, 1):
        opened.note(*agreeing.striking(opened.table, found[0].event))
    else:
        raise Conflict("not_strikeable", _("Only a passage of the story can be struck, and each only once."))
    add(opened, more)
    return schemas.Agreed(
        **dict(feed.saved_changes(context, opened, access)), understood=understood(opened.table, more)
    )


def understood(table: Table | None, care: Care) -> list[schemas.Understood]:
    return [schemas.Understood(**each._asdict()) for each in explained(care, table)]
