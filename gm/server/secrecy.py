"""The one rule about secrets: what anyone may have seen of a table is dealt afresh before it matters to someone else.

Whoever has held a seat has seen its hand, and whoever has played a branch has seen the dice to come. So:

- when a seat passes to a person, all that is hidden is dealt again, except what other people hold;
- a branch shows only what its maker has held, since they have held it;
- a game that counts for a campaign does not keep the dice that its branch will show;
- nor does a table that has been taken back to an earlier move.
"""

import secrets
from collections.abc import Sequence

from gm.base.errors import Conflict, Forbidden
from gm.base.language import _
from gm.play.open_table import OpenTable
from gm.records.record import Record
from gm.server.context import Access, RequestContext
from gm.store import history
from gm.story.events import ToldEvent
from gm.table.asides import Redealt, SeatTaken, TokenReissued
from gm.table.history import Moment


def seat(opened: OpenTable, taken: SeatTaken) -> None:
    opened.note(taken)
    _deal_afresh(opened, taken.seat)


def reissue(context: RequestContext, opened: OpenTable, seat_id: str) -> None:
    """Only a founder who plays alone is known to be the same person."""
    opened.note(TokenReissued(seat_id))
    alone = sum(chair.played_by == "person" for chair in opened.table.arrangement.chairs) == 1
    if not (alone and _is_the_founder(context, history.told(context.db, opened.table.id))):
        _deal_afresh(opened, seat_id)


def check_who_branches(context: RequestContext, parent: OpenTable, access: Access) -> None:
    if not (access.seat or _is_the_founder(context, history.told(context.db, parent.table.id))):
        raise Forbidden("seat_needed", _("That takes a seat's own token. A host or spectator has no seat."))


def branch(context: RequestContext, parent: OpenTable, past: Record, moment: Moment) -> None:
    """Raises Conflict if the branch would show what was someone else's."""
    table = parent.table
    people = [chair for chair in table.arrangement.chairs if chair.played_by == "person"]
    movers = {move.seat for move in past.moves if move.by == "person"}
    if len(people) != 1 or people[0].open or not movers <= {people[0].seat}:
        raise Conflict("not_solo", _("Only a table that one person plays alone can be branched."))
    if any(_changes_hands(event) and event.seq > moment[1] for event in past.events):
        raise Conflict("not_yours_then", _("A branch cannot go back to before you had your seat. Pick a later event."))
    if parent.row.campaign_id and table.playable and not table.arrangement.rewound:
        _deal_afresh(parent, None)
        context.save(parent)


def after_going_back(opened: OpenTable) -> None:
    """A recovered table has lost moves whose dice were seen, and perhaps the passing of a seat."""
    for chair in opened.table.arrangement.chairs:
        if chair.claimed:
            _deal_afresh(opened, chair.seat)


def _deal_afresh(opened: OpenTable, seat_id: str | None) -> None:
    """Nothing of a lobby's deal has been shown, and nothing of a finished game matters."""
    now = opened.table.arrangement
    if now.started and opened.table.playable:
        others = (chair for chair in now.chairs if chair.seat != seat_id and not chair.open)
        keeping = tuple(chair.seat for chair in others if chair.played_by == "person")
        opened.note(Redealt(secrets.token_hex(16), seat_id, keeping))
        opened.hosting.unfinished.pop(seat_id or "", None)


def _is_the_founder(context: RequestContext, told: Sequence[ToldEvent]) -> bool:
    """The caller opened the table, and no seat has passed to anyone since. A campaign's token is for a whole group."""
    return not (context.grant and context.grant.kind == "campaign") and not any(map(_changes_hands, told))


def _changes_hands(event: ToldEvent) -> bool:
    return event.type == SeatTaken.type or (event.type == Redealt.type and event.data["seat"] is not None)
