"""The pages, in Chromium."""

import re

from playwright.sync_api import expect

from tests.rest.models import SENTENCES, Halting
from tests.web.visitor import DEED, MARKUP


def proposals(site, visitor):
    return [event["data"]["text"] for event in site.at(*visitor.api).events("proposal")]


def test_one_click_starts_a_game_on_a_light_page_and_the_home_page_keeps_it(site, visit):
    ada, sizes = visit("about:blank"), {}
    ada.page.on(
        "response", lambda response: sizes.update({response.url: int(response.headers.get("content-length", 0))})
    )
    ada.page.goto(site.url)
    ada.look("home")
    ada.page.get_by_role("button", name="Play now: The Dark Amulet").dblclick()
    ada.page.wait_for_selector("#asks .hand")
    assert all(url.startswith(site.url) for url in sizes)
    assert 30_000 < sum(sizes.values()) < 150_000, "the home page and the table, together"

    table, _token = ada.api
    assert [each["id"] for each in site.get("/v1/tables")["tables"] if each["players"] == ["You"]] == [table]
    ada.press("Tablekeeper home", "link")
    ada.page.fill("#campaign-name", MARKUP)
    ada.press("Start a campaign")
    ada.page.locator("#next").get_by_role("link", name="The Dark Amulet").click()
    expect(ada.page.locator("[name=campaign] option:checked")).to_have_text(MARKUP)
    ada.page.click("summary")
    ada.look("set-up")
    ada.press("Tablekeeper home", "link")
    ada.page.click("#tables a")
    ada.page.wait_for_selector("#asks .hand")
    assert ada.api[0] == table

    phone = visit(site.url, phone=True, dark=True)
    phone.look("home")
    phone.page.goto(ada.page.url)
    expect(phone.page.locator("#trouble")).to_contain_text("no seat at this table")
    phone.page.goto(f"{site.url}/play/dark-amulet")
    phone.look("set-up")


def test_a_reload_a_lost_answer_and_a_double_click_lose_nothing_and_repeat_nothing(site, visit):
    ada = visit(site.url).set_up("dark-amulet", "Ada", friends=0)
    page = ada.page
    ada.fill_in(card=1)
    page.reload()
    expect(page.locator("#asks [type=radio]").nth(1)).to_be_checked()
    expect(page.locator("#line")).to_have_value(DEED)

    page.get_by_role("button", name="Send").dblclick()
    page.wait_for_selector(".passage.dice")
    ada.settled()
    assert proposals(site, ada) == [DEED]
    expect(page.locator("#line")).to_have_value("")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    second = "2 I waved it about until the way was clear, and we walked through."
    page.route("**/messages", lose_the_answer)
    page.fill("#line", second)
    page.press("#line", "Enter")
    expect(page.locator("#trouble")).to_contain_text("trying again")
    page.reload()
    expect(page.locator("#trouble")).to_contain_text("trying again")
    page.route("**/messages", lambda route: route.fulfill(status=503, json={"detail": "The disk is full."}))
    expect(page.locator("#trouble")).to_contain_text("The disk is full. Nothing is lost")
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator("#line")).to_have_value("")
    assert proposals(site, ada) == [DEED, second[2:]]

    # The stream drops, and the game goes on elsewhere while words are half typed here.
    ada.settled()
    ada.fill_in("I was about to say something clever")
    page.route("**/events*", lambda route: route.abort())
    page.reload()
    page.wait_for_selector("main")
    site.at(*ada.api).move("pass")
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator("#line")).to_have_value("I was about to say something clever")
    expect(page.locator("#told")).to_contain_text("passed")
    assert ada.story.count("levered us all over") == ada.story.count("passed") == 1


def test_the_story_streams_and_a_passage_is_struck_by_keyboard_alone(own_site, visit):
    site = own_site(model := Halting())
    ada = visit(site.url, dark=True).set_up("dark-amulet", "Ada", friends=0)
    page, keys = ada.page, ada.page.keyboard
    for key in ("Tab", "Enter", "Tab", "Space"):
        keys.press(key)
    while page.evaluate("document.activeElement.id") != "line":
        keys.press("Tab")
    keys.insert_text(DEED)
    keys.press("Enter")
    expect(page.locator("#draft")).to_have_text(SENTENCES[0])
    expect(page.locator(".passage.dice")).to_contain_text(re.compile(r"Rolled \d+ on a d20"))
    expect(page.locator("#waiting")).to_have_text("Waiting for The Keeper.")
    ada.look("streaming")
    model.go_on.set()
    expect(page.locator("#asks h2")).to_be_visible()
    expect(page.locator("#line")).to_be_focused()
    expect(page.locator("#draft")).to_be_empty()
    assert ada.story.count(SENTENCES[1]) == 1

    page.locator(".passage", has_text=SENTENCES[1]).get_by_role("button", name="Strike").press("Enter")
    expect(page.locator("#told")).not_to_contain_text(SENTENCES[1])
    expect(page.locator(".passage.story").last).to_contain_text("Rain falls on")
    for name, shown in (
        ("Rules", "d20"),
        ("Sheets", "Ada"),
        ("Recap", "The Curse"),
        ("Ledger", "Ellivelle"),
        ("Table", "Pause"),
    ):
        page.get_by_role("button", name=name, exact=True).press("Enter")
        expect(page.locator("dialog[open]")).to_contain_text(shown)
        ada.look(name.lower())
        keys.press("Escape")
    ada.press("Hint")
    expect(page.locator("#reply")).to_contain_text("With card")
    ada.look("hint")


