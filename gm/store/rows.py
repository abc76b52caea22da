"""The database's tables. A change here needs a migration. Times that are floats are seconds since 1970."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, DateTime, Double, Index, Text
from sqlmodel import Field, SQLModel


class PackRow(SQLModel, table=True):
    """Content that tables are pinned to, so that editing a pack breaks no saved game."""

    __tablename__ = "packs"

    hash: str = Field(primary_key=True)
    data: str = Field(sa_type=Text)


class TableRow(SQLModel, table=True):
    __tablename__ = "tables"
    __table_args__ = (Index("ix_tables_owner_created_at", "owner", "created_at"),)

    id: str = Field(primary_key=True)
    game: str
    status: str
    format: int
    founding: str = Field(sa_type=Text)
    pack_hash: str = Field(foreign_key="packs.hash")
    snapshot: str = Field(sa_type=Text)
    # Together, these two are the version that guards every write.
    step: int
    seq: int
    updated_at: datetime = Field(sa_type=DateTime(timezone=True), index=True)
    # None for a table that has not been played since before there were arrangements.
    arrangement: str | None = Field(sa_type=Text)
    tokens: int = Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})
    cost: float = Field(sa_type=Double, sa_column_kwargs={"server_default": "0"})

    # The rest are None for a terminal's table, which no server touches.
    owner: str | None
    campaign_id: str | None = Field(index=True)
    # The first of the tables that share a seed.
    family: str | None = Field(index=True)
    created_at: float | None = Field(sa_type=Double)
    hosting: str | None = Field(sa_type=Text)
    # The passage being written, so that every worker's streams can carry it.
    draft: str | None = Field(sa_type=Text)
    # Rises with every change, the draft's too.
    pulse: int | None = Field(sa_type=BigInteger)
    # When software next owes the table anything, and which worker is seeing to it.
    due_at: float | None = Field(sa_type=Double, index=True)
    lease_holder: str | None
    lease_until: float | None = Field(sa_type=Double)


class LibraryRow(SQLModel, table=True):
    """A pack that someone has sent, written or had drafted."""

    __tablename__ = "library"

    id: str = Field(primary_key=True)
    owner: str = Field(index=True)
    status: str = Field(index=True)
    # All but its document and its calls, which are large.
    body: dict[str, Any] = Field(sa_type=JSON)
    document: str = Field(sa_type=Text)
    # Those that drafted it, until a table takes them into its record.
    calls: str = Field(sa_type=Text)
    updated_at: float = Field(sa_type=Double)
    lease_holder: str | None
    lease_until: float | None = Field(sa_type=Double)


class SeenRow(SQLModel, table=True):
    """The cards that one player met at one table."""

    __tablename__ = "seen"

    player: str = Field(primary_key=True)
    table_id: str = Field(primary_key=True, index=True)
    cards: list[str] = Field(sa_type=JSON)
    at: float = Field(sa_type=Double)


class SpareRow(SQLModel, table=True):
    """A second copy of a table's founding, by the table's id, or of a pack, by its hash."""

    __tablename__ = "spares"

    id: str = Field(primary_key=True)
    data: str = Field(sa_type=Text)


class MoveRow(SQLModel, table=True):
    __tablename__ = "moves"

    table_id: str = Field(foreign_key="tables.id", primary_key=True)
    step: int = Field(primary_key=True)
    body: dict[str, Any] = Field(sa_type=JSON)


class EventRow(SQLModel, table=True):
    __tablename__ = "events"

    table_id: str = Field(foreign_key="tables.id", primary_key=True)
    seq: int = Field(primary_key=True)
    body: dict[str, Any] = Field(sa_type=JSON)
    # Its number for each viewer who may see it.
    seqs: dict[str, int] | None = Field(sa_type=JSON)
    # Sent in place of the body, once words in it have been struck.
    shown: dict[str, Any] | None = Field(sa_type=JSON)


class CheckpointRow(SQLModel, table=True):
    __tablename__ = "checkpoints"

    table_id: str = Field(foreign_key="tables.id", primary_key=True)
    step: int = Field(primary_key=True)
    seq: int
    snapshot: str = Field(sa_type=Text)


class CallRow(SQLModel, table=True):
    __tablename__ = "calls"

    table_id: str = Field(foreign_key="tables.id", primary_key=True)
    number: int = Field(primary_key=True)
    body: dict[str, Any] = Field(sa_type=JSON)


class SpendRow(SQLModel, table=True):
    """Kept apart from the tables, so that deleting one refunds nothing."""

    __tablename__ = "spend"

    owner: str = Field(primary_key=True)
    day: int = Field(primary_key=True)
    tokens: int = Field(sa_type=BigInteger)
    cost: float = Field(sa_type=Double)


class UsageRow(SQLModel, table=True):
    """It outlasts its table, as `spend` does."""

    __tablename__ = "usage"

    # As 2026-01, in UTC.
    month: str = Field(primary_key=True)
    table_id: str = Field(primary_key=True)
    model: str = Field(primary_key=True)
    calls: int
    prompt_tokens: int = Field(sa_type=BigInteger)
    answer_tokens: int = Field(sa_type=BigInteger)
    cost: float = Field(sa_type=Double)


class MonthRow(SQLModel, table=True):
    """The sum of a month's usage, which is read before every call."""

    __tablename__ = "months"

    month: str = Field(primary_key=True)
    cost: float = Field(sa_type=Double)


