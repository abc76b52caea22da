"""Running a table: its status, deadline and care, and who plays each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gm.base.errors import Conflict, Forbidden, Invalid
from gm.base.language import _
from gm.base.text import one_line
from gm.play.open_table import OpenTable
from gm.server import caring, schemas, secrecy, showing
from gm.server.context import RequestContext
from gm.store import damage, served, tables, tokens
from gm.store.forgetting import forget_names
from gm.store.tokens import Grant
from gm.story.care import Care
from gm.table import table_status
from gm.table.arrangement import Arrangement
from gm.table.asides import (
    Abandoned,
    Aside,
    DeadlineSet,
    Paused,
    Resumed,
    Returned,
    SeatHandedOver,
    SeatOpened,
    SeatTaken,
    StoodIn,
)
from rules.kernel.seats import PlayedBy


@dataclass(frozen=True)
class TableChange:
    status: Literal["playing", "paused", "abandoned"] | None = None
    deadline: DeadlineSet | None = None
    care: Care | None = None
    drop_unlisted: bool = False


@dataclass(frozen=True)
class SeatChange:
    stand_in: bool | None = None
    played_by: PlayedBy | None = None
    open: bool | None = None
    name: str | None = None


@dataclass(frozen=True)
class TableFilter:
    """A table must match one of each that is not empty."""

    game: Sequence[str] = ()
    status: Sequence[str] = ()
    campaign_id: Sequence[str] = ()


def list_tables(context: RequestContext, offset: int, most: int, wanted: TableFilter) -> schemas.Tables:
    """Those that the caller's key or token reaches."""
    if context.caller.secret or not context.caller.needs_no_key:
        context.known()
    if grant := context.grant:
        column, values = ("id", [grant.table_id]) if grant.table_id else ("campaign_id", [grant.campaign_id or ""])
    else:
        column, values = "owner", context.owners()
    among = [(column, values), *((name, some) for name, some in vars(wanted).items() if some)]
    rows = served.listed(context.db, offset, most, *among)
    return schemas.Tables(tables=[showing.summary(context.db, row) for row in rows])


def change_table(context: RequestContext, table_id: str, change: TableChange) -> schemas.ChangedTable:
    """Asking for what is already so changes nothing, and so a request can be sent twice."""
    opened, access = context.table(table_id, "host")
    table = opened.table
    if change.drop_unlisted:
        opened.hosting.unannounced = Care()
        caring.agree(opened, table.arrangement.care.listed)
    if change.care is not None:
        caring.agree(opened, table.arrangement.care.relisted(change.care))
    if change.deadline and change.deadline.seconds != table.arrangement.deadline_seconds:
        _while_playable(opened, change.deadline)
    if change.status and change.status != table.status:
        if (table.status, change.status) == ("lobby", "playing"):
            caring.start(opened)
        else:
            _while_playable(opened, {"playing": Resumed(), "paused": Paused(), "abandoned": Abandoned()}[change.status])
        people = [chair for chair in table.arrangement.chairs if chair.played_by == "person"]
        if table.status == "playing" and people and all(chair.open for chair in people):
            raise Conflict("nobody_seated", _("Nobody has claimed a seat, so stand-ins would play the whole game."))
    context.save(opened)
    understood = caring.understood(table, change.care or Care())
    return schemas.ChangedTable(**dict(showing.state(opened, access)), understood=understood)


def delete_table(context: RequestContext, table_id: str) -> None:
    row = context.access(table_id, "host").row
    if row.campaign_id and (arranged := damage.parsed(Arrangement, row.arrangement)):
        names = [chair.name for chair in arranged.chairs]
        context.touched.update(forget_names(context.db, row.campaign_id, table_id, names, _("Someone")))
    tables.remove(context.db, table_id)
    context.touched.add(table_id)


def read_seat(context: RequestContext, table_id: str, seat_id: str) -> schemas.Seat:
    return showing.seat(context.table(table_id, "watch")[0].table, seat_id)


def change_seat(context: RequestContext, table_id: str, seat_id: str, change: SeatChange) -> schemas.SeatWithToken:
    opened, access = context.table(table_id, "watch")
    chair, token = opened.table.arrangement.chair(seat_id), None
    taken = change.played_by == "person" and not change.open and (chair.open or chair.played_by != "person")
    if not access.host and (access.seat != seat_id or taken or change.open):
        raise Forbidden("host_needed", _("A player may only step away from their own seat, come back, or leave it."))
    if change.open and change.played_by not in (None, "person"):
        raise Invalid("bad_seat", _("An open seat is for a person, so it cannot be played by software."))
    if change.name is not None and change.played_by != "person":
        raise Invalid("bad_seat", _('A name goes with "played_by": "person", for whoever takes the seat.'))

    if change.open and not chair.open:
        _unseat(context, opened, SeatOpened(seat_id))
    elif taken:
        _unseat(context, opened, SeatTaken(seat_id, one_line(change.name or "") or chair.name, chair.name))
        token = context.issue(Grant("seat", table_id, seat=seat_id))
    elif change.played_by in ("keeper", "bot") and change.played_by != chair.played_by:
        _unseat(context, opened, SeatHandedOver(seat_id, change.played_by))
    if change.stand_in is not None and change.stand_in != opened.table.arrangement.chair(seat_id).stand_in:
        ask = next((ask.id for ask in opened.table.asks()), None)
        _while_playable(opened, StoodIn((seat_id,), ask, late=False) if change.stand_in else Returned(seat_id))
    if opened.table.status == "lobby" and not any(chair.open for chair in opened.table.arrangement.chairs):
        caring.start(opened)
    context.save(opened)
    return showing.seat_with_token(opened.table, seat_id, token)


def reissue_token(context: RequestContext, table_id: str, seat_id: str) -> schemas.SeatWithToken:
    opened = context.table(table_id, "host")[0]
    secrecy.reissue(context, opened, seat_id)
    context.save(opened)
    tokens.revoke_seat(context.db, table_id, seat_id)
    return showing.seat_with_token(opened.table, seat_id, context.issue(Grant("seat", table_id, seat=seat_id)))


def _unseat(context: RequestContext, opened: OpenTable, change: SeatOpened | SeatTaken | SeatHandedOver) -> None:
    if isinstance(change, SeatTaken) and opened.table.playable:
        secrecy.seat(opened, change)
    else:
        _while_playable(opened, change)
    tokens.revoke_seat(context.db, opened.table.id, change.seat)
    opened.hosting.unfinished.pop(change.seat, None)


def _while_playable(opened: OpenTable, aside: Aside) -> None:
    if not opened.table.playable:
        raise Conflict("wrong_status", table_status.waiting(opened.table))
    opened.note(aside)