def test_a_game_with_no_page_code_of_its_own_is_playable(site, visit):
    ada = visit(site.url)
    ada.page.route("**/static/games/*", lambda route: route.abort())
    ada.set_up("antiquarian", "Ada", friends=0)
    expect(ada.page.locator("#asks .card").first).to_contain_text(re.compile(r"[A-Za-z] 3, "))
    ada.page.get_by_role("button", name=re.compile("Make your own")).click()
    seat = site.at(*ada.api)
    while not ada.page.locator(".shares").count():
        seat.move()
        ada.await_(seat.ask())
    for stat, points in seat.ask()["options"][0]["example"]["points"].items():
        ada.page.fill(f"[name='points.{stat}']", str(points))
    ada.page.reload()
    expect(ada.page.locator("#asks output")).to_have_text("0 left")
    ada.look("points")
    ada.page.fill(f"[name='points.{stat}']", "0")
    ada.page.click("#asks form button")
    expect(ada.page.locator("#asks .trouble")).to_contain_text("You have shared out")
    ada.page.fill(f"[name='points.{stat}']", str(points))
    ada.answer()
    expect(ada.page.locator(".shares")).to_have_count(0)


def test_no_link_pause_or_second_browser_takes_away_a_seat_or_a_draft(own_site, visit):
    site = own_site(None, api_keys="key")
    ada = visit(f"{site.url}/#key=key")
    ada.page.wait_for_url(f"{site.url}/")
    ada.set_up("dark-amulet", "Ada", friends=0)
    table, token = ada.api
    host = site.at(table, "key")
    ada.fill_in(card=2)
    host.patch(status="paused")
    expect(ada.page.locator("#waiting")).to_have_text("The game is paused.")
    host.patch(status="playing")
    expect(ada.page.locator("#line")).to_have_value(DEED)

    watch = host.post("/invitations", {"spectator": True})["url"]
    ada.page.goto(watch)
    expect(ada.page.locator("#line")).to_have_value(DEED)
    assert ada.api == (table, token)
    watcher = visit(f"{site.url}/#invitation=tk_wrong")
    expect(watcher.page.locator("#trouble")).to_contain_text("not known")
    watcher.page.goto(watch)
    expect(watcher.page.locator("dialog")).to_contain_text("invited to watch Ada's table")
    watcher.press("Watch")
    expect(watcher.page.locator("#told")).to_contain_text("Problem 1")
    assert watcher.page.locator(".card, .strike").count() == 0

    host.post("/seats/p1/token")
    expect(ada.page.get_by_placeholder("You are watching")).to_be_visible()
    ada.press("Table")
    ada.press("Sit here")
    expect(ada.page.locator("#asks .hand")).to_be_visible()


def test_a_press_on_the_map_counts_what_is_ticked(site, visit):
    ada = visit(site.url).set_up("project-amulet", "Ada", friends=0)
    ada.answer()
    ada.page.locator("#asks .tick input").check()
    with ada.page.expect_request("**/moves") as sent:
        ada.page.locator(".door.live").first.click()
    assert sent.value.post_data_json["args"]["half"] is True
    assert sent.value.post_data_json["args"]["order"].startswith("go:")


