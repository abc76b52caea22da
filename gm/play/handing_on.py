"""What a table gives its campaign: members as they sit down, and a tale when it ends."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from sqlalchemy import Connection

from gm.base.errors import TablekeeperError
from gm.base.language import _, speaking
from gm.base.text import folded, one_line, shortened
from gm.catalog.founding import new_id
from gm.keeper.chronicling import from_the_facts
from gm.play.episodes import MOST_MARKS, MOST_MEMBERS
from gm.store import campaigns, members, served, tables
from gm.store.campaigns import Campaign, SeasonState
from gm.store.members import Hero, Member
from gm.story.ledger.entries import for_a_campaign
from gm.table.arrangement import Chair
from gm.table.table import Table
from rules.kernel.casting import own_character
from rules.kernel.characters import LONGEST_TEXT, LONGEST_TITLE
from rules.kernel.episodes import Chronicle, Episode, Legacy, MarkKind, ThreadKind
from rules.kernel.memory import Memory
from rules.kernel.seating import KEEPER

_ALL = 10_000


def people_at(table: Table) -> dict[str, str]:
    """The names of those who have sat down, by seat. The Keeper's has its player's only in the founding."""
    founded = {table.seat_of(player): player.name for player in table.founding.players}
    chairs = (chair for chair in table.arrangement.chairs if chair.claimed)
    return {chair.seat: name for chair in chairs if (name := chair.name or founded.get(chair.seat, ""))}


def seat_members(db: Connection, campaign_id: str, table_id: str, names: Mapping[str, str]) -> None:
    """A name that is new makes a new member. A seat with none is nobody's."""
    campaigns.find(db, campaign_id, lock=True)
    known = members.of(db, campaign_id)
    for seat, name in names.items():
        if name and not members.named(known, name) and len(known) < MOST_MEMBERS:
            known.append(Member(new_id(), campaign_id, name, time.time()))
            members.add(db, known[-1])
        member = members.named(known, name)
        members.seat(db, table_id, seat, member.id if member else None)


def begin_season(db: Connection, campaign_id: str, episode: Episode | None) -> None:
    """Its first table settles who the adversary is."""
    campaign, season = campaigns.find(db, campaign_id, lock=True), episode.season if episode else None
    if campaign and (state := campaign.season) and season and not state.adversary and state.number == season.number:
        state = replace(state, adversary=season.adversary, about=season.about, script=season.script)
        campaigns.save(db, replace(campaign, season=state))


def add_tale(db: Connection, campaign_id: str, table: Table) -> None:
    if not (campaign := campaigns.find(db, campaign_id, lock=True)):
        return
    campaign, flow = caught_up(db, campaign), table.position.state.flow
    with speaking(table.founding.language):
        own = table.guide.memories(table.view(None))
        told = for_a_campaign(own, table.ledger(None), table.founding.game, table.founding.memories)
        if told:
            campaign = replace(campaign, tales=campaign.tales + 1)
            campaigns.remember(db, campaign_id, table.id, campaign.tales, told)
            _chronicle(db, campaign, table, campaign.tales)
    state = campaign.season
    if state and flow.episode and flow.legacy and state.counted != table.id:
        state = replace(_advanced(state, flow.episode, flow.legacy), counted=table.id)
    campaigns.save(db, replace(campaign, season=state))


def caught_up(db: Connection, campaign: Campaign) -> Campaign:
    """One that an earlier release stored gains members, heroes, a chronicle and threads from its finished games."""
    if campaign.season is None:
        campaigns.save(db, campaign := replace(campaign, season=SeasonState()))
        tales = {each.table_id: each.memory.tale for each in campaigns.remembered(db, campaign.id) if each.table_id}
        for table_id in [*tales, *served.playable_in_campaign(db, campaign.id)]:
            # One damaged table must not keep the rest from the campaign.
            with suppress(TablekeeperError, ValueError):
                table = tables.load(db, tables.row(db, table_id))
                seat_members(db, campaign.id, table_id, {} if table.arrangement.rewound else people_at(table))
                if table.over:
                    with speaking(table.founding.language):
                        _chronicle(db, campaign, table, tales[table_id])
    return campaign


