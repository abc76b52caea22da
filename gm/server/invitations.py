"""Invitations, and claiming them."""

import time

from gm.base.errors import Conflict, Invalid, NotFound
from gm.base.language import _
from gm.base.text import folded, one_line
from gm.catalog.founding import checked_about, new_id
from gm.play.open_table import OpenTable
from gm.server import caring, membership, schemas, secrecy, showing
from gm.server.context import RequestContext
from gm.store import members, tables, tokens
from gm.store.tokens import Grant, Invitation
from gm.story.care import Care
from gm.table.arrangement import Chair
from gm.table.asides import SeatTaken

USUAL_LIFE = 7 * 24 * 3600
MOST_INVITATIONS = 50
MOST_SPECTATORS = 100


def invite(
    context: RequestContext, table_id: str, seat: str | None, spectator: bool, life: int
) -> schemas.NewInvitation:
    table = context.table(table_id, "host")[0].table
    if spectator and seat:
        raise Invalid("bad_invitation", _("An invitation is to a seat or to watch, and not both."))
    chairs = [table.arrangement.chair(seat)] if seat else table.arrangement.chairs
    if not spectator and not (table.playable and any(chair.open for chair in chairs)):
        raise Conflict("no_open_seat", _("There is no open seat to invite anyone to. Open one, or invite a spectator."))
    if len(tokens.invitations_to(context.db, table_id)) >= MOST_INVITATIONS:
        message = _("A table may have {n} invitations. Withdraw one first.", n=MOST_INVITATIONS)
        raise Conflict("too_many_invitations", message)
    return issue(context, table_id, seat, spectator, life)


def issue(
    context: RequestContext, table_id: str, seat: str | None = None, spectator: bool = False, life: int = USUAL_LIFE
) -> schemas.NewInvitation:
    code, invitation = context.mint.secret(), Invitation(new_id(), table_id, seat, spectator, time.time() + life)
    tokens.invite(context.db, code, invitation)
    return schemas.NewInvitation(**dict(_shown(invitation)), code=code, url=f"{context.public_url}/#invitation={code}")


def list_invitations(context: RequestContext, table_id: str) -> schemas.Invitations:
    context.access(table_id, "host")
    return schemas.Invitations(invitations=list(map(_shown, tokens.invitations_to(context.db, table_id))))


def withdraw_invitation(context: RequestContext, table_id: str, invitation_id: str) -> None:
    opened = context.table(table_id, "host")[0]
    if invitation_id not in [invitation.id for invitation in tokens.invitations_to(context.db, table_id)]:
        raise NotFound("no_such_invitation", _("This table has no such invitation."))
    tokens.withdraw(context.db, table_id, invitation_id)
    # So that its spectators' streams wake, and find themselves shut out.
    context.save(opened)


def preview_invitation(context: RequestContext, code: str) -> schemas.Invited:
    invitation = _live(context, code)
    row = tables.row(context.db, invitation.table_id)
    if not invitation.spectator:
        _chair_for(context, OpenTable.load(context.db, row), invitation, "")
    seated = [each.name for each in tables.arrangement_of(row).chairs if each.claimed]
    return schemas.Invited(table=showing.summary(context.db, row), spectator=invitation.spectator, seated=seated)


def count_spectators(context: RequestContext, table_id: str) -> schemas.Spectators:
    context.access(table_id, "watch")
    return schemas.Spectators(count=tokens.spectators(context.db, table_id))


def claim_invitation(context: RequestContext, code: str, name: str, care: Care, about: str = "") -> schemas.Claim:
    row = tables.row(context.db, _live(context, code).table_id, lock=True)
    # It may have been used up while we waited for the table.
    invitation, opened, context.about = _live(context, code), OpenTable.load(context.db, row), row.id
    if invitation.spectator:
        if tokens.spectators(context.db, row.id) >= MOST_SPECTATORS:
            raise Conflict("too_many_spectators", _("A table may have {n} spectators.", n=MOST_SPECTATORS))
        token = context.issue(Grant("spectator", row.id, invitation_id=invitation.id))
        return schemas.Claim(table=row.id, seat=None, token=token)

    table, name = opened.table, one_line(name)
    chair = _chair_for(context, opened, invitation, name)
    caring.add(opened, care, just_arrived=True)
    known = members.of(context.db, row.campaign_id) if row.campaign_id else []
    member = members.named(known, name or chair.name)
    about = checked_about(about) or (member.hero.description if member and member.hero else "")
    secrecy.seat(opened, SeatTaken(chair.seat, name or chair.name, chair.name, about))
    if table.status == "lobby" and not any(chair.open for chair in table.arrangement.chairs):
        caring.start(opened)
    context.save(opened)
    tokens.revoke_seat(context.db, row.id, chair.seat)
    token = context.issue(Grant("seat", row.id, seat=chair.seat))
    # A name is no proof of being a member, so only a new one is given a link.
    new = (
        members.named(members.of(context.db, row.campaign_id), name or chair.name)
        if row.campaign_id and not member
        else None
    )
    return schemas.Claim(
        table=row.id,
        seat=showing.seat(table, chair.seat),
        token=token,
        member_token=membership.with_a_link(context, new).token if new else None,
        understood=caring.understood(table, care),
    )


def _chair_for(context: RequestContext, opened: OpenTable, invitation: Invitation, name: str) -> Chair:
    """The seat that was kept under this name, or else the first that nobody has been invited to."""
    table = opened.table
    promised = {other.seat for other in tokens.invitations_to(context.db, table.id) if other.expires_at > time.time()}
    chairs = [chair for chair in table.arrangement.chairs if chair.open and table.playable]
    free = [c for c in chairs if (c.seat == invitation.seat if invitation.seat else c.seat not in promised)]
    if not free:
        raise Conflict("no_open_seat", _("There is no open seat left at that table."))
    kept_by_name = {table.seat_of(player) for player in table.founding.players if player.name}
    return min(free, key=lambda chair: (not name or folded(chair.name) != folded(name), chair.seat in kept_by_name))


def _live(context: RequestContext, code: str) -> Invitation:
    if invitation := tokens.invited(context.db, code):
        return invitation
    raise NotFound("no_such_invitation", _("That invitation is not known. It may have expired, or been used."))


def _shown(invitation: Invitation) -> schemas.Invitation:
    expires_at = showing.moment(invitation.expires_at)
    return schemas.Invitation(
        id=invitation.id, seat=invitation.seat, spectator=invitation.spectator, expires_at=expires_at
    )