def test_a_pack_and_a_voice_are_picked_and_only_changed_options_are_sent(own_site, visit, tmp_path, monkeypatch):
    # A server installs its packs for the whole process.
    monkeypatch.setattr("gm.catalog.installation._installed", None)
    (tmp_path / "packs/mine").mkdir(parents=True)
    (tmp_path / "packs/mine/pack.yaml").write_text(f"game: antiquarian\ntitle: '{MARKUP}'\nextends: standard\n")
    site = own_site(None, packs=str(tmp_path / "packs"))
    ada = visit(f"{site.url}/play/unbroken", locale="pl")
    page = ada.page
    expect(page.locator("[name=pack]")).to_be_hidden()
    page.goto(f"{site.url}/play/antiquarian")
    expect(page.get_by_text("Kart tej gry nie przetłumaczono")).to_be_visible()
    page.select_option("[name=pack]", label=MARKUP)
    expect(page.locator("[name=language]")).to_have_value("en")
    expect(page.locator("#untranslated")).to_be_hidden()
    page.click("summary")
    page.select_option("[name=voice]", label="Na dobranoc")
    page.select_option("[data-option=start]", label="W dziczy")
    page.select_option("[name=language]", label="Inny…")
    page.fill("[name=another]", "German")
    page.fill("[name=name]", "Ada")
    ada.press("Otwórz stół")
    expect(page.locator("#told")).to_contain_text("Kept off the page")
    state = site.at(*ada.api).until(lambda state: True)
    assert (state["language"], state["options"]) == (
        "de",
        {"start": "wilderness", "deaths": False, "violence": "low", "pace": "live"},
    )
    assert [page.get_attribute(each, "lang") for each in ("html", "#told")] == ["en", "de"]


def test_the_switch_is_remembered_and_plurals_and_errors_follow_it(site, visit):
    ada = visit(f"{site.url}/#invitation=tk_wrong", locale="pl-PL")
    expect(ada.page.locator("#trouble")).to_contain_text("zaproszeni")
    counts = [0, 1, 2, 5, 12, 22, 101, 112, 1004]
    count = """async (counts) => {
        const { ngettext } = await import("/static/words.js");
        return counts.map((n) => ngettext("{n} minute", "{n} minutes", n)).join(", ");
    }"""
    in_polish = "0 minut, 1 minuta, 2 minuty, 5 minut, 12 minut, 22 minuty, 101 minut, 112 minut, 1004 minuty"
    assert ada.page.evaluate(count, counts) == in_polish
    ada.press("Zagraj: Mroczny Amulet")
    expect(ada.page.locator("#waiting")).to_have_text("Czekamy na ciebie.")
    ada.press("Tablekeeper: strona główna", "link")
    expect(ada.page.locator("#tables a")).to_contain_text("Ty")
    ada.press("English")
    expect(ada.page.locator("#tables-title")).to_have_text("Your tables")
    ada.page.goto(f"{site.url}/play/unbroken")
    assert ada.page.evaluate(count, [1, 2]) == "1 minute, 2 minutes"
    assert ada.page.get_attribute("body", "data-messages") is None


def test_a_line_is_explained_to_whoever_set_it_and_an_old_passage_can_be_struck(site, visit):
    ada = visit(site.url).set_up("dark-amulet", "Ada", friends=0, lines="kids getting hurt")
    expect(ada.page.locator("#reply")).to_contain_text("children and babies")
    ada.look("line-understood")
    prologue = ada.page.locator(".passage", has_text="It is a Tuesday")
    prologue.click()
    prologue.get_by_role("button", name="Strike").click()
    expect(ada.page.locator("#told")).not_to_contain_text("It is a Tuesday")


def test_playing_again_with_a_key_that_has_stopped_working_keeps_the_campaign(own_site, visit):
    site = own_site(None, api_keys="new")
    campaign = site.bearing("new").post("/v1/campaigns", {"name": "Thursdays"})
    ada = visit(f"{site.url}/#key=old")
    expect(ada.page.locator("#campaigns")).to_contain_text("Your key no longer works")
    ada.page.goto(f"{site.url}/play/dark-amulet?campaign={campaign['id']}")
    ada.page.get_by_label("Key", exact=True).fill("new")
    ada.press("Use it")
    expect(ada.page.locator("[name=campaign] option:checked")).to_have_text("Thursdays")


def test_a_guess_is_played_only_when_its_button_is_pressed(site, visit):
    ada = visit(site.url).set_up("unbroken", "Ada", friends=0)
    seat = site.at(*ada.api)
    ada.await_(seat.ask())
    ada.answer()
    ada.await_(asked := seat.ask())
    ada.page.fill("#line", "I sneak ahead to see what's waiting for me")
    ada.page.press("#line", "Enter")
    expect(ada.page.locator("#reply")).to_contain_text("Shall I play this?")
    ada.look("query")
    assert seat.ask()["id"] == asked["id"]
    ada.page.locator("#reply").get_by_role("button", name="yes").click()
    expect(ada.page.locator("#reply")).not_to_contain_text("Shall I play this?")
    assert seat.ask()["id"] != asked["id"]
