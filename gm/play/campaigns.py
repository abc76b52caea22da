"""What a campaign hands on to a new table."""

import time
from typing import NamedTuple

from sqlalchemy import Connection

from gm.base.errors import Conflict, Invalid
from gm.base.language import _
from gm.base.text import folded, one_line
from gm.catalog.founding import new_id
from gm.store import campaigns, served
from gm.store.campaigns import Campaign
from gm.store.store import Store
from gm.story.care import Care
from rules.kernel.memory import Memory

MOST_TABLES = 200
LONGEST_NAME = 80
# A new table is handed this much, so that its record and prompts do not grow with the campaign.
TALES_RECALLED = 3
ENDINGS_RECALLED = 24
# Owns a terminal's campaigns, which no server shows.
TERMINAL_OWNER = "terminal"


class Inheritance(NamedTuple):
    campaign: Campaign
    memories: list[Memory]


def new_campaign(db: Connection, campaign_id: str, owner: str, name: str, care: Care) -> Campaign:
    campaign = Campaign(campaign_id, owner, checked_name(name), care, 0, time.time())
    campaigns.add(db, campaign)
    return campaign


def inheritance(db: Connection, campaign: Campaign) -> Inheritance:
    check_room(db, campaign.id)
    return Inheritance(campaign, campaigns.recalled(db, campaign.id, TALES_RECALLED, ENDINGS_RECALLED))


def at_the_terminal(store: Store, name: str, care: Care) -> Inheritance:
    """It is started if there is none of that name. The care holds for its later games too."""
    with store.transaction(writes=True) as db:
        campaign = named(db, name) or new_campaign(db, new_id(), TERMINAL_OWNER, name, Care())
        return inheritance(db, campaigns.add_care(db, campaign.id, care) or campaign)


def named(db: Connection, name: str) -> Campaign | None:
    ours = campaigns.owned_by(db, [TERMINAL_OWNER], 0, None)
    return next((each for each in ours if folded(each.name) == folded(one_line(name))), None)


def check_room(db: Connection, campaign_id: str) -> None:
    if served.count(db, "campaign_id", campaign_id) >= MOST_TABLES:
        raise Conflict("too_many_tables", _("A campaign may have {n} tables. Delete one first.", n=MOST_TABLES))


def checked_name(name: str) -> str:
    if not 0 < len(name := one_line(name)) <= LONGEST_NAME:
        raise Invalid("bad_name", _("A campaign's name must have 1 to {longest} characters.", longest=LONGEST_NAME))
    return name
