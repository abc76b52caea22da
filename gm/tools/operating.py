"""What whoever holds the database can do to it directly, with no server and no key."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection

from gm.base.errors import TablekeeperError
from gm.base.language import _, listed
from gm.catalog.founding import new_id
from gm.channels import campaign_commands
from gm.play.campaigns import TERMINAL_OWNER, named, named_or_new
from gm.records.record import Record
from gm.records.replay import verify
from gm.server import checked_export, export_campaign, import_campaign, schemas
from gm.server.campaign_schemas import CampaignExport
from gm.server.context import LOCAL_OWNER, Caller, RequestContext, owner_of
from gm.server.spending import usage_in
from gm.settings import Settings
from gm.store import campaigns as stored_campaigns
from gm.store import damage, served, tables
from gm.store.backup import restore_backup as restore_backup
from gm.store.backup import write_backup as write_backup
from gm.store.campaigns import Campaign
from gm.store.rooms import DISCORD_OWNER
from gm.store.store import Store
from gm.story.display import Shown
from gm.tools import recovering


@contextmanager
def database(settings: Settings) -> Iterator[Store]:
    with closing(Store(settings.database_url)) as store:
        yield store


def whole_campaign(store: Store, id_or_name: str) -> CampaignExport | None:
    """With the records of games in play too. None if there is no such campaign."""
    with store.transaction() as db:
        campaign = _campaign(db, id_or_name)
        return export_campaign(_as(campaign.owner, db, writes=False), campaign.id, whole=True) if campaign else None


def about_a_campaign(store: Store, id_or_name: str, line: str) -> Shown:
    """A terminal's campaign is started by the first change to it."""
    with store.transaction(writes=True) as db:
        campaign = _campaign(db, id_or_name) or (named_or_new(db, TERMINAL_OWNER, id_or_name) if line else None)
        if not campaign:
            known = [each.name for each in stored_campaigns.owned_by(db, [TERMINAL_OWNER], 0, None)] or [_("none")]
            raise TablekeeperError(
                _("There is no campaign '{name}'. Yours are: {known}.", name=id_or_name, known=listed(known))
            )
        return campaign_commands.carry_out(_as(campaign.owner, db, writes=True), campaign.id, line)


def campaign_in(text: str, file: str) -> CampaignExport | None:
    """None if it is anything else, such as one table's record."""
    try:
        return CampaignExport.model_validate_json(text)
    except ValidationError as error:
        if any(fault["loc"] in ((), ("campaign",)) for fault in error.errors()):
            return None
        cause = "{loc}: {msg}".format(**error.errors()[0])
        raise TablekeeperError(_("{file} is not an exported campaign. {cause}.", file=file, cause=cause)) from None


def import_whole_campaign(store: Store, export: CampaignExport) -> str:
    """For the terminal. Returns its name."""
    checked = checked_export(export)
    with store.transaction(writes=True) as db:
        if named(db, TERMINAL_OWNER, name := export.campaign.name):
            raise TablekeeperError(
                _("You have a campaign called {name} already. Import it with another --db.", name=name)
            )
        return import_campaign(_as(TERMINAL_OWNER, db, writes=True), checked, served=False).name


def _campaign(db: Connection, id_or_name: str) -> Campaign | None:
    return stored_campaigns.find(db, id_or_name) or named(db, TERMINAL_OWNER, id_or_name)


def _as(owner: str, db: Connection, *, writes: bool) -> RequestContext:
    return RequestContext(db, Caller(None, owner), writes, "")


def whole_usage(store: Store, settings: Settings, month: str | None) -> schemas.Usage:
    with store.transaction() as db:
        return usage_in(db, month, settings.monthly_cost_budget)


def recover(store: Store, table_id: str, keep_the_original: Callable[[str], None]) -> recovering.Recovered:
    with store.transaction(writes=True) as db:
        return recovering.recover(db, table_id, keep_the_original)


def damaged_tables(store: Store) -> dict[str, str]:
    """The first damaged row of each."""
    with store.transaction() as db:
        found = {each.id: next(damage.found(db, tables.row(db, each.id)), "") for each in tables.saved(db)}
    return {table_id: what for table_id, what in found.items() if what}


def adopt(store: Store, keys: Sequence[str]) -> tuple[int, int]:
    """What belongs to none of these keys goes to the first, or with no keys to the server's own machine."""
    heir, *others = [*map(owner_of, keys), LOCAL_OWNER]
    with store.transaction(writes=True) as db:
        return served.adopt(db, heir, [*others, DISCORD_OWNER, TERMINAL_OWNER])


class Imported(NamedTuple):
    id: str
    new: bool
    # It was in play under older rules, and stands only as near to where it was as its events allow.
    rebuilt: bool = False


async def import_record(store: Store, record: Record) -> Imported:
    """The game is rebuilt from its moves, so only a record that verifies, or had older rules, gets in."""
    verified = await verify(record)
    table, record = verified.table, replace(record, events=verified.events)
    if store.has(record.id):
        # A served table cannot be resumed in a terminal, so a copy of one is never a repeat.
        if not store.is_served(record.id) and _already_held(store, record):
            return Imported(record.id, new=False)
        table.founding = replace(table.founding, id=new_id())
    store.add(table, record)
    carried = table.founding.carried
    return Imported(table.id, new=True, rebuilt=bool(carried and carried.rebuilt and table.playable))


def _already_held(store: Store, record: Record) -> bool:
    try:
        store.load(record.id)
        held = store.record(record.id)
    except TablekeeperError:
        return False
    same_events = [(e.type, e.data) for e in held.events] == [(e.type, e.data) for e in record.events]
    return same_events and (held.seed, held.moves) == (record.seed, record.moves)
