"""Sends one notice: as a signed webhook, or by a browser's push service."""

import json
import time
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import httpx
from sqlalchemy import Connection

from gm.base.certificates import certificates
from gm.base.errors import Invalid
from gm.base.language import _
from gm.server.addresses import pinned
from gm.store import notices
from gm.store.notices import Subscription
from rules.kernel.shapes import Json

SECONDS_TO_SEND = 10
_PUSH_KEY = "vapid"
_A_DAY = 24 * 3600


class Unwanted(Exception):
    """The address has said that it wants no more."""


@dataclass(frozen=True)
class Message:
    id: str
    to: Subscription
    # As a webhook's body has it.
    payload: Json
    # For a push, the server's key and how to reach its operator.
    push_key: str = ""
    contact: str = ""


async def by_http(message: Message, *, may_be_private: bool) -> None:
    """Raises unless it is accepted. Nothing of the answer is read but its status, and no redirect is followed."""
    url, is_a_push = httpx.URL(message.to.address), message.to.channel == "push"
    body, headers = _as_a_push(message, url) if is_a_push else _as_a_webhook(message)
    direct, named = await pinned(url, may_be_private=may_be_private), {"sni_hostname": url.raw_host.decode()}
    async with (
        httpx.AsyncClient(verify=certificates(trust_env=False), trust_env=False, timeout=SECONDS_TO_SEND) as client,
        client.stream(
            "POST", direct, content=body, headers=headers | {"Host": url.netloc.decode()}, extensions=named
        ) as answer,
    ):
        if answer.status_code == httpx.codes.GONE or (is_a_push and answer.status_code == httpx.codes.NOT_FOUND):
            raise Unwanted
        answer.raise_for_status()


def _as_a_webhook(message: Message) -> tuple[bytes, dict[str, str]]:
    from standardwebhooks import Webhook

    body, now = json.dumps(message.payload), datetime.now(UTC)
    return body.encode(), {
        "Content-Type": "application/json",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(message.to.keys["secret"]).sign(message.id, now, body),
    }


def _as_a_push(message: Message, url: httpx.URL) -> tuple[bytes, dict[str, str]]:
    claims = {"aud": f"{url.scheme}://{url.netloc.decode()}", "sub": message.contact, "exp": int(time.time()) + 3600}
    headers = {"Content-Encoding": "aes128gcm", "TTL": str(_A_DAY), **_vapid(message.push_key).sign(claims)}
    return _encrypted(message.to.keys, json.dumps(message.payload | {"id": message.id})), headers


def check_push_keys(keys: dict[str, str]) -> None:
    from pywebpush import WebPushException

    try:
        _encrypted(keys, ".")
    except (WebPushException, ValueError):
        raise Invalid("bad_keys", _("Those are not the keys of a browser's push subscription.")) from None


def push_key(db: Connection) -> str:
    """It is made when it is first wanted, so that takes a write."""
    if not (key := notices.server_key(db, _PUSH_KEY)):
        (new := _vapid()).generate_keys()
        notices.offer_server_key(db, _PUSH_KEY, new.private_pem().decode())
    return key or push_key(db)


def public_part(key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _vapid(key).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def _vapid(key: str = "") -> Any:
    from py_vapid import Vapid02

    vapid = Vapid02.from_pem(key.encode()) if key else Vapid02()
    # Or it would refuse a contact with a port or a path.
    vapid.conf["no-strict"] = True
    return vapid


def _encrypted(keys: dict[str, str], text: str) -> bytes:
    from pywebpush import WebPusher

    return bytes(WebPusher({"endpoint": "", "keys": dict(keys)}).encode(text.encode())["body"])
