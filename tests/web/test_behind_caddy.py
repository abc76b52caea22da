"""The real Caddy, with the Caddyfile that we ship, at the root and beneath a path."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.rest.client import Client, eventually
from tests.rest.models import SENTENCES, Halting
from tests.rest.servers import listening

pytestmark = pytest.mark.skipif(not shutil.which("caddy"), reason="there is no caddy on PATH")
CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"
KEY = "the-operators-key"


def free_address():
    listener, url = listening()
    listener.close()
    return url


@contextmanager
def caddy(site, base, upstream):
    Path("Caddyfile").write_text(f"{{\nadmin off\ndefault_bind 127.0.0.1\n}}\nimport {CADDYFILE}\n")
    named = {"SITE": site, "BASE_PATH": base, "UPSTREAM": upstream, "no_proxy": "*"}
    process = subprocess.Popen(["caddy", "run", "--config", "Caddyfile"], env=os.environ | named)

    def answers():
        assert process.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"{site}{base}/healthz", trust_env=False).content

    try:
        eventually(answers)
        yield
    finally:
        process.kill()
        process.wait()


@pytest.mark.parametrize("base", ["", "/games/keeper"])
def test_friends_play_through_it_and_a_passage_arrives_while_it_is_written(own_site, visit, base):
    site, model, asked = free_address(), Halting(), []
    server = own_site(model, public_url=site + base, api_keys=KEY, judge="model")
    with caddy(site, base, server.url), Client(site + base, KEY) as client:
        host = visit("about:blank")
        host.page.on("response", lambda response: asked.append((response.url, response.status)))
        host.page.goto(f"{site}{base}#key={KEY}")
        host.press("Play now: The Dark Amulet")
        host.page.wait_for_selector("#asks .hand")
        host.answer()
        expect(host.page.locator("main")).to_contain_text(SENTENCES[0])
        assert SENTENCES[2] not in host.story
        model.go_on.set()
        expect(host.page.locator("#told")).to_contain_text(SENTENCES[2])
        host.page.goto(f"{site}{base}/operator")
        expect(host.page.locator("#holdings")).to_contain_text("The Dark Amulet")
        assert [url for url, status in asked if not url.startswith(site + base) or status == 404] == []
        eventually(lambda: "tablekeeper_open_streams 0.0" in client.get("/metrics"))

        invitation = client.table([{"name": "Ada"}, {"open": True}]).made["invitation"]
        assert visit(invitation["url"]).join("Ben").page.url.startswith(f"{site}{base}/play/")
        assert f"{base}/openapi.json" in client.get("/docs")
        assert client.bearing(None).refusal("GET", "/v1/operator/keeper")[0] == 401


def test_a_server_with_no_keys_takes_nobody_who_comes_through_it_for_the_operator(own_site):
    site, server = free_address(), own_site(None)
    with caddy(site, "", server.url), Client(site) as client:
        assert client.refusal("GET", "/v1/operator/backup")[0] == 401
        assert client.refusal("GET", "/v1/usage")[0] == 401
