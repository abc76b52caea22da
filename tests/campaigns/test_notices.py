"""Every delivery here goes to a server that the test started. Other addresses are only ever read as data."""

import json
from base64 import urlsafe_b64encode
from ipaddress import ip_address

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from standardwebhooks import Webhook

from gm.base.errors import Invalid
from gm.server.addresses import checked_url, is_public
from tests.campaigns.group import Group
from tests.databases import everything_in
from tests.rest.client import Client, eventually
from tests.rest.servers import Worker
from tests.webhooks import receiving


@pytest.fixture
def hook():
    with receiving() as receiver:
        yield receiver


def test_a_member_is_told_of_a_turn_and_before_its_deadline_with_nothing_secret(start, hook):
    server = start(private_notices=True)
    group = Group.start(server)
    ada = server.bearing(group.post("/members", {"name": "Ada"})["token"])
    made = ada.post("/v1/webhooks", {"url": hook.url})
    table = group.table(deadline_seconds=6)
    eventually(lambda: len(hook.got) >= 2)
    turn, late = (Webhook(made["secret"]).verify(body, headers) for headers, body in hook.got[:2])
    assert (turn["type"], late["type"]) == ("table.turn", "table.deadline")
    assert turn["data"] == {
        "table": table.id,
        "game": "dark-amulet",
        "campaign": group.id,
        "seat": "p1",
        "deadline": late["data"]["deadline"],
        "text": "It is your turn in The Dark Amulet.",
        "url": f"{server.url}/play/dark-amulet/{table.id}?campaign={group.id}",
    }
    assert "secret" not in json.dumps(ada.get("/v1/webhooks"))
    ada.ok("DELETE", f"/v1/webhooks/{made['id']}")
    assert hook.url not in everything_in(server.database)


def test_a_notice_outlasts_a_refusal_and_a_crash_under_one_id(database, hook):
    hook.status = 503
    with Worker(database, private_notices=True, lease=1) as worker, Client(worker.url) as server:
        table = server.table()
        table[1].ask()
        ada = server.bearing(table[1].token)
        ada.post("/v1/webhooks", {"url": hook.url})
        eventually(lambda: len(hook.got) >= 2)
        worker.kill()
        refused, hook.status = len(hook.got), 410
        worker.start()
        eventually(lambda: not ada.get("/v1/webhooks")["webhooks"], pause=0.2)
    assert len(hook.got) > refused and len({headers["webhook-id"] for headers, _body in hook.got}) == 1


def test_a_push_can_be_read_only_with_the_browsers_key(start, hook):
    server, key, auth = start(private_notices=True), ec.generate_private_key(ec.SECP256R1()), b"0123456789abcdef"
    table = server.table()
    table[1].ask()
    ada, point = (
        server.bearing(table[1].token),
        key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint),
    )
    keys = {"p256dh": urlsafe_b64encode(point).decode(), "auth": urlsafe_b64encode(auth).decode()}
    assert ada.refusal("POST", "/v1/webhooks", {"url": hook.url, "keys": keys | {"p256dh": "AAAA"}}) == (
        422,
        "bad_keys",
    )
    ada.post("/v1/webhooks", {"url": hook.url, "keys": keys})
    headers, body = eventually(lambda: hook.got)[0]
    assert headers["authorization"].endswith(f"k={ada.get('/v1/webhooks/push-key')['key']}")
    assert json.loads(http_ece.decrypt(body, private_key=key, auth_secret=auth))["data"]["table"] == table.id


def test_by_default_a_loopback_address_is_refused(server, hook):
    ada = server.bearing(server.table()[1].token)
    assert ada.refusal("POST", "/v1/webhooks", {"url": hook.url}) == (422, "private_address")


@pytest.mark.parametrize(
    "host",
    [
        "localhost",
        "LOCALHOST.",
        "a.localhost",
        "printer",
        "db.internal",
        "0",
        "127.1",
        "0x7f.1",
        "2130706433",
        "10.0.0.1",
        "100.64.0.1",
        "169.254.0.9",
        "192.168.1.1",
        "224.0.0.1",
        "[::1]",
        "[::]",
        "[fd00::1]",
        "[fe80::1]",
        "[::ffff:10.0.0.1]",
        "[64:ff9b::a00:1]",
        "[2002:a00:1::]",
    ],
)
def test_a_private_address_is_known_however_it_is_written(host):
    with pytest.raises(Invalid) as refused:
        checked_url(f"https://{host}/hook", may_be_private=False)
    assert refused.value.code == "private_address"
    assert checked_url(f"https://{host}/hook", may_be_private=True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "example.com",
        "ftp://example.com",
        "https://a:b@example.com",
        "https://a b",
        "https://[",
        "https://a.b:99999",
    ],
)
def test_what_is_no_address_is_refused(text):
    with pytest.raises(Invalid) as refused:
        checked_url(text, may_be_private=True)
    assert refused.value.code == "bad_address"


def test_a_public_address_passes():
    assert checked_url(" https://example.com/hook ", may_be_private=False).host == "example.com"
    assert all(is_public(ip_address(each)) for each in ("8.8.8.8", "2606:4700::1", "64:ff9b::808:808"))
