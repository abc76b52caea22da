"""A game's story and record, for a player who has only a chat and a browser."""

from typing import Any

from sqlalchemy import Row

from gm.base.errors import NotFound
from gm.base.language import _, spoken
from gm.catalog.games import kit_for
from gm.channels.chat import markers, page
from gm.play.open_table import OpenTable
from gm.records.record import Record
from gm.records.story import as_markdown
from gm.server import feed, opening
from gm.server.context import RequestContext
from gm.store import bookmarks, served, tables, tokens
from gm.store.tokens import Grant
from gm.table.asides import Abandoned
from gm.table.history import Moment

# A client drops a message that does not fit its context, and the marker would go with it.
_ROOM_IN_A_SMALL_CONTEXT = 2500


def story(context: RequestContext, row: Row[Any], marker: str, left_at: Moment | None, *, short_of_room: bool) -> str:
    told = feed.told(context.db, row)
    tale = as_markdown(kit_for(row.game), spoken(), told[: left_at[1]] if left_at else told, page.escaped)
    if short_of_room and len(tale) > _ROOM_IN_A_SMALL_CONTEXT:
        latest = tale[-_ROOM_IN_A_SMALL_CONTEXT:].partition("\n\n")[2]
        tale = _("*This chat has room for only the latest of it.*\n\n{latest}", latest=latest)
    link = _link(context, row, marker, "story.md")
    return _("{tale}\n[Download the whole story]({link})", tale=tale, link=link)


def record(context: RequestContext, row: Row[Any], marker: str) -> str:
    if row.id in served.playable_in(context.db, row.family):
        return _("The record shows the seed, and so every roll to come. Finish the game first, or type `end game`.")
    end_family(context, row)
    return _(
        "[Download the record]({link}). It holds the seed, every move and every model call. "
        "`tablekeeper replay FILE` checks it, with no model.",
        link=_link(context, row, marker, "record.json"),
    )


def end_family(context: RequestContext, row: Row[Any]) -> None:
    """Each edit left a table behind that could be played. Nothing is lost: their messages can still branch."""
    for table_id in served.playable_in(context.db, row.family):
        opened = OpenTable.load(context.db, tables.row(context.db, table_id, lock=True))
        if opened.table.playable:
            bookmarks.leave_behind(context.db, table_id, opened.table.position.moment)
            opened.note(Abandoned())
            context.save(opened)


def delete_the_others(context: RequestContext, row: Row[Any]) -> None:
    for other in served.listed(context.db, 0, opening.LARGEST_FAMILY, ("family", [row.family])):
        if other.id != row.id:
            tables.row(context.db, other.id, lock=True)
            tables.remove(context.db, other.id)
            context.touched.add(other.id)


def linked_story(context: RequestContext, code: str) -> str:
    return feed.story_of(context.db, _linked(context, code))


def linked_record(context: RequestContext, code: str) -> Record:
    return feed.record_of(context.db, _linked(context, code))


def _link(context: RequestContext, row: Row[Any], marker: str, name: str) -> str:
    """Its code is no marker and no token, so a proxy's log that holds it gives no way to play."""
    code = markers.derived(marker, "tale")
    if not tokens.granted(context.db, _as_a_secret(code)):
        tokens.grant(context.db, _as_a_secret(code), Grant("tale", row.id))
    return f"{context.public_url}/v1/tales/{code}/{name}"


def _linked(context: RequestContext, code: str) -> Row[Any]:
    grant = tokens.granted(context.db, _as_a_secret(code))
    if not (grant and grant.table_id):
        raise NotFound("no_such_table", _("That link leads to no game. Ask for the story or the record again."))
    return tables.row(context.db, grant.table_id)


def _as_a_secret(code: str) -> str:
    """No header can carry a line break, so it cannot be used as a bearer token."""
    return f"tale\n{code}"
