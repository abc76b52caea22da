"""The one box, the voice, and what goes on after the end."""

from playwright.sync_api import expect

from tests.web.test_phone import seated
from tests.web.visitor import DEED

# A headless browser has no voices and no microphone.
SPEECH = """
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push([utterance.lang, utterance.text]);
window.SpeechRecognition = class {
  start() { this.onresult({ results: [[{ transcript: "who is with me?" }]] }); this.onend(); }
};
"""


def test_a_line_says_what_it_will_be_and_a_question_spends_no_card(site, visit):
    ada, seat = seated(site, visit, "dark-amulet")
    page, hand = ada.page, seat.get()["view"]["data"]["hand"]
    assert page.locator("textarea:visible, input[type=text]").count() == 1
    expect(page.locator("#to-answer")).to_contain_text("Problem 1 of 9")
    ada.look("opening")
    page.click("#to-answer")
    expect(page.locator("#told .problem")).to_be_in_viewport(ratio=0.9)
    ada.fill_in("who is with me?", card=1)
    expect(page.locator("#reading")).to_contain_text("A question")
    ada.type("who is with me?")
    assert seat.get()["view"]["data"]["hand"] == hand
    page.fill("#line", DEED)
    expect(page.locator("#reading")).to_contain_text(f"A move It spends “{hand[1]['title']}”")
    ada.look("reading")
    ada.plays(lambda: ada.press("Send"))
    assert hand[1]["title"] in seat.events("proposal")[0]["text"]
    expect(page.locator("#vitals")).to_contain_text("Epilogue")


def test_it_reads_aloud_takes_dictation_and_can_be_installed(site, visit):
    ada, seat = seated(site, visit, "dark-amulet", script=SPEECH)
    page = ada.page
    ada.press("Read aloud")
    assert page.evaluate("spoken")[0][0] == "en" and "Problem 1" in page.evaluate("spoken")[0][1]
    ada.type(f"1 {DEED}")
    page.wait_for_function("() => spoken.some(([, text]) => text.includes('.') && spoken.length > 6)")
    assert DEED not in str(page.evaluate("spoken"))
    ada.press("Dictate")
    expect(page.locator("#line")).to_have_value("who is with me?")
    assert not seat.events("question")
    if page.context.browser.browser_type.name == "chromium":
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{site.url}/")
        assert all(site.http.get(icon["url"]).is_success for icon in manifest["manifest"]["icons"])


def test_a_phone_that_lost_its_network_catches_up_by_itself(site, visit):
    ada, seat = seated(site, visit, "dark-amulet")
    ada.page.context.set_offline(True)
    seat.move()
    ada.page.context.set_offline(False)
    ada.await_(seat.ask())
    expect(ada.page.locator("#trouble")).to_be_empty()


def test_after_the_end_a_strike_shows_at_once_and_another_solo_game_is_one_press(site, visit):
    ada = visit(site.url)
    ada.press("Play now: Unbroken")
    ada.page.wait_for_selector("#asks .ask")
    expect(ada.page.locator("#set-out")).to_contain_text("Connect a model")
    table, token = ada.api
    seat = site.at(table, token)
    while seat.until(lambda now: now["asks"] or now["status"] == "over")["asks"]:
        seat.move()
    ada.page.get_by_role("button", name="Play again").wait_for()
    seat.post("/strikes")
    expect(ada.page.locator("#told")).to_contain_text("Someone struck a passage")
    ada.press("Replay and check it", "link")
    ada.page.wait_for_selector(".replay #told > *")
    ada.press("To the table")
    ada.press("Play again")
    ada.page.wait_for_selector("#asks [data-ask]")
    assert ada.api[0] != table


def test_a_picked_card_is_not_spent_on_speech_on_a_pass_or_on_a_line_that_could_not_be_previewed(site, visit):
    ada, seat = seated(site, visit, "dark-amulet")
    page, hand = ada.page, seat.get()["view"]["data"]["hand"]
    page.route("**/previews", lambda route: route.abort())
    ada.fill_in("Nothing can stop us", card=1)
    ada.press("Send")
    expect(page.locator("#reading")).to_contain_text("Not clear yet")
    ada.press("Say it")
    ada.type("Nothing can stop us")
    expect(page.locator("#told")).to_contain_text("Nothing can stop us")
    assert seat.get()["view"]["data"]["hand"] == hand
    page.unroute("**/previews")
    ada.type("pass")
    assert seat.events("passed") and not seat.events("proposal")


def test_a_line_that_arrives_late_does_not_answer_a_later_question(site, visit):
    ada, seat = seated(site, visit, "dark-amulet")

    def held_up(route):
        seat.move()
        seat.ask()
        route.continue_()

    ada.page.route("**/messages", held_up)
    ada.page.fill("#line", f"1 {DEED} at last")
    ada.press("Send")
    expect(ada.page.locator("#trouble")).to_contain_text("already been settled")
    expect(ada.page.locator("#line")).to_have_value(f"1 {DEED} at last")
    assert "at last" not in str(seat.events("proposal"))


def test_play_it_holds_for_one_line_only(site, visit):
    ada, _seat = seated(site, visit, "dark-amulet")
    ada.fill_in("who is with me?", card=1)
    ada.press("Play it")
    expect(ada.page.locator("#reading b")).to_have_text("A move")
    ada.page.fill("#line", "")
    ada.page.fill("#line", "who is with me?")
    expect(ada.page.locator("#reading")).to_contain_text("A question")


def test_anyones_strike_stops_the_reading_aloud(site, visit):
    script = f"{SPEECH} speechSynthesis.cancel = () => spoken.push('hushed');"
    ada, seat = seated(site, visit, "dark-amulet", script=script)
    ada.press("Read aloud")
    ada.page.evaluate("spoken.length = 0")
    seat.post("/strikes")
    expect(ada.page.locator("#told")).to_contain_text("Someone struck a passage")
    assert "hushed" in ada.page.evaluate("spoken")


def test_a_lever_spends_no_card_and_its_words_outlast_it(site, visit):
    table = site.table([{"name": "Ada"}, {"name": "Gwen", "role": "keeper"}])
    gwen = visit(f"{site.url}/play/dark-amulet/{table.id}#token={table.seats['keeper'].token}")
    table.seats["keeper"].move()
    table[1].ask()
    lever = next(ask for ask in table.seats["keeper"].until(lambda now: now["asks"])["asks"] if not ask["required"])
    gwen.await_(lever)
    gwen.press(lever["options"][0]["label"])
    for group in gwen.page.locator("#asks fieldset:has([type=radio])").all():
        group.locator("input").first.check()
    gwen.page.fill("#line", "for asking the ferryman")
    expect(gwen.page.locator("#reading p")).to_have_text(f"A move {lever['options'][0]['label']}")
    table[1].move("play")
    gwen.await_(table.seats["keeper"].until(lambda now: now["asks"] and now["asks"][0]["required"])["asks"][0])
    expect(gwen.page.locator("#reading")).not_to_contain_text(lever["options"][0]["label"])
    expect(gwen.page.locator("#line")).to_have_value("for asking the ferryman")
