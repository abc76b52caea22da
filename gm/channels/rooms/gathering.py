"""Who is in a room. The table is dealt only when they begin, since nobody knows how many will come."""

import math
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count

from gm.base.errors import Conflict, Forbidden, Invalid, NotFound
from gm.base.language import _, speak
from gm.base.text import folded, one_line, words
from gm.catalog.founding import Player, checked_premise, new_table
from gm.catalog.games import kit_for
from gm.catalog.installation import installed, is_a_library_id
from gm.play.campaigns import new_campaign
from gm.play.episodes import MOST_MEMBERS
from gm.reading.setting_up import read_set_up
from gm.server import campaigns, library, membership, opening, secrecy
from gm.server.context import RequestContext
from gm.store import campaigns as stored_campaigns
from gm.store import members, rooms
from gm.store.rooms import Member, Room
from gm.story.care import Care
from gm.table.asides import LONGEST_NAME, DeadlineSet, SeatHandedOver, SeatTaken

# So that one player who has gone quiet cannot hold up the rest for good.
USUAL_DEADLINE = 24 * 3600


@dataclass(frozen=True)
class Speaker:
    """Someone in a room, as the service vouches for them."""

    room: str
    user: str
    name: str
    moderates: bool = False


def planned(
    host: Speaker,
    channel: str,
    game: str,
    options: str,
    deadline_seconds: int | None,
    premise: str = "",
    about: str = "",
) -> Room:
    """Raises Invalid now for whatever would be refused later, before there is a thread to clear away."""
    kit = kit_for(game)
    set_up = read_set_up(kit, options)
    speak(set_up.language)
    set_up = replace(set_up, premise=checked_premise(premise or set_up.premise or ""), campaign="")
    room = Room("", channel, kit.rules.id, host.user, set_up, deadline_seconds)
    return _with_another(room, replace(host, name=set_up.name or host.name), set_up.role, about or set_up.about)


def find(context: RequestContext, room_id: str) -> Room:
    if room := rooms.find(context.db, context.owner(), room_id, lock=context.writes):
        speak(room.set_up.language)
        return room
    raise NotFound("no_such_table", _("There is no game here. Go to a game's thread, or open one with /start."))


def member_of(room: Room, who: Speaker) -> Member:
    if member := room.member(who.user):
        return member
    raise Forbidden("seat_needed", _("You are watching this game. To play, use /join."))


def join(context: RequestContext, who: Speaker, role: str | None, about: str = "") -> str:
    room = find(context, who.room)
    if room.member(who.user):
        raise Conflict("already_seated", _("You are already at this table."))
    if room.table_id is None:
        rooms.save(context.db, _with_another(room, who, role, about))
        return _("You have joined. Any player can press Begin once everyone is here.")
    opened = context.table(room.table_id, "host")[0]
    table = opened.table
    seats = [table.seat(table.seat_of(player)) for player in table.founding.players if table.playable]
    free = [seat for seat in seats if seat.played_by != "person" and (not role or words(role) == words(seat.role))]
    if not free:
        raise Conflict("no_open_seat", _("No seat is free. You can watch, or open another game with /start."))
    # Their own, if they are coming back. Failing that, one that nobody may come back to.
    seat = min(free, key=lambda seat: (seat.name != _unlike([], who.name), seat.played_by != "bot"))
    member = member_for(context, campaign_of(context, room.channel), who.user, who.name)
    name = _unlike([chair.name for chair in table.arrangement.chairs if chair.seat != seat.id], member.name)
    secrecy.seat(opened, SeatTaken(seat.id, name, seat.name))
    if room.deadline_seconds is None and not table.arrangement.deadline_seconds:
        opened.note(DeadlineSet(USUAL_DEADLINE))
    context.save(opened)
    members.seat(context.db, table.id, seat.id, member.id)
    rooms.save(context.db, replace(room, members=(*room.members, Member(who.user, name, seat.role, seat.id))))
    return _("You have taken over a seat.")


def leave(context: RequestContext, who: Speaker) -> str:
    room = find(context, who.room)
    member = member_of(room, who)
    others = tuple(other for other in room.members if other is not member)
    if room.table_id and member.seat:
        opened = context.table(room.table_id, "host")[0]
        if not (others and opened.table.playable):
            raise Conflict("wrong_status", _("There is nobody to leave the game to. To close it, use /end."))
        opened.note(SeatHandedOver(member.seat, "keeper"))
        context.save(opened)
    rooms.save(context.db, replace(room, members=others))
    return _("You have left. To come back, use /join.")


