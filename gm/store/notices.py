"""Who wants to be told of their turn, and the notices that are on their way to them."""

import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, or_, select, update

from gm.base.codec import codec, dumped
from gm.store.database import upsert
from gm.store.rows import notices, seatings, server_keys, subscriptions

Channel = Literal["webhook", "push", "discord"]
_AT_ONCE = 50


@dataclass(frozen=True)
class Subscription:
    """For one seat, or else for a member."""

    id: str
    channel: Channel
    # A URL, or a chat service's id for a person.
    address: str
    # A webhook's secret, or a browser's `p256dh` and `auth`.
    keys: dict[str, str]
    table_id: str | None = None
    seat: str | None = None
    member_id: str | None = None


@dataclass(frozen=True)
class Notice:
    kind: Literal["turn", "deadline"]
    table_id: str
    seat: str
    # What the table was waiting for, as its hosting has it.
    wait: str
    made_at: float
    deadline: float | None


class Claimed(NamedTuple):
    id: str
    notice: Notice
    subscription: Subscription
    tries: int


def subscribe(db: Connection, new: Subscription) -> None:
    keys = {"id": new.id, "table_id": new.table_id, "seat": new.seat, "member_id": new.member_id}
    db.execute(insert(subscriptions), keys | {"body": dumped(new)})


def of_a_seat(db: Connection, table_id: str, seat: str, *, members_too: bool = False) -> list[Subscription]:
    own = and_(subscriptions.c.table_id == table_id, subscriptions.c.seat == seat)
    member = select(seatings.c.member_id).where(seatings.c.table_id == table_id, seatings.c.seat == seat)
    return _found(db, or_(own, subscriptions.c.member_id.in_(member)) if members_too else own)


def of_a_member(db: Connection, member_id: str) -> list[Subscription]:
    return _found(db, subscriptions.c.member_id == member_id)


def unsubscribe(db: Connection, ids: Collection[str]) -> None:
    db.execute(delete(notices).where(notices.c.subscription_id.in_(ids)))
    db.execute(delete(subscriptions).where(subscriptions.c.id.in_(ids)))


def unsubscribe_member(db: Connection, member_id: str) -> None:
    unsubscribe(db, [each.id for each in of_a_member(db, member_id)])


def add(db: Connection, to: Subscription, notice: Notice, due_at: float) -> None:
    keys = {"id": f"msg_{secrets.token_hex(10)}", "subscription_id": to.id, "table_id": notice.table_id}
    db.execute(insert(notices), keys | {"channel": to.channel, "body": dumped(notice), "due_at": due_at, "tries": 0})


def any_due(db: Connection, channels: Collection[str]) -> bool:
    return db.scalar(select(notices.c.id).where(*_due(channels)).limit(1)) is not None


def claim(db: Connection, channels: Collection[str], seconds: float) -> list[Claimed]:
    """Each comes due again after that long, in case its worker dies."""
    query = select(notices).where(*_due(channels)).order_by(notices.c.due_at).limit(_AT_ONCE)
    claimed = []
    for row in db.execute(query.with_for_update(skip_locked=True)).all():
        db.execute(
            update(notices).where(notices.c.id == row.id), {"due_at": time.time() + seconds, "tries": row.tries + 1}
        )
        to = _found(db, subscriptions.c.id == row.subscription_id)
        if to:
            claimed.append(Claimed(row.id, codec(Notice).validate_python(row.body), to[0], row.tries + 1))
        else:
            remove(db, row.id)
    return claimed


def put_off(db: Connection, notice_id: str, seconds: float) -> None:
    db.execute(update(notices).where(notices.c.id == notice_id), {"due_at": time.time() + seconds})


def remove(db: Connection, notice_id: str) -> None:
    db.execute(delete(notices).where(notices.c.id == notice_id))


def server_key(db: Connection, name: str) -> str | None:
    value: str | None = db.scalar(select(server_keys.c.value).where(server_keys.c.name == name))
    return value


def offer_server_key(db: Connection, name: str, value: str) -> None:
    """The first one stands."""
    db.execute(upsert(db, server_keys).on_conflict_do_nothing(), {"name": name, "value": value})


def _due(channels: Collection[str]) -> tuple[ColumnElement[bool], ...]:
    return notices.c.due_at <= time.time(), notices.c.channel.in_(channels)


def _found(db: Connection, which: ColumnElement[bool]) -> list[Subscription]:
    bodies = db.scalars(select(subscriptions.c.body).where(which).order_by(subscriptions.c.id))
    return list(map(codec(Subscription).validate_python, bodies))
