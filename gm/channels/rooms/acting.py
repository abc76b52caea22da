"""What a member does in a room once there is a game. Each answer is for that member alone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from gm.base.errors import Conflict, Forbidden, Invalid
from gm.base.language import _, speaking
from gm.catalog.founding import new_id
from gm.catalog.games import kit_for
from gm.channels import campaign_commands
from gm.channels.rooms.gathering import Speaker, campaign_id, campaign_of, find, member_for, member_of
from gm.kit.readings import Lookup
from gm.play.act import sent_move
from gm.play.commit import commit, typed_at
from gm.play.interpret import Intent, Typed
from gm.play.open_table import OpenTable
from gm.reading.lookups import look_up_while_waiting
from gm.reading.setting_up import rules_of
from gm.server import campaigns, caring, managing, subscribing
from gm.server.context import RequestContext
from gm.store import campaigns as stored_campaigns
from gm.store import members, notices, rooms, served
from gm.store.notices import Subscription
from gm.store.rooms import Room
from gm.story.care import Care
from gm.story.display import Shown
from gm.table.care.explaining import explained
from rules.kernel.asks import Option
from rules.kernel.shapes import Json


def typed_in(context: RequestContext, who: Speaker, text: str, ask_id: str | None) -> Typed:
    return typed_at(*_seated(context, who), text, ask_id)


def carry_out(context: RequestContext, who: Speaker, intent: Intent) -> Shown:
    opened, seat = _seated(context, who)
    # They may have left their seat for another while the line was being read.
    if seat != intent.seat:
        raise Conflict("ask_closed", _("That question has already been settled."))
    intent = commit(opened, intent)
    context.save(opened)
    return intent.reply or (_("The Keeper will answer in the thread.") if intent.read_as == "question" else "")


def move(
    context: RequestContext,
    who: Speaker,
    ask_id: str,
    kind: str,
    filled: Callable[[Option, Callable[[str], str]], Json],
) -> Shown:
    """`filled` reads the arguments from a control. If the option is no longer there, the rules will say why."""
    opened, seat = _seated(context, who)
    table = opened.table
    offered = ((each.ask, option) for each in table.put_to(seat) if each.ask.id == ask_id for option in each.options)
    args = next((filled(option, table.wording_at(ask).argument) for ask, option in offered if option.kind == kind), {})
    commit(opened, sent_move(seat, ask_id, kind, args))
    context.save(opened)
    return ""


def look_up(context: RequestContext, who: Speaker, name: Lookup) -> Shown:
    """Whoever is watching may look too, and is shown what a spectator knows."""
    room = find(context, who.room)
    table, member = context.table(_table_id(room), "watch")[0].table, room.member(who.user)
    with speaking(table.founding.language):
        return look_up_while_waiting(table, member.seat if member else None, name)


def rules(context: RequestContext, who: Speaker) -> Shown:
    """They can be read in the lobby, before there is a table."""
    room = find(context, who.room)
    return look_up(context, who, "rules") if room.table_id else rules_of(kit_for(room.game))


def set_status(context: RequestContext, who: Speaker, status: Literal["playing", "paused", "abandoned"]) -> Shown:
    room = find(context, who.room)
    if status == "abandoned":
        _must_run(room, who)
    elif not who.moderates:
        member_of(room, who)
    if status == "abandoned" and room.table_id is None:
        rooms.remove(context.db, room.id)
    else:
        managing.change_table(context, _table_id(room), managing.TableChange(status))
    return _("Done.")


def send_away(context: RequestContext, who: Speaker, user: str) -> Shown:
    room = find(context, who.room)
    if user != who.user:
        _must_run(room, who)
    table_id, member = _table_id(room), room.member(user)
    if not (member and member.seat):
        raise Invalid("no_such_seat", _("They are not playing in this game."))
    chairs = context.table(table_id, "host")[0].table.arrangement.chairs
    if not any(chair.present for chair in chairs if chair.seat != member.seat):
        raise Conflict("wrong_status", _("Stand-ins would have the game to themselves. For a break, use /pause."))
    managing.change_seat(context, table_id, member.seat, managing.SeatChange(stand_in=True))
    return _("A stand-in has that seat until its player acts again.")


def add_care(context: RequestContext, who: Speaker, more: Care) -> Shown:
    room = find(context, who.room)
    member_of(room, who)
    if room.table_id:
        caring.add_care(context, room.table_id, more)
    else:
        agreed = room.set_up.care.with_more(more.lines, more.veils)
        rooms.save(context.db, replace(room, set_up=replace(room.set_up, care=agreed)))
    table = context.table(room.table_id, "watch")[0].table if room.table_id else None
    return " ".join([_("Agreed. Nobody is told who asked."), *(each.text for each in explained(more, table))])


def campaign(context: RequestContext, who: Speaker, channel: str, line: str) -> Shown:
    """Whoever can manage threads is its organiser."""
    its_id = campaign_of(context, channel)
    you = next((each.name for each in members.of(context.db, its_id) if each.user == who.user), who.name)
    return campaign_commands.carry_out(context, its_id, line, organiser=who.moderates, you=you)


def notify(context: RequestContext, who: Speaker, channel: str, wanted: bool) -> Shown:
    member = member_for(context, its_id := campaign_of(context, channel), who.user, who.name)
    notices.unsubscribe_member(context.db, member.id)
    if not wanted:
        return _("You will not be mentioned.")
    subscribing.add(context, Subscription(new_id(), "discord", who.user, {}, member_id=member.id), its_id)
    return _("In this channel's games, you will be mentioned at your turn, and before a deadline.")


def forget_campaign(context: RequestContext, who: Speaker, channel: str) -> Shown:
    if not who.moderates:
        raise Forbidden("host_needed", _("Only someone who can manage threads may do that."))
    if stored_campaigns.find(context.db, its_id := campaign_id(context, channel)):
        if served.playable_in_campaign(context.db, its_id):
            raise Conflict(
                "games_in_play", _("A game is still being played in this channel. Close it with /end first.")
            )
        campaigns.delete_campaign(context, its_id)
    return _("This channel's games and memories are deleted. What was posted in their threads is still there.")


def _seated(context: RequestContext, who: Speaker) -> tuple[OpenTable, str]:
    room = find(context, who.room)
    member, opened = member_of(room, who), context.table(_table_id(room), "host")[0]
    assert member.seat
    return opened, member.seat


def _table_id(room: Room) -> str:
    if room.table_id is None:
        raise Conflict("not_started", _("The game has not begun. Press Begin once everyone has joined."))
    return room.table_id


def _must_run(room: Room, who: Speaker) -> None:
    """Once its host has left, it is for whoever has been there longest."""
    host = room.member(room.host) or next(iter(room.members), None)
    if who.user != (host.user if host else room.host) and not who.moderates:
        raise Forbidden("host_needed", _("Only whoever started this game, or can manage threads, may do that."))
