"""Lines, veils and strikes at a served table. Nothing that others can see tells who asked for any of them."""

from gm.base.errors import Conflict
from gm.base.language import _
from gm.play.open_table import SPECTATOR, OpenTable
from gm.server import feed, schemas
from gm.server.context import RequestContext
from gm.store import campaigns, history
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
    table, hosting = opened.table, opened.hosting
    now = table.arrangement.care
    if not (just_arrived and table.status == "lobby"):
        agree(opened, now.with_unlisted(more) if just_arrived else now.joined(more))
        return
    hosting.unannounced = hosting.unannounced.joined(more)
    _keep_for_the_campaign(opened, now.with_unlisted(hosting.unannounced))


def agree(opened: OpenTable, care: Care) -> None:
    if care != opened.table.arrangement.care:
        _keep_for_the_campaign(opened, care.with_unlisted(opened.hosting.unannounced))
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
        strike(opened)
    elif found := history.seen_by(context.db, table_id, access.viewer, seq - 1, 1):
        opened.note(*agreeing.striking(opened.table, found[0].event))
    else:
        raise Conflict("not_strikeable", _("Only a passage of the story can be struck, and each only once."))
    add(opened, more)
    return schemas.Agreed(
        **dict(feed.saved_changes(context, opened, access)), understood=understood(opened.table, more)
    )


def strike(opened: OpenTable, holding: str = "") -> None:
    """The latest passage, or the latest that holds these words."""
    table = opened.table
    shown = history.seen_by(opened.db, table.id, SPECTATOR, 0, table.position.seq)
    opened.note(*agreeing.striking_the_latest(table, [each.event for each in shown], holding))


def understood(table: Table | None, care: Care) -> list[schemas.Understood]:
    return [schemas.Understood(**each._asdict()) for each in explained(care, table)]


def _keep_for_the_campaign(opened: OpenTable, care: Care) -> None:
    if opened.row.campaign_id:
        campaigns.add_care(opened.db, opened.row.campaign_id, care)