class CampaignRow(SQLModel, table=True):
    __tablename__ = "campaigns"

    id: str = Field(primary_key=True)
    owner: str = Field(index=True)
    name: str
    care: dict[str, Any] = Field(sa_type=JSON)
    tales: int
    created_at: float = Field(sa_type=Double)
    # None for a campaign that an earlier release stored, until it has been caught up.
    season: dict[str, Any] | None = Field(sa_type=JSON)


class MemoryRow(SQLModel, table=True):
    __tablename__ = "memories"
    __table_args__ = (Index("ix_memories_kind", "campaign_id", "kind", "gone", "tale"),)

    campaign_id: str = Field(foreign_key="campaigns.id", primary_key=True)
    tale: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    # None for what the organiser added.
    table_id: str | None = Field(foreign_key="tables.id", index=True)
    body: dict[str, Any] = Field(sa_type=JSON)
    # As in the body, so that a long campaign's next game reads only what it needs.
    kind: str | None
    gone: bool | None


class MemberRow(SQLModel, table=True):
    __tablename__ = "members"

    id: str = Field(primary_key=True)
    campaign_id: str = Field(foreign_key="campaigns.id", index=True)
    body: dict[str, Any] = Field(sa_type=JSON)


class SeatingRow(SQLModel, table=True):
    """The seat that a member's link reaches."""

    __tablename__ = "seatings"

    table_id: str = Field(foreign_key="tables.id", primary_key=True)
    seat: str = Field(primary_key=True)
    member_id: str = Field(index=True)


class SubscriptionRow(SQLModel, table=True):
    """Where to send the notices for one seat, or for all of a member's."""

    __tablename__ = "subscriptions"

    id: str = Field(primary_key=True)
    table_id: str | None = Field(index=True)
    seat: str | None
    member_id: str | None = Field(index=True)
    body: dict[str, Any] = Field(sa_type=JSON)


class NoticeRow(SQLModel, table=True):
    """One that has yet to be delivered."""

    __tablename__ = "notices"

    id: str = Field(primary_key=True)
    subscription_id: str = Field(index=True)
    table_id: str = Field(index=True)
    channel: str
    body: dict[str, Any] = Field(sa_type=JSON)
    due_at: float = Field(sa_type=Double, index=True)
    tries: int


class KeyRow(SQLModel, table=True):
    """A key of the server's own, which all of its workers must share."""

    __tablename__ = "server_keys"

    name: str = Field(primary_key=True)
    value: str = Field(sa_type=Text)


class TokenRow(SQLModel, table=True):
    __tablename__ = "tokens"

    hash: str = Field(primary_key=True)
    kind: str
    table_id: str | None = Field(foreign_key="tables.id", index=True)
    campaign_id: str | None = Field(foreign_key="campaigns.id", index=True)
    seat: str | None
    # The invitation that let a spectator in.
    invitation_id: str | None


class InvitationRow(SQLModel, table=True):
    __tablename__ = "invitations"

    hash: str = Field(primary_key=True)
    id: str
    table_id: str = Field(foreign_key="tables.id", index=True)
    seat: str | None
    spectator: bool
    expires_at: float = Field(sa_type=Double)


class ReceiptRow(SQLModel, table=True):
    """The first answer to a request that had an idempotency key."""

    __tablename__ = "receipts"

    scope: str = Field(primary_key=True)
    fingerprint: str
    nonce: str
    answer: str | None = Field(sa_type=Text)
    # The table or campaign whose words it may hold.
    about: str | None = Field(index=True)
    created_at: float = Field(sa_type=Double, index=True)


class BookmarkRow(SQLModel, table=True):
    """One reply in a chat, by the hash of its marker."""

    __tablename__ = "bookmarks"

    hash: str = Field(primary_key=True)
    table_id: str = Field(foreign_key="tables.id", index=True)
    seat: str
    body: dict[str, Any] = Field(sa_type=JSON)
    # The whole reply has been sent, at least once.
    told: bool
    # Where the table stood when play went on from here. None until it has.
    left_at: str | None


class RoomRow(SQLModel, table=True):
    """A thread in a group's chat service."""

    __tablename__ = "rooms"

    id: str = Field(primary_key=True)
    owner: str = Field(index=True)
    table_id: str | None = Field(foreign_key="tables.id", index=True)
    # What its members have done, and what has been posted there. Each has one writer at a time.
    body: dict[str, Any] = Field(sa_type=JSON)
    posted: dict[str, Any] = Field(sa_type=JSON)
    # The table's pulse when all of it had last been posted. None once nothing more will be.
    pulse: int | None = Field(sa_type=BigInteger, index=True)


packs, tables, moves, events, calls, spend, campaigns, memories, tokens, invitations, receipts, bookmarks, rooms = (
    SQLModel.metadata.tables[name]
    for name in (
        *("packs", "tables", "moves", "events", "calls", "spend"),
        *("campaigns", "memories", "tokens", "invitations", "receipts", "bookmarks", "rooms"),
    )
)
checkpoints, spares, usage, months, library, seen = (
    SQLModel.metadata.tables[name] for name in ("checkpoints", "spares", "usage", "months", "library", "seen")
)
members, seatings, subscriptions, notices, server_keys = (
    SQLModel.metadata.tables[name] for name in ("members", "seatings", "subscriptions", "notices", "server_keys")
)
