"""The real Open WebUI, set up as the docs say and played through its own page. Run by `make open-webui`."""

import re

import pytest
from playwright.sync_api import expect

from tests.frontends.harness import (
    INSTALLED,
    KEY,
    MARKUP,
    as_read,
    browser,
    dice,
    frontend,
    tablekeeper,
    tables_and_moves,
    wait_until,
)

pytestmark = pytest.mark.frontends

# It keeps to this machine, and puts an attached file into the prompt whole, which needs no embedding model.
SETTINGS = {
    "WEBUI_AUTH": "False",
    "WEBUI_SECRET_KEY": "only for this test, and of a decent length",
    "OFFLINE_MODE": "True",
    "ENABLE_OLLAMA_API": "False",
    "ENABLE_VERSION_UPDATE_CHECK": "False",
    "ANONYMIZED_TELEMETRY": "False",
    "RAG_EMBEDDING_ENGINE": "openai",
    "BYPASS_EMBEDDING_AND_RETRIEVAL": "True",
    "DEFAULT_MODELS": "dark-amulet",
    "OPENAI_API_KEY": KEY,
}


class Chat:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.last = page.locator(".chat-assistant").last

    def answered(self, act):
        """Follow-ups are the last thing that it asks for."""
        asked = len(self.server.sent)
        act()
        wait_until(self.page, lambda: "follow_ups" in str(self.server.sent[asked:]))
        self.page.wait_for_timeout(2000)
        return as_read(self.last.inner_text())

    def say(self, line):
        self.page.click("#chat-input")
        self.page.keyboard.insert_text(line)
        return self.answered(lambda: self.page.click("#send-message-button"))

    def regenerate(self, how):
        self.page.get_by_label("Regenerate").last.click()
        return self.answered(lambda: self.page.get_by_text(how, exact=True).click())

    def edit_the_last(self, line):
        self.page.locator(".user-message").last.hover()
        self.page.locator(".edit-user-message-button").last.click()
        self.page.locator("textarea[id^=message-edit]").fill(line)
        return self.answered(lambda: self.page.click("#confirm-edit-message-button"))


def test_open_webui_plays_regenerates_and_edits(tmp_path):
    command = [INSTALLED / "open-webui/bin/open-webui", "serve", "--host", "127.0.0.1", "--port", "{port}"]
    with tablekeeper(tmp_path) as server:
        ours = dict.fromkeys(("OPENAI_API_BASE_URL", "RAG_OPENAI_API_BASE_URL"), f"{server.url}/v1")
        settings = SETTINGS | ours | {"DATA_DIR": str(tmp_path)}
        with frontend(tmp_path, command, settings) as url, browser(tmp_path, url) as page:
            play(Chat(page, server), tmp_path)


def play(chat, folder):
    page, server = chat.page, chat.server
    page.get_by_role("button", name="Okay, Let's Go!").click()
    assert "Type start to begin" in chat.say("Hello!")
    expect(page).to_have_title(re.compile("The Dark Amulet"))
    assert tables_and_moves(server) == []

    assert MARKUP in chat.say(f'start seed=tavern name="{MARKUP}"')
    first = chat.say("1 I tied it to a long pole and levered us all over the top.")
    page.screenshot(path=folder / "turn.png")
    assert dice(first) == dice(chat.regenerate("Try Again")) == dice(chat.regenerate("Add Details"))
    assert tables_and_moves(server) == [1]

    edited = chat.edit_the_last("2 I waved it about until the way was clear, and we walked through.")
    assert "rewound" in edited
    assert dice(edited) == dice(first)
    assert tables_and_moves(server) == [1, 1]

    assert dice(chat.answered(lambda: page.get_by_label(re.compile(r"Follow up: \d")).click()))
    (folder / "notes.txt").write_text("The password is swordfish.")
    page.locator("input[type=file][multiple]").first.set_input_files(folder / "notes.txt")
    page.wait_for_timeout(3000)
    assert dice(chat.say("3 I climbed up on it and jumped right across to the other side."))
    assert "swordfish" in str(server.sent)
    assert "swordfish" not in server.get(f"/v1/tables/{server.get('/v1/tables')['tables'][0]['id']}/story")
    assert tables_and_moves(server) == [1, 3]
