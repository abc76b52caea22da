"""Runs somebody else's frontend on loopback, against a server that keeps what it is sent."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from playwright.sync_api import expect, sync_playwright

from gm.testing import InventingModel
from tests.rest.client import eventually
from tests.rest.servers import in_a_thread, listening

INSTALLED = Path(__file__).parents[2] / ".frontends"
KEY = "sk-test"
# A player's own words, which must show as words.
MARKUP = "<b>A</b> [x](y) *b* $1+$2 _c_ `d` &amp;"


@contextmanager
def tablekeeper(folder):
    """Yields a client, with `.sent`: the body of each completion that was asked for."""
    sent = []

    def listening_in(app):
        async def wrapped(scope, receive, send):
            body = bytearray()

            async def heard():
                message = await receive()
                body.extend(message.get("body", b""))
                if (
                    scope["path"].endswith("/completions")
                    and message["type"] == "http.request"
                    and not message["more_body"]
                ):
                    sent.append(json.loads(body))
                return message

            await app(scope, heard if scope["type"] == "http" else receive, send)

        return wrapped

    try:
        with in_a_thread(f"sqlite:///{folder}/tables.db", InventingModel(), listening_in, api_keys=KEY) as client:
            client = client.bearing(KEY)
            client.sent = sent
            yield client
    finally:
        (folder / "sent.json").write_text(json.dumps(sent, indent=1))
        print(f"Screenshots, logs and requests are in {folder}")


@contextmanager
def frontend(folder, command, environment=(), **more):
    """`{port}` in the command is filled in. Yields its address."""
    listener, url = listening()
    listener.close()
    command = [str(part).replace("{port}", url.rpartition(":")[2]) for part in command]
    with (folder / "frontend.log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | dict(environment), **more)

    def answers():
        assert process.poll() is None, (folder / "frontend.log").read_text()
        with suppress(httpx.TransportError):
            return httpx.get(url, trust_env=False).is_success

    try:
        eventually(answers, patience=600, pause=1)
        yield url
    finally:
        process.terminate()
        process.wait()


@contextmanager
def browser(folder, url):
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = chromium.new_page(viewport={"width": 1280, "height": 1400}, reduced_motion="reduce")
        page.route(lambda address: not address.startswith(url), lambda route: route.abort())
        page.set_default_timeout(120_000)
        expect.set_options(timeout=120_000)
        try:
            page.goto(url)
            yield page
        finally:
            page.screenshot(path=folder / "last.png")
            chromium.close()


def tables_and_moves(server):
    """Each table's count of what its player has played, oldest table first."""
    listed = reversed(server.get("/v1/tables")["tables"])
    played = (server.get(f"/v1/tables/{table['id']}/events")["events"] for table in listed)
    return [sum(event["type"] == "proposal" for event in events) for events in played]


def wait_until(page, check):
    for _try in range(1200):
        if check():
            return
        page.wait_for_timeout(100)
    raise AssertionError("it never happened")


def as_read(text):
    return text.replace("\u200b", "").replace("＿", "_")


def dice(reply):
    return re.search(r"Rolled \d+", reply)[0]
