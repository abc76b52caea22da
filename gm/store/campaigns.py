"""Campaigns, and what they remember."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, insert, select, update

from gm.base.codec import codec, dumped
from gm.base.errors import Invalid
from gm.base.language import _
from gm.base.text import is_id
from gm.store.rows import campaigns, memories, receipts, tokens
from gm.story.care import Care
from gm.story.care.topics import LONGEST_CARE
from rules.kernel.memory import Memory


@dataclass(frozen=True)
class Campaign:
    id: str
    owner: str
    name: str
    care: Care
    # How many of its games have ended.
    tales: int
    created_at: float


class Remembered(NamedTuple):
    number: int
    table_id: str
    memory: Memory


def add(db: Connection, campaign: Campaign) -> None:
    db.execute(insert(campaigns), dumped(campaign))


def save(db: Connection, campaign: Campaign) -> None:
    db.execute(update(campaigns).where(campaigns.c.id == campaign.id), dumped(campaign))


def find(db: Connection, campaign_id: str, *, lock: bool = False) -> Campaign | None:
    query = select(campaigns).where(campaigns.c.id == campaign_id)
    found = db.execute(query.with_for_update() if lock else query).first() if is_id(campaign_id) else None
    return _campaign(found) if found else None


def owned_by(db: Connection, owners: Sequence[str] | None, offset: int, most: int | None) -> list[Campaign]:
    """None is anyone."""
    query = select(campaigns).order_by(campaigns.c.created_at.desc(), campaigns.c.id)
    query = query if owners is None else query.where(campaigns.c.owner.in_(owners))
    return list(map(_campaign, db.execute(query.offset(offset).limit(most))))


def remove(db: Connection, campaign_id: str) -> None:
    """Once its tables have gone, and its memories with them."""
    db.execute(delete(tokens).where(tokens.c.campaign_id == campaign_id))
    db.execute(delete(receipts).where(receipts.c.about == campaign_id))
    db.execute(delete(campaigns).where(campaigns.c.id == campaign_id))


def add_tale(db: Connection, campaign_id: str, table_id: str, told: Sequence[Memory]) -> None:
    campaign = find(db, campaign_id, lock=True)
    if campaign is None or not told:
        return
    tale = campaign.tales + 1
    save(db, replace(campaign, tales=tale))
    keys = {"campaign_id": campaign_id, "tale": tale, "table_id": table_id}
    bodies = [dumped(replace(memory, tale=tale)) for memory in told]
    db.execute(insert(memories), [keys | {"number": number, "body": body} for number, body in enumerate(bodies, 1)])


def add_care(db: Connection, campaign_id: str, care: Care) -> Campaign | None:
    """What one of its tables has agreed holds for the later ones. Raises Invalid if there is no room."""
    if campaign := find(db, campaign_id, lock=True):
        try:
            save(db, campaign := replace(campaign, care=campaign.care.joined(care)))
        except Invalid:
            message = _(
                "A campaign's lines and veils may have {longest} characters in all. Ask its host to shorten some.",
                longest=LONGEST_CARE,
            )
            raise Invalid("too_much_care", message) from None
    return campaign


def remembered(db: Connection, campaign_id: str) -> list[Remembered]:
    """Oldest first."""
    query = select(memories).where(memories.c.campaign_id == campaign_id).order_by(memories.c.tale, memories.c.number)
    return [Remembered(row.number, row.table_id, codec(Memory).validate_python(row.body)) for row in db.execute(query)]


def recalled(db: Connection, campaign_id: str, tales: int, endings: int) -> list[Memory]:
    """All of the latest tales, and the latest endings. Oldest first."""
    ours = memories.c.campaign_id == campaign_id
    latest = select(memories.c.tale).where(ours).distinct().order_by(memories.c.tale.desc()).limit(tales)
    newest_first = select(*memories.c["tale", "number", "body"]).where(ours)
    newest_first = newest_first.order_by(memories.c.tale.desc(), memories.c.number.desc())
    found = [
        *db.execute(newest_first.where(memories.c.tale.in_(latest))),
        *db.execute(newest_first.where(memories.c.body["kind"].as_string() == "ending").limit(endings)),
    ]
    bodies = {(tale, number): body for tale, number, body in found}
    return [codec(Memory).validate_python(bodies[place]) for place in sorted(bodies)]


def forget(db: Connection, campaign_id: str, tale: int, number: int) -> None:
    one = memories.c.campaign_id == campaign_id, memories.c.tale == tale, memories.c.number == number
    db.execute(delete(memories).where(*one))


def _campaign(row: Row[Any]) -> Campaign:
    return codec(Campaign).validate_python(row._asdict())
