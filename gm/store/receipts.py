"""First answers, kept for requests that may be repeated."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from gm.store.database import upsert
from gm.store.rows import receipts

KEPT_SECONDS = 2 * 24 * 3600


class Receipt(NamedTuple):
    fingerprint: str
    nonce: str
    # None until the transaction that made it has an answer.
    answer: str | None


def take(db: Connection, scope: str, fingerprint: str, nonce: str) -> Receipt:
    """The scope's receipt, new if it had none. It waits for any transaction that is making the same one."""
    new = {"scope": scope, "fingerprint": fingerprint, "nonce": nonce, "created_at": time.time()}
    db.execute(upsert(db, receipts).on_conflict_do_nothing(), new)
    held = select(*receipts.c["fingerprint", "nonce", "answer"]).where(receipts.c.scope == scope)
    return Receipt(*db.execute(held.with_for_update()).one())


def fill(db: Connection, scope: str, answer: str, about: str | None) -> None:
    db.execute(update(receipts).where(receipts.c.scope == scope), {"answer": answer, "about": about})


def sweep(db: Connection) -> None:
    db.execute(delete(receipts).where(receipts.c.created_at < time.time() - KEPT_SECONDS))


def is_answered(db: Connection, scope: str) -> bool:
    return db.scalar(select(receipts.c.answer).where(receipts.c.scope == scope)) is not None
