"""The database's tables. A change here needs a migration."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, DateTime, Text
from sqlmodel import Field, SQLModel


class PackRow(SQLModel, table=True):
    """Content that tables are pinned to, so that editing a pack breaks no saved game."""

    __tablename__ = "packs"

    hash: str = Field(primary_key=True)
    data: str = Field(sa_type=Text)


class TableRow(SQLModel, table=True):
    __tablename__ = "tables"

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


class CallRow(SQLModel, table=True):
    __tablename__ = "calls"

    table_id: str = Field(foreign_key="tables.id", primary_key=True)
    number: int = Field(primary_key=True)
    body: dict[str, Any] = Field(sa_type=JSON)
