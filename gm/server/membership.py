"""A campaign's members, their lasting links and their heroes."""

import time
from dataclasses import dataclass, replace
from typing import get_args

from gm.base.errors import Conflict, Forbidden, Invalid, NotFound
from gm.base.language import _
from gm.base.text import one_line
from gm.catalog.founding import new_id
from gm.play.episodes import MOST_MEMBERS
from gm.play.open_table import OpenTable
from gm.server import campaign_schemas as schemas
from gm.server import secrecy
from gm.server.campaigns import reached, shown_member
from gm.server.context import RequestContext
from gm.store import campaigns, members, notices, served, tables
from gm.store.members import Member
from gm.store.tokens import Grant
from gm.table.asides import LONGEST_NAME, check_name
from rules.kernel.episodes import MarkKind

_MOST_MARKS_SHOWN = 2000


@dataclass(frozen=True)
class MemberChange:
    name: str | None = None
    away: bool | None = None
    retire: bool = False
    # Their hero's.
    title: str | None = None
    text: str | None = None


def add_member(context: RequestContext, campaign_id: str, name: str) -> schemas.MemberWithLink:
    reached(context, campaign_id)
    return with_a_link(context, enrol(context, campaign_id, name))


def enrol(context: RequestContext, campaign_id: str, name: str, user: str = "") -> Member:
    others = members.of(context.db, campaign_id)
    if len(others) >= MOST_MEMBERS:
        raise Conflict("too_many_members", _("A campaign may have {n} members. Remove one first.", n=MOST_MEMBERS))
    members.add(context.db, member := Member(new_id(), campaign_id, _checked(name, others), time.time(), user))
    return member


def change_member(context: RequestContext, campaign_id: str, member_id: str, change: MemberChange) -> schemas.Member:
    reached(context, campaign_id, members_too=True)
    member = _found(context, campaign_id, member_id)
    if (you := context.grant and context.grant.member) and (you != member_id or change.name is not None):
        raise Forbidden("wrong_campaign", _("A member may only sit out, come back, or change their own hero."))
    if change.name is not None:
        others = [each for each in members.of(context.db, campaign_id) if each.id != member_id]
        member = replace(member, name=_checked(change.name, others))
    # A game in play knows its seats by their names and heroes.
    playing = members.seats_of(context.db, member_id).keys() & set(served.playable_in_campaign(context.db, campaign_id))
    if playing and (change.retire or change.title or change.text or change.name is not None):
        raise Conflict("games_in_play", _("That must wait until the game that they are in has ended."))
    if hero := member.hero:
        title, text = one_line(change.title or "") or hero.title, one_line(change.text or "") or hero.text
        hero = replace(hero, title=title, text=text, retired=change.retire)
        member = replace(member, heroes=(*member.heroes[:-1], hero))
    members.save(context.db, member := replace(member, away=member.away if change.away is None else change.away))
    return _shown(context, member)


def remove_member(context: RequestContext, campaign_id: str, member_id: str) -> None:
    """Their seats stay at the tables, for the host to give away."""
    reached(context, campaign_id, with_its_tables=True)
    member = _found(context, campaign_id, member_id)
    context.touched.update(members.seats_of(context.db, member.id))
    members.remove(context.db, member.id)
    for each in campaigns.remembered(context.db, campaign_id):
        if each.memory.card.startswith(f"{member.id}."):
            campaigns.forget(context.db, campaign_id, each)


def new_link(context: RequestContext, campaign_id: str, member_id: str) -> schemas.MemberWithLink:
    """Whoever makes a link could keep it, so any hand that it reaches is dealt afresh, as with a seat's own token."""
    reached(context, campaign_id, with_its_tables=True)
    member = _found(context, campaign_id, member_id)
    seats = members.seats_of(context.db, member_id)
    for table_id in seats.keys() & set(served.playable_in_campaign(context.db, campaign_id)):
        opened = OpenTable.load(context.db, tables.row(context.db, table_id, lock=True))
        secrecy.reissue(context, opened, seats[table_id])
        context.save(opened)
    members.revoke_link(context.db, member_id)
    notices.unsubscribe_member(context.db, member_id)
    return with_a_link(context, member)


def with_a_link(context: RequestContext, member: Member) -> schemas.MemberWithLink:
    token = context.issue(Grant("member", campaign_id=member.campaign_id, seat=member.id))
    url = f"{context.public_url}/campaigns/{member.campaign_id}#member={token}"
    return schemas.MemberWithLink(**dict(_shown(context, member)), token=token, url=url)


def _shown(context: RequestContext, member: Member) -> schemas.Member:
    marks = campaigns.latest(context.db, member.campaign_id, get_args(MarkKind), _MOST_MARKS_SHOWN)
    return shown_member(member, marks, members.with_links(context.db, member.campaign_id))


def _found(context: RequestContext, campaign_id: str, member_id: str) -> Member:
    for member in members.of(context.db, campaign_id):
        if member.id == member_id:
            return member
    raise NotFound("no_such_member", _("This campaign has no such member."))


def _checked(name: str, others: list[Member]) -> str:
    if not (name := one_line(name)):
        raise Invalid("bad_name", _("A player's name must have 1 to {longest} characters.", longest=LONGEST_NAME))
    check_name(name, [each.name for each in others])
    return name
