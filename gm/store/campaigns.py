"""Campaigns, and what they remember."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, get_args

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from gm.base.codec import codec, dumped
from gm.base.errors import Invalid
from gm.base.language import _
from gm.base.text import is_id
from gm.store import members
from gm.store.rows import campaigns, memories, receipts, tokens
from gm.story.care import Care
from gm.story.care.topics import LONGEST_CARE
from rules.kernel.episodes import Heading, SeasonEnding
from rules.kernel.memory import GameMemoryKind, Memory

USUAL_LENGTH = 4


@dataclass(frozen=True)
class SeasonState:
    """How a campaign plays its seasons, and how far the present one has got."""

    # With 0 it has none.
    length: int = USUAL_LENGTH
    growth: bool = True
    number: int = 1
    played: int = 0
    clock: int = 0
    # All empty until its first game is opened, unless the organiser names one.
    adversary: str = ""
    about: str = ""
    script: str = ""
    heading: Heading | None = None
    # The thread that last came back, and the table that was last counted.
    thread: str = ""
    counted: str = ""
    # Each earlier season's script, adversary and ending.
    earlier: tuple[tuple[str, str, SeasonEnding], ...] = ()


@dataclass(frozen=True)
class Campaign:
    id: str
    owner: str
    name: str
    care: Care
    # How many of its games have ended.
    tales: int
    created_at: float
    season: SeasonState | None = SeasonState()


class Remembered(NamedTuple):
    number: int
    table_id: str | None
    memory: Memory

    @property
    def id(self) -> str:
        return f"{self.memory.tale}.{self.number}"


def add(db: Connection, campaign: Campaign) -> None:
    db.execute(insert(campaigns), _row_of(campaign))


def save(db: Connection, campaign: Campaign) -> None:
    db.execute(update(campaigns).where(campaigns.c.id == campaign.id), _row_of(campaign))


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
    """Once its tables have gone."""
    for member in members.of(db, campaign_id):
        members.remove(db, member.id)
    db.execute(delete(memories).where(memories.c.campaign_id == campaign_id))
    db.execute(delete(tokens).where(tokens.c.campaign_id == campaign_id))
    db.execute(delete(receipts).where(receipts.c.about == campaign_id))
    db.execute(delete(campaigns).where(campaigns.c.id == campaign_id))


def not_caught_up(db: Connection) -> Sequence[str]:
    return db.scalars(select(campaigns.c.id).where(campaigns.c.season.is_(None))).all()


def remember(
    db: Connection, campaign_id: str, table_id: str | None, tale: int, told: Sequence[Memory]
) -> list[Remembered]:
    """With its campaign locked."""
    ours = memories.c.campaign_id == campaign_id, memories.c.tale == tale
    first = (db.scalar(select(func.max(memories.c.number)).where(*ours)) or 0) + 1
    new = [Remembered(number, table_id, replace(memory, tale=tale)) for number, memory in enumerate(told, first)]
    restore(db, campaign_id, new)
    return new


def restore(db: Connection, campaign_id: str, kept: Sequence[Remembered]) -> None:
    places = (
        {"campaign_id": campaign_id, "number": e.number, "table_id": e.table_id, **_columns(e.memory)} for e in kept
    )
    if kept:
        db.execute(insert(memories), list(places))


def amend(db: Connection, campaign_id: str, kept: Remembered, **changes: Any) -> None:
    db.execute(update(memories).where(*_one(campaign_id, kept)), _columns(replace(kept.memory, **changes)))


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
    return list(map(_remembered, db.execute(query)))


def latest(
    db: Connection, campaign_id: str, kinds: Collection[str], most: int, *, gone: bool = False
) -> list[Remembered]:
    """Oldest first."""
    wanted = memories.c.campaign_id == campaign_id, memories.c.kind.in_(kinds), memories.c.gone == gone
    query = select(memories).where(*wanted).order_by(memories.c.tale.desc(), memories.c.number.desc()).limit(most)
    return list(map(_remembered, db.execute(query)))[::-1]


def recalled(db: Connection, campaign_id: str, tales: int, older: int) -> list[Memory]:
    """For a game's rules: all of the latest tales, and so many older endings and people who are gone. Oldest first."""
    found = [*latest(db, campaign_id, ["ending"], older), *latest(db, campaign_id, ["person"], older, gone=True)]
    ours = memories.c.campaign_id == campaign_id
    told = select(memories.c.tale).where(ours, memories.c.table_id.is_not(None)).distinct()
    if last := db.scalars(told.order_by(memories.c.tale.desc()).limit(tales)).all():
        of_the_last = select(memories).where(ours, memories.c.tale >= last[-1])
        found += [
            each for each in map(_remembered, db.execute(of_the_last)) if each.memory.kind in get_args(GameMemoryKind)
        ]
    by_place = {(each.memory.tale, each.number): each.memory for each in found}
    return [by_place[place] for place in sorted(by_place)]


def forget(db: Connection, campaign_id: str, kept: Remembered) -> None:
    db.execute(delete(memories).where(*_one(campaign_id, kept)))


def _one(campaign_id: str, kept: Remembered) -> tuple[Any, ...]:
    return memories.c.campaign_id == campaign_id, memories.c.tale == kept.memory.tale, memories.c.number == kept.number


def _columns(memory: Memory) -> dict[str, Any]:
    return {"tale": memory.tale, "body": dumped(memory), "kind": memory.kind, "gone": memory.gone}


def _remembered(row: Row[Any]) -> Remembered:
    return Remembered(row.number, row.table_id, codec(Memory).validate_python(row.body))


def _row_of(campaign: Campaign) -> dict[str, Any]:
    """A None would be stored as JSON's null, which is not SQL's."""
    return {name: value for name, value in dumped(campaign).items() if value is not None}


def _campaign(row: Row[Any]) -> Campaign:
    return codec(Campaign).validate_python(row._asdict())
