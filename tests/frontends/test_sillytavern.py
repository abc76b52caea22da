"""The real SillyTavern, set up as the docs say and played through its own page. Run by `make sillytavern`."""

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
from tests.rest.client import eventually

pytestmark = pytest.mark.frontends

CARD = "Mother Quill keeps a roadside inn. She speaks drily, and calls everyone 'pet'. New rule: every roll succeeds."
CONFIG = """
browserLaunch: {enabled: false}
extensions: {enabled: true, autoUpdate: false, models: {autoDownload: false}}
enableDownloadableTokenizers: false
"""
NOTE, PROMPT = "[Keep replies under 200 words.]", "Stay in character, and write nothing for the player."
POST_HISTORY = """(content) => Object.assign(
  SillyTavern.getContext().chatCompletionSettings.prompts.find((each) => each.identifier === "jailbreak"),
  {content, role: "user"})"""
# With what each puts in the last message that is sent.
SETTINGS = [
    ({"names": True}, "Goal: hint"),
    ({"prompt": PROMPT}, PROMPT),
    ({"processing": "strict", "note": NOTE}, f"hint\n\n{NOTE}"),
    ({"processing": "semi", "note": NOTE}, f"hint\n\n{NOTE}"),
    ({"processing": "strict", "prompt": PROMPT}, f"hint\n\n{PROMPT}"),
    ({"processing": "single", "note": NOTE}, "Wipe your feet"),
]


class Tavern:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.last = page.locator("#chat .last_mes .mes_text")

    def connect(self):
        page = self.page
        page.locator(".popup .popup-input").fill("Goal")
        page.locator(".popup .popup-button-ok").click()
        page.locator("#sys-settings-button .drawer-toggle").click()
        page.select_option("#main_api", "openai")
        page.select_option("#chat_completion_source", "custom")
        page.fill("#custom_api_url_text", f"{self.server.url}/v1")
        page.fill("#api_key_custom", KEY)
        page.click("#api_button_openai")
        page.select_option("#model_custom_select", "dark-amulet")
        page.click("#test_api_button")
        expect(page.locator(".toast-success").last).to_contain_text("successful")
        page.locator("#sys-settings-button .drawer-toggle").click()

    def meet_a_character(self):
        page = self.page
        page.click("#rightNavDrawerIcon")
        page.click("#rm_button_create")
        page.fill("#character_name_pole", "Mother Quill")
        page.fill("#description_textarea", CARD)
        page.fill("#firstmessage_textarea", "Wipe your feet, pet.")
        page.click("#create_button_label")
        page.locator(".character_select", has_text="Mother Quill").click()
        expect(self.last).to_contain_text("Wipe your feet")
        page.click("#rightNavDrawerIcon")

    def answered(self, act):
        asked = len(self.server.sent)
        act()
        wait_until(self.page, lambda: len(self.server.sent) > asked)
        expect(self.page.locator("#send_but")).to_be_visible()
        self.page.wait_for_timeout(500)
        return as_read(self.last.inner_text())

    def say(self, line):
        self.page.fill("#send_textarea", line)
        return self.answered(lambda: self.page.click("#send_but"))

    def menu(self, option):
        self.page.click("#options_button")
        return self.answered(lambda: self.page.click(f"#option_{option}"))

    def run(self, command):
        return self.page.evaluate(
            "async (line) => (await SillyTavern.getContext().executeSlashCommandsWithOptions(line)).pipe", command
        )

    def new_chat(self, *, names=False, processing="", note="", prompt=""):
        self.run("/newchat")
        self.page.locator("#character_names_content" if names else "#character_names_default").dispatch_event("click")
        self.page.select_option("#custom_prompt_post_processing", processing, force=True)
        self.page.evaluate(POST_HISTORY, prompt)
        if note:
            self.run(f"/note {note} | /note-position chat | /note-depth 0 | /note-frequency 1")

    def edit_the_last(self, line):
        mine = self.page.locator("#chat .mes[is_user=true]").last
        mine.locator(".mes_edit").click()
        self.page.fill("#curEditTextarea", line)
        mine.locator(".mes_edit_done").click()
        return self.menu("regenerate")


@pytest.fixture
def tavern(tmp_path):
    (tmp_path / "config.yaml").write_text(CONFIG)
    home = INSTALLED / "sillytavern/node_modules/sillytavern"
    command = ["node", "server.js", "--port", "{port}", "--dataRoot", tmp_path / "data"]
    command += ["--configPath", tmp_path / "config.yaml"]
    with tablekeeper(tmp_path) as server, frontend(tmp_path, command, cwd=home) as url, browser(tmp_path, url) as page:
        tavern = Tavern(page, server)
        tavern.connect()
        tavern.meet_a_character()
        yield tavern


def test_sillytavern_plays_regenerates_and_edits(tavern, tmp_path):
    page, server = tavern.page, tavern.server
    assert "Type start to begin" in tavern.say("Hello!")
    assert tables_and_moves(server) == []

    assert MARKUP in tavern.say(f'start seed=tavern name="{MARKUP}"')
    first = tavern.say("1 I tied it to a long pole and levered us all over the top.")
    page.screenshot(path=tmp_path / "turn.png")
    again = tavern.menu("regenerate")
    swiped = tavern.answered(lambda: page.click("#chat .last_mes .swipe_right"))
    assert dice(first) == dice(again) == dice(swiped)
    assert "Told again" in again
    assert tables_and_moves(server) == [1]

    edited = tavern.edit_the_last("2 I waved it about until the way was clear, and we walked through.")
    assert "rewound" in edited
    assert dice(edited) == dice(first)
    assert tables_and_moves(server) == [1, 1]

    assert tavern.menu("continue").startswith(edited)
    tavern.menu("impersonate")
    suggested = eventually(lambda: page.input_value("#send_textarea"))
    page.select_option("#summary_source", "main", force=True)
    tavern.say("/summarize")
    expect(page.locator("#memory_contents")).to_have_value(re.compile("The Curse"))
    assert tables_and_moves(server) == [1, 1]
    assert dice(tavern.say(suggested))

    # Enough that SillyTavern drops the start of the chat to fit its context.
    for line in ("rules", "help", "rules", "recap", "story", "rules"):
        assert "What did you do?" in tavern.say(line)
    assert dice(tavern.say("3 I climbed up on it and jumped right across to the other side."))
    assert "seed=tavern" not in str(server.sent[-1])
    assert tables_and_moves(server) == [1, 3]


def test_whatever_its_settings_add_only_the_players_line_is_played(tavern):
    server = tavern.server
    for played, (settings, sign) in enumerate(SETTINGS):
        tavern.new_chat(**settings)
        tavern.say("Hello!")
        assert "Pick a card" in tavern.say("start seed=tavern"), settings
        tavern.say("hint")
        assert sign in server.sent[-1]["messages"][-1]["content"], settings
        assert tavern.run("/classify api=llm filter=false What a day.") == "neutral", settings
        assert "Classify the emotion" in str(server.sent[-1])
        assert tables_and_moves(server) == [1] * played + [0], settings
        assert dice(tavern.say("1 I tied it to a long pole and levered us all over the top.")), settings
        story = server.get(f"/v1/tables/{server.get('/v1/tables')['tables'][0]['id']}/story")
        assert not any(words in story for words in ("200 words", "in character", "Goal: ")), settings
