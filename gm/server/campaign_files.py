"""A whole campaign as one document, and back."""

import asyncio
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import ValidationError

from gm.base.codec import codec, dumped
from gm.base.errors import Invalid, Refused, TablekeeperError
from gm.base.language import _
from gm.base.text import is_id
from gm.catalog.founding import new_id
from gm.play.campaigns import MOST_TABLES, checked_name
from gm.play.episodes import MOST_MEMBERS
from gm.play.handing_on import caught_up, people_at, seat_members
from gm.play.open_table import OpenTable
from gm.records.differences import Differs
from gm.records.record import Record, parse_record
from gm.records.replay import verify
from gm.records.rewinding import retraced
from gm.server import campaign_schemas as schemas
from gm.server import feed
from gm.server.campaigns import SeasonChange, reached, read_campaign, summary
from gm.server.context import RequestContext
from gm.store import campaigns, history, members, served, tables
from gm.store.campaigns import Campaign, Remembered, SeasonState
from gm.store.members import Member
from gm.store.tokens import Grant
from gm.story.care import Care
from gm.story.care.rewording import strings_in
from gm.table.position import Change
from gm.table.table import Table
from rules.kernel.characters import LONGEST_ABOUT
from rules.kernel.memory import Memory
from rules.kernel.shapes import UNPRINTABLE

_MOST_MEMORIES = 20_000
_LARGEST_NUMBER = 1_000_000


@dataclass(frozen=True)
class _Stored:
    season: SeasonState | None
    members: tuple[Member, ...]
    memories: tuple[Remembered, ...]


class _Replayed(NamedTuple):
    record: Record
    table: Table
    changes: list[Change]


class Checked(NamedTuple):
    """An export whose every record has been verified."""

    export: schemas.CampaignExport
    stored: _Stored
    games: Sequence[_Replayed]


def export_campaign(context: RequestContext, campaign_id: str, *, whole: bool = False) -> schemas.CampaignExport:
    """`whole` is for whoever holds the database, from whom no seed can be kept."""
    db, season = context.db, reached(context, campaign_id).season
    campaign, exported = read_campaign(context, campaign_id), []
    for row in (tables.row(db, table.id) for table in campaign.tables):
        sealed = not whole and served.family_can_be_played(db, row.family)
        record = None if sealed else dumped(history.record(db, row))
        exported.append(schemas.ExportedTable(id=row.id, story=feed.story_of(db, row), record=record))
    stored = _Stored(season, tuple(members.of(db, campaign_id)), tuple(campaigns.remembered(db, campaign_id)))
    return schemas.CampaignExport(campaign=campaign, tables=exported, stored=dumped(stored))


def checked_export(export: schemas.CampaignExport) -> Checked:
    """It replays every game, so it is for a thread of its own, outside any transaction. Raises Invalid."""
    try:
        stored = codec(_Stored).validate_python(export.stored) if export.stored else _as_first_exported(export)
    except ValueError as error:
        cause = "{loc}: {msg}".format(**error.errors()[0]) if isinstance(error, ValidationError) else error
        raise Invalid("bad_export", _("That is not an exported campaign: {cause}.", cause=cause)) from None
    places = [(each.memory.tale, each.number) for each in stored.memories]
    texts = list(strings_in(dumped(stored)))
    if (
        len(export.tables) > MOST_TABLES
        or len(stored.members) > MOST_MEMBERS
        or not len(set(places)) == len(places) <= _MOST_MEMORIES
        or not all(0 <= number <= _LARGEST_NUMBER for place in [*places, [export.campaign.tales]] for number in place)
        or not all(is_id(each.id) for each in stored.members)
        or any(len(text) > LONGEST_ABOUT or UNPRINTABLE.search(text) for text in texts)
    ):
        raise Invalid("bad_export", _("That export is malformed, or passes one of a campaign's limits."))
    if stored.season:
        SeasonChange(stored.season.length).applied(stored.season)
    return Checked(export, stored, [_replayed(each) for each in reversed(export.tables) if each.record])


def import_campaign(context: RequestContext, checked: Checked, *, served: bool = True) -> schemas.ImportedCampaign:
    """It is a copy, with new ids and no links."""
    db, shown, stored = context.db, checked.export.campaign, checked.stored
    care = Care().with_more(shown.care.lines, shown.care.veils)
    # What guests asked for in private is in no list, but each record has it.
    for game in checked.games:
        kept = game.table.at(game.changes[-1].position).arrangement.care if game.changes else game.record.care
        care = care.with_unlisted(
            Care(*(tuple(t for t in some if t in kept.unlisted) for some in (kept.lines, kept.veils)))
        )
    campaign = Campaign(new_id(), context.owner(), checked_name(shown.name), care, shown.tales, time.time())
    campaigns.add(db, replace(campaign, season=stored.season))
    member_ids = {each.id: new_id() for each in stored.members}
    for member in stored.members:
        members.add(db, replace(member, id=member_ids[member.id], campaign_id=campaign.id))
    families: dict[str, str] = {}
    for record, table, changes in checked.games:
        owner = campaign.owner if served else None
        opened = OpenTable.found(
            db, table, owner, campaign.id, families.setdefault(record.seed, table.id), record.calls
        )
        for change in changes:
            opened.take(change)
        # Its tale is among the memories already.
        opened.was_over = table.over
        context.save(opened)
        if not table.arrangement.rewound:
            seat_members(db, campaign.id, table.id, people_at(table))
    table_ids = {game.record.id: game.table.id for game in checked.games}
    campaigns.restore(db, campaign.id, [_moved(each, table_ids, member_ids) for each in stored.memories])
    caught_up(db, campaigns.find(db, campaign.id) or campaign)
    context.about = campaign.id
    return schemas.ImportedCampaign(
        **dict(summary(campaign)),
        token=context.issue(Grant("campaign", campaign_id=campaign.id)),
        left_out=[each.id for each in checked.export.tables if not each.record],
    )


def _replayed(exported: schemas.ExportedTable) -> _Replayed:
    try:
        record = parse_record(json.dumps(exported.record), _("Table {id}", id=exported.id[:20]))
        verified = asyncio.run(verify(record))
    except (Differs, Refused, TablekeeperError) as why:
        raise Invalid("bad_export", _("Table {id} does not verify. {why}", id=exported.id[:20], why=why)) from None
    record, first = replace(record, events=verified.events), verified.table
    table = Table(first.kit, replace(first.founding, id=new_id()), first.pack)
    going, changes = table.at(table.position), []
    for change in retraced(going, record, first.position.moment):
        going.position = change.position
        changes.append(change)
    return _Replayed(record, table, changes)


def _as_first_exported(export: schemas.CampaignExport) -> _Stored:
    """The first release gave only its list of memories, with ids such as 1.3."""
    games = {table.id: table.game for table in export.campaign.tables}
    memories = []
    for each in export.campaign.memories:
        tale, number = map(int, each.id.split("."))
        memories.append(
            Remembered(
                number, each.table, Memory(each.kind, each.name, each.text, games.get(each.table, ""), tale=tale)
            )
        )
    return _Stored(None, (), tuple(memories))


def _moved(kept: Remembered, table_ids: dict[str, str], member_ids: dict[str, str]) -> Remembered:
    member, dot, hero = kept.memory.card.partition(".")
    card = member_ids[member] + dot + hero if member in member_ids else kept.memory.card
    return Remembered(kept.number, table_ids.get(kept.table_id or ""), replace(kept.memory, card=card))
