"""Starts and finds campaigns."""

import time

from sqlalchemy import Connection

from gm.base.errors import Conflict, Invalid
from gm.base.language import _
from gm.base.text import folded, one_line
from gm.catalog.founding import new_id
from gm.play.episodes import Inheritance, inheritance
from gm.play.handing_on import caught_up
from gm.store import campaigns, served
from gm.store.campaigns import Campaign
from gm.store.store import Store
from gm.story.care import Care

MOST_TABLES = 200
LONGEST_NAME = 80
# Owns a terminal's campaigns, which no server shows.
TERMINAL_OWNER = "terminal"


def new_campaign(db: Connection, campaign_id: str, owner: str, name: str, care: Care) -> Campaign:
    campaign = Campaign(campaign_id, owner, checked_name(name), care, 0, time.time())
    campaigns.add(db, campaign)
    return campaign


def for_a_new_table(db: Connection, campaign: Campaign) -> Inheritance:
    check_room(db, campaign.id)
    return inheritance(db, caught_up(db, campaign))


def at_the_terminal(store: Store, name: str, care: Care) -> Inheritance:
    """The care holds for its later games too."""
    with store.transaction(writes=True) as db:
        campaign = named_or_new(db, TERMINAL_OWNER, name)
        return for_a_new_table(db, campaigns.add_care(db, campaign.id, care) or campaign)


def named(db: Connection, owner: str, name: str) -> Campaign | None:
    ours = campaigns.owned_by(db, [owner], 0, None)
    return next((each for each in ours if folded(each.name) == folded(one_line(name))), None)


def named_or_new(db: Connection, owner: str, name: str) -> Campaign:
    return named(db, owner, name) or new_campaign(db, new_id(), owner, name, Care())


def check_room(db: Connection, campaign_id: str) -> None:
    if served.count(db, "campaign_id", campaign_id) >= MOST_TABLES:
        raise Conflict("too_many_tables", _("A campaign may have {n} tables. Delete one first.", n=MOST_TABLES))


def checked_name(name: str) -> str:
    if not 0 < len(name := one_line(name)) <= LONGEST_NAME:
        raise Invalid("bad_name", _("A campaign's name must have 1 to {longest} characters.", longest=LONGEST_NAME))
    return name
