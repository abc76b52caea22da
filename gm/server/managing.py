"""Running a table: its status, deadline and care, and who plays each seat."""

from dataclasses import dataclass
from typing import Literal

from gm.base.errors import Conflict, Forbidden, Invalid
from gm.base.language import _
from gm.base.text import one_line
from gm.play.open_table import Hosted
from gm.server import caring, schemas, secrecy, showing
from gm.server.context import Visit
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


@dataclass(frozen=True)
class SeatChange:
    stand_in: bool | None = None
    played_by: PlayedBy | None = None
    open: bool | None = None
    name: str | None = None


def listed(visit: Visit, offset: int, most: int) -> schemas.Tables:
    """Those that the caller's key or token reaches."""
    if visit.caller.secret or not visit.caller.needs_no_key:
        visit.known()
    if grant := visit.grant:
        column, values = ("id", [grant.table_id]) if grant.table_id else ("campaign_id", [grant.campaign_id or ""])
    else:
        column, values = "owner", visit.owners()
    return schemas.Tables(tables=list(map(showing.summary, served.listed(visit.db, column, values, offset, most))))


def change_table(visit: Visit, table_id: str, change: TableChange) -> schemas.ChangedTable:
    """Asking for what is already so changes nothing, and so a request can be sent twice."""
    hosted, access = visit.table(table_id, "host")
    table = hosted.table
    if change.care is not None:
        caring.agree(hosted, table.arrangement.care.relisted(change.care))
    if change.deadline and change.deadline.seconds != table.arrangement.deadline_seconds:
        _while_playable(hosted, change.deadline)
    if change.status and change.status != table.status:
        if (table.status, change.status) == ("lobby", "playing"):
            caring.start(hosted)
        else:
            _while_playable(hosted, {"playing": Resumed(), "paused": Paused(), "abandoned": Abandoned()}[change.status])
        people = [chair for chair in table.arrangement.chairs if chair.played_by == "person"]
        if table.status == "playing" and people and all(chair.open for chair in people):
            raise Conflict("nobody_seated", _("Nobody has claimed a seat, so stand-ins would play the whole game."))
    visit.save(hosted)
    understood = caring.understood(table, change.care or Care())
    return schemas.ChangedTable(**dict(showing.state(hosted, access)), understood=understood)


def delete_table(visit: Visit, table_id: str) -> None:
    row = visit.access(table_id, "host").row
    if row.campaign_id and (arranged := damage.parsed(Arrangement, row.arrangement)):
        names = [chair.name for chair in arranged.chairs]
        visit.touched.update(forget_names(visit.db, row.campaign_id, table_id, names, _("Someone")))
    tables.remove(visit.db, table_id)
    visit.touched.add(table_id)


def seat(visit: Visit, table_id: str, seat_id: str) -> schemas.Seat:
    return showing.seat(visit.table(table_id, "watch")[0].table, seat_id)


def change_seat(visit: Visit, table_id: str, seat_id: str, change: SeatChange) -> schemas.SeatWithToken:
    hosted, access = visit.table(table_id, "watch")
    chair, token = hosted.table.arrangement.chair(seat_id), None
    taken = change.played_by == "person" and not change.open and (chair.open or chair.played_by != "person")
    if not access.host and (access.seat != seat_id or taken or change.open):
        raise Forbidden("host_needed", _("A player may only step away from their own seat, come back, or leave it."))
    if change.open and change.played_by not in (None, "person"):
        raise Invalid("bad_seat", _("An open seat is for a person, so it cannot be played by software."))
    if change.name is not None and change.played_by != "person":
        raise Invalid("bad_seat", _('A name goes with "played_by": "person", for whoever takes the seat.'))

    if change.open and not chair.open:
        _unseat(visit, hosted, SeatOpened(seat_id))
    elif taken:
        _unseat(visit, hosted, SeatTaken(seat_id, one_line(change.name or "") or chair.name, chair.name))
        token = visit.issue(Grant("seat", table_id, seat=seat_id))
    elif change.played_by in ("keeper", "bot") and change.played_by != chair.played_by:
        _unseat(visit, hosted, SeatHandedOver(seat_id, change.played_by))
    if change.stand_in is not None and change.stand_in != hosted.table.arrangement.chair(seat_id).stand_in:
        ask = next((ask.id for ask in hosted.table.asks()), None)
        _while_playable(hosted, StoodIn((seat_id,), ask, late=False) if change.stand_in else Returned(seat_id))
    if hosted.table.status == "lobby" and not any(chair.open for chair in hosted.table.arrangement.chairs):
        caring.start(hosted)
    visit.save(hosted)
    return showing.seat_with_token(hosted.table, seat_id, token)


def reissue_token(visit: Visit, table_id: str, seat_id: str) -> schemas.SeatWithToken:
    hosted = visit.table(table_id, "host")[0]
    secrecy.reissue(visit, hosted, seat_id)
    visit.save(hosted)
    tokens.revoke_seat(visit.db, table_id, seat_id)
    return showing.seat_with_token(hosted.table, seat_id, visit.issue(Grant("seat", table_id, seat=seat_id)))


def _unseat(visit: Visit, hosted: Hosted, change: SeatOpened | SeatTaken | SeatHandedOver) -> None:
    if isinstance(change, SeatTaken) and hosted.table.playable:
        secrecy.seat(hosted, change)
    else:
        _while_playable(hosted, change)
    tokens.revoke_seat(visit.db, hosted.table.id, change.seat)
    hosted.hosting.unfinished.pop(change.seat, None)


def _while_playable(hosted: Hosted, aside: Aside) -> None:
    if not hosted.table.playable:
        raise Conflict("wrong_status", table_status.waiting(hosted.table))
    hosted.note(aside)
