"""Tokens and invitations. Only their hashes are kept, so a copy of the database opens no table."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256
from typing import Literal

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from gm.store.prepared import Query
from gm.store.rows import bookmarks, invitations, subscriptions, tokens

_GRANT = tokens.c["kind", "table_id", "campaign_id", "seat", "invitation_id"]
_GRANTED = Query(select(*_GRANT).where(tokens.c.hash == bindparam("hash")))


@dataclass(frozen=True)
class Grant:
    """What a token allows."""

    kind: Literal["host", "seat", "spectator", "campaign", "member", "tale"]
    table_id: str | None = None
    campaign_id: str | None = None
    # For a member, their id.
    seat: str | None = None
    invitation_id: str | None = None

    @property
    def member(self) -> str | None:
        return self.seat if self.kind == "member" else None


@dataclass(frozen=True)
class Invitation:
    id: str
    table_id: str
    # None is any open seat.
    seat: str | None
    spectator: bool
    expires_at: float


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def grant(db: Connection, token: str, allowed: Grant) -> None:
    db.execute(insert(tokens), {"hash": hashed(token), **asdict(allowed)})


def granted(db: Connection, token: str) -> Grant | None:
    found = _GRANTED.first(db, hash=hashed(token))
    return Grant(*found) if found else None


def revoke_seat(db: Connection, table_id: str, seat: str) -> None:
    """Its invitations go too, or an old link would claim the seat when it is next opened."""
    for ways_in in (tokens, invitations, bookmarks, subscriptions):
        db.execute(delete(ways_in).where(ways_in.c.table_id == table_id, ways_in.c.seat == seat))


def spectators(db: Connection, table_id: str) -> int:
    watching = select(func.count()).where(tokens.c.table_id == table_id, tokens.c.kind == "spectator")
    return db.execute(watching).scalar_one()


def invite(db: Connection, code: str, invitation: Invitation) -> None:
    db.execute(insert(invitations), {"hash": hashed(code), **asdict(invitation)})


def invited(db: Connection, code: str) -> Invitation | None:
    live = invitations.c.hash == hashed(code), invitations.c.expires_at > time.time()
    found = db.execute(select(*_INVITATION).where(*live)).first()
    return Invitation(*found) if found else None


def invitations_to(db: Connection, table_id: str) -> Sequence[Invitation]:
    query = select(*_INVITATION).where(invitations.c.table_id == table_id)
    return [Invitation(*row) for row in db.execute(query.order_by(invitations.c.expires_at, invitations.c.id))]


def withdraw(db: Connection, table_id: str, invitation_id: str) -> None:
    db.execute(delete(tokens).where(tokens.c.table_id == table_id, tokens.c.invitation_id == invitation_id))
    db.execute(delete(invitations).where(invitations.c.table_id == table_id, invitations.c.id == invitation_id))


_INVITATION = invitations.c["id", "table_id", "seat", "spectator", "expires_at"]
