"""A player opts in to notices of their turns: for one seat, or as a member for a whole campaign."""

import secrets
from base64 import b64encode
from dataclasses import replace

from gm.base.errors import Conflict, Forbidden, NotFound
from gm.base.language import _
from gm.catalog.founding import new_id
from gm.play import notifying
from gm.play.open_table import OpenTable
from gm.server import campaign_schemas as schemas
from gm.server import feed, sending
from gm.server.addresses import checked_url
from gm.server.context import RequestContext
from gm.store import members, notices, served, tables
from gm.store.notices import Subscription

MOST_EACH = 5


def subscribe(
    context: RequestContext, url: str, push: dict[str, str] | None, *, may_be_private: bool
) -> schemas.NewSubscription:
    """The same address again takes the place of the old one."""
    url, (owner, theirs) = str(checked_url(url, may_be_private=may_be_private)), _theirs(context)
    notices.unsubscribe(context.db, [each.id for each in theirs if each.address == url])
    if sum(each.address != url for each in theirs) >= MOST_EACH:
        raise Conflict("too_many_webhooks", _("You may have {n} addresses for notices. Remove one first.", n=MOST_EACH))
    if push:
        sending.check_push_keys(push)
        sending.push_key(context.db)
    secret = None if push else f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"
    new = replace(owner, channel="push" if push else "webhook", address=url, keys=push or {"secret": secret or ""})
    add(context, new, context.grant.campaign_id if context.grant else None)
    return schemas.NewSubscription(id=new.id, channel=new.channel, url=url, secret=secret)


def add(context: RequestContext, new: Subscription, campaign_id: str | None) -> None:
    """A turn that is waiting already has its notice at once."""
    seats = members.seats_of(context.db, new.member_id) if new.member_id else {new.table_id or "": new.seat or ""}
    for table_id in served.playable_in_campaign(context.db, campaign_id) if campaign_id else seats:
        if table_id in seats:
            opened = OpenTable.load(context.db, tables.row(context.db, table_id, lock=True))
            opened.hosting.watched, hosting = True, opened.hosting
            context.save(opened)
            if (wait := hosting.noticed.get(seats[table_id])) and feed.at_rest(tables.row(context.db, table_id)):
                deadline = hosting.deadline.at if hosting.deadline else None
                notifying.queue(context.db, opened.table, seats[table_id], wait, deadline, new, just_moved=False)
    notices.subscribe(context.db, new)


def list_subscriptions(context: RequestContext) -> schemas.Subscriptions:
    theirs = _theirs(context)[1]
    return schemas.Subscriptions(
        webhooks=[schemas.Subscription(id=e.id, channel=e.channel, url=e.address) for e in theirs]
    )


def unsubscribe(context: RequestContext, subscription_id: str) -> None:
    if subscription_id not in [each.id for each in _theirs(context)[1]]:
        raise NotFound("no_such_webhook", _("You have no address for notices with that id."))
    notices.unsubscribe(context.db, [subscription_id])


def read_push_key(context: RequestContext) -> schemas.PushKey:
    _theirs(context)
    return schemas.PushKey(key=sending.public_part(sending.push_key(context.db)))


def _theirs(context: RequestContext) -> tuple[Subscription, list[Subscription]]:
    """A blank one that is theirs, and those that they have."""
    context.known()
    grant, blank = context.grant, Subscription(new_id(), "webhook", "", {})
    if grant and grant.member:
        context.about = grant.campaign_id
        return replace(blank, member_id=grant.member), notices.of_a_member(context.db, grant.member)
    if grant and grant.kind == "seat" and grant.table_id and grant.seat:
        context.about = grant.table_id
        theirs = notices.of_a_seat(context.db, grant.table_id, grant.seat)
        return replace(blank, table_id=grant.table_id, seat=grant.seat), theirs
    raise Forbidden("seat_needed", _("That takes a seat's own token, or a member's."))