def _chronicle(db: Connection, campaign: Campaign, table: Table, tale: int) -> None:
    episode, legacy = (flow := table.position.state.flow).episode, flow.legacy
    written: Chronicle = legacy.chronicle if legacy else from_the_facts(table)
    game, known = table.founding.game, members.of(db, campaign.id)
    told = [Memory("recap", "", written.text, game)] if written.text else []
    told += [Memory(each.kind, each.who, each.text, game) for each in written.threads]
    settled = episode.threads[0] if episode and legacy and legacy.thread == "settled" else None
    closed = {*written.closed, settled and settled.id}
    for thread in campaigns.latest(db, campaign.id, get_args(ThreadKind), _ALL):
        if thread.id in closed or folded(thread.memory.name) in {folded(each.who) for each in written.threads}:
            campaigns.amend(db, campaign.id, thread, gone=True)
    rested = bool(episode and episode.heading and episode.heading.purpose == "rest")
    for chair in table.arrangement.chairs:
        if chair.seat != KEEPER and chair.played_by == "person" and (member := members.named(known, chair.name)):
            after, owner = _after_the_game(member, table, chair, tale)
            members.save(db, after)
            new = [Memory(each.kind, each.name, each.text, game, owner) for each in written.marks.get(chair.seat, ())]
            if settled and legacy and legacy.answered_by == chair.seat:
                new.append(Memory("bond", settled.who, _("An old account between them is settled."), game, owner))
            _make_room(db, campaign.id, owner, new, rested=rested)
            told += new
    campaigns.remember(db, campaign.id, table.id, tale, told)


def _after_the_game(member: Member, table: Table, chair: Chair, tale: int) -> tuple[Member, str]:
    """With whose its marks are: the hero who ended the game, or else the one who began it."""
    own, before = own_character(table.position.state, chair.seat), member.hero
    now = table.guide.hero(table.view(None), chair.seat, own)
    returned = before is not None and chair.about == before.description
    heroes = list(member.heroes)
    same = bool(returned and now and own and now.title == own.title)
    if before:
        heroes[-1] = replace(before, retired=not same, tales=(*before.tales, tale) if returned else before.tales)
    if now and same:
        heroes[-1] = replace(heroes[-1], picks=heroes[-1].picks | {table.founding.game: now.picks})
    elif now:
        title, text = shortened(one_line(now.title), LONGEST_TITLE), shortened(one_line(now.text), LONGEST_TEXT)
        heroes.append(Hero(title, text, now.about * (now.about != text), {table.founding.game: now.picks}, (tale,)))
    after = replace(member, heroes=tuple(heroes))
    return after, (after if now else member).owner_of_marks()


def _make_room(db: Connection, campaign_id: str, owner: str, new: list[Memory], *, rested: bool) -> None:
    held = [each for each in campaigns.latest(db, campaign_id, get_args(MarkKind), _ALL) if each.memory.card == owner]
    for kind in get_args(MarkKind):
        room = 0 if rested and kind == "scar" else MOST_MARKS - sum(each.kind == kind for each in new)
        for outgrown in [each for each in reversed(held) if each.memory.kind == kind][room:]:
            campaigns.amend(db, campaign_id, outgrown, gone=True)


def _advanced(state: SeasonState, episode: Episode, legacy: Legacy) -> SeasonState:
    """Two of its games may have been played at once, so each adds only its own change."""
    thread = episode.threads[0].id if legacy.thread != "waiting" else state.thread
    state, season = replace(state, thread=thread), episode.season
    if not season or season.number != state.number:
        return state
    if legacy.ending:
        earlier = (*state.earlier, (season.script, season.adversary, legacy.ending))
        return SeasonState(state.length, state.growth, state.number + 1, thread=thread, earlier=earlier)
    heading = legacy.heading if legacy.headings else state.heading
    return replace(
        state, played=state.played + 1, clock=max(state.clock + legacy.clock - season.clock, 0), heading=heading
    )
