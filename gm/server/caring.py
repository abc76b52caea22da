"""Lines, veils and strikes at a served table. Nothing that others can see tells who asked for any of them."""

from gm.base.errors import Conflict
from gm.base.language import _
from gm.play.open_table import SPECTATOR, Hosted
from gm.server import feed, schemas
from gm.server.context import Visit
from gm.store import campaigns, history
from gm.story.care import Care
from gm.table.asides import Started
from gm.table.care import agreeing
from gm.table.care.explaining import explained
from gm.table.table import Table


def add_care(visit: Visit, table_id: str, more: Care) -> schemas.Agreed:
    hosted, access = visit.table(table_id, "take_part")
    add(hosted, more, just_arrived=bool(access.seat) and hosted.table.status == "lobby")
    return schemas.Agreed(**dict(feed.saved_changes(visit, hosted, access)), understood=understood(hosted.table, more))


def add(hosted: Hosted, more: Care, *, just_arrived: bool = False) -> None:
    """Said aloud as someone arrives, it would plainly be theirs. So it holds unlisted, or waits for the start."""
    table, hosting = hosted.table, hosted.hosting
    now = table.arrangement.care
    if not (just_arrived and table.status == "lobby"):
        agree(hosted, now.with_unlisted(more) if just_arrived else now.joined(more))
        return
    hosting.unannounced = hosting.unannounced.joined(more)
    _keep_for_the_campaign(hosted, now.with_unlisted(hosting.unannounced))


def agree(hosted: Hosted, care: Care) -> None:
    if care != hosted.table.arrangement.care:
        _keep_for_the_campaign(hosted, care.with_unlisted(hosted.hosting.unannounced))
        hosted.note(*agreeing.agreeing(hosted.table, care))


def start(hosted: Hosted) -> None:
    """What guests asked for in the lobby is listed only if there were several of them, and then in no telling order."""
    table, waiting = hosted.table, hosted.hosting.unannounced
    players = [table.arrangement.chair(table.seat_of(player)) for player in table.founding.players]
    guests = sum(chair.present for chair in players if chair.seat in table.founding.open_seats)
    pooled, now = Care(tuple(sorted(waiting.lines)), tuple(sorted(waiting.veils))), table.arrangement.care
    hosted.hosting.unannounced = Care()
    agree(hosted, now.joined(pooled) if guests > 1 else now.with_unlisted(pooled))
    hosted.note(*agreeing.catching_up(table))
    hosted.note(Started())


def strike_passage(visit: Visit, table_id: str, seq: int | None, more: Care) -> schemas.Agreed:
    """It does not count as coming back from a stand-in, which would tell who struck."""
    hosted, access = visit.table(table_id, "take_part")
    if seq is None:
        strike(hosted)
    elif found := history.seen_by(visit.db, table_id, access.viewer, seq - 1, 1):
        hosted.note(*agreeing.striking(hosted.table, found[0].event))
    else:
        raise Conflict("not_strikeable", _("Only a passage of the story can be struck, and each only once."))
    add(hosted, more)
    return schemas.Agreed(**dict(feed.saved_changes(visit, hosted, access)), understood=understood(hosted.table, more))


def strike(hosted: Hosted, holding: str = "") -> None:
    """The latest passage, or the latest that holds these words."""
    table = hosted.table
    shown = history.seen_by(hosted.db, table.id, SPECTATOR, 0, table.position.seq)
    hosted.note(*agreeing.striking_the_latest(table, [each.event for each in shown], holding))


def understood(table: Table | None, care: Care) -> list[schemas.Understood]:
    return [schemas.Understood(**each._asdict()) for each in explained(care, table)]


def _keep_for_the_campaign(hosted: Hosted, care: Care) -> None:
    if hosted.row.campaign_id:
        campaigns.add_care(hosted.db, hosted.row.campaign_id, care)