def begin(context: RequestContext, who: Speaker) -> str:
    room = find(context, who.room)
    member_of(room, who)
    if room.table_id:
        raise Conflict("wrong_status", _("The game has already begun."))
    campaign = campaign_of(context, room.channel)
    known = [replace(each, name=member_for(context, campaign, each.user, each.name).name) for each in room.members]
    room = replace(room, members=tuple(known))
    usual = USUAL_DEADLINE if len(room.members) > 1 else None
    deadline = usual if room.deadline_seconds is None else room.deadline_seconds or None
    plan = replace(
        opening.Plan.of(room.game, _players(room), room.set_up), campaign=campaign, deadline_seconds=deadline
    )
    opened = opening.found(context, plan)
    context.save(opened)
    table = opened.table
    seated = zip(room.members, table.founding.players, strict=False)
    with_seats = tuple(replace(member, seat=table.seat_of(player)) for member, player in seated)
    rooms.save(context.db, replace(room, members=with_seats, table_id=table.id))
    return ""


def with_a_draft(context: RequestContext, room: Room) -> Room:
    """It is written while the players gather."""
    plan = opening.Plan.of(room.game, _players(room), room.set_up)
    if not (plan.needs_a_draft and context.may_draft):
        return room
    if stored_campaigns.find(context.db, campaign := campaign_id(context, room.channel)):
        plan = replace(plan, campaign=campaign)
    pack = library.start_draft(context, opening.wanted_for(context, plan))
    return replace(room, set_up=replace(room.set_up, pack=pack.id))


def change_premise(context: RequestContext, who: Speaker, text: str) -> str:
    room = find(context, who.room)
    member_of(room, who)
    if room.table_id:
        raise Conflict("wrong_status", _("The game has already begun."))
    if room.set_up.premise and is_a_library_id(pack := room.set_up.pack or ""):
        library.change_pack(context, pack, change=text)
    else:
        rooms.save(
            context.db, with_a_draft(context, replace(room, set_up=replace(room.set_up, premise=checked_premise(text))))
        )
    return _("The Keeper has your premise.")


def campaign_id(context: RequestContext, channel: str) -> str:
    return sha256(f"{context.owner()} {channel}".encode()).hexdigest()[:20]


def campaign_of(context: RequestContext, channel: str) -> str:
    """Its id. It is started if the channel has none."""
    if not stored_campaigns.find(context.db, its_id := campaign_id(context, channel)):
        new_campaign(context.db, its_id, context.owner(), _("Channel {id}", id=channel), Care())
    return its_id


def member_for(context: RequestContext, campaign: str, user: str, name: str) -> members.Member:
    """They are known by who they are, and keep the name that they first played under."""
    campaigns.reached(context, campaign)
    known = members.of(context.db, campaign)
    member = next((each for each in known if each.user == user), None)
    if not member and (unclaimed := members.named([each for each in known if not each.user], name)):
        members.save(context.db, member := replace(unclaimed, user=user))
    if not member and len(known) >= MOST_MEMBERS:
        # A channel has no organiser to tidy it, so whoever has been away longest makes room.
        members.remove(
            context.db, min(known, key=lambda each: max((n for h in each.heroes for n in h.tales), default=math.inf)).id
        )
    return member or membership.enrol(context, campaign, _unlike([each.name for each in known], name), user)


def _with_another(room: Room, who: Speaker, role: str | None, about: str) -> Room:
    """With no role named, the first that the rules will seat them in."""
    name, refusals = _unlike([member.name for member in room.members], who.name), []
    kit, wanted = kit_for(room.game), room.set_up
    pack = None if is_a_library_id(wanted.pack or "") else installed().pack(wanted.pack, kit)
    for tried in [role] if role else kit.rules.roles:
        larger = replace(room, members=(*room.members, Member(who.user, name, folded(one_line(tried)), about=about)))
        try:
            new_table(room.game, _players(larger), wanted.options, seed=wanted.seed, pack=pack.pinned if pack else None)
        except Invalid as refused:
            refusals.append(refused)
        else:
            return larger
    raise refusals[0]


def _players(room: Room) -> list[Player]:
    """People come before bots, if there is not room for all."""
    people = [Player(member.name, role=member.role, about=member.about) for member in room.members]
    return people + room.set_up.software()[: max(0, kit_for(room.game).rules.max_players - len(people))]


def _unlike(taken: list[str], wanted: str) -> str:
    name = one_line(wanted)[: LONGEST_NAME - 3].strip() or _("Player")
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(name for name in names if folded(name) not in map(folded, taken))
