"""What a group needs of its table."""

from playwright.sync_api import expect


def gathered(site, visit, game="dark-amulet"):
    ada = visit(f"{site.url}/#key=key")
    ada.page.wait_for_url(f"{site.url}/")
    ada.set_up(game, "Ada", friends=1)
    return ada, ada.page.input_value(".invitation input")


def test_joining_chatting_and_a_notice_that_has_stopped_being_true(own_site, visit):
    ada, link = gathered(own_site(None, api_keys="key"), visit, "antiquarian")
    ada.type("// anyone there?")
    ada.type("auto")
    expect(ada.page.locator("#reply")).not_to_be_empty()
    ben = visit(link, phone=True)
    for name in ("   ", " ada"):
        ben.page.fill("dialog [autocomplete=nickname]", name)
        ben.page.click("dialog .primary")
    expect(ben.page.locator("dialog .trouble")).to_contain_text("Ada is at this table already. Is this you?")
    ben.join("Ben")
    expect(ada.page.locator("#reply")).to_be_empty()
    ben.page.fill("#line", "back in five")
    if "Table talk" not in ben.page.locator("#reading p").inner_text():
        ben.press("Chat")
    ben.plays(lambda: ben.press("Send"))
    expect(ada.page.locator("#chatter summary")).to_have_text("Ben said: back in five")
    assert "back in five" not in ada.story
    ben.look("chatter")
    for person in (ada, ben):
        person.page.wait_for_selector(".lead .card")
        person.answer()
    expect(ada.page.locator("#sheets .sheets")).to_contain_text("(Ben)")


def test_a_host_runs_the_table_from_any_device(own_site, visit):
    site = own_site(None, api_keys="key")
    ada, link = gathered(site, visit)
    ben = visit(link, phone=True).join("Ben")
    host = site.at(ada.api[0], "key")
    host.until(lambda state: set(state["waiting_for"]) == {"p1", "p2"})
    site.claim(host.post("/invitations", {"spectator": True})["code"])

    elsewhere = visit(f"{site.url}/#key=key", phone=True)
    elsewhere.page.click("#tables a")
    elsewhere.page.wait_for_selector("#told .passage")
    elsewhere.press("Table")
    with elsewhere.page.expect_navigation():
        elsewhere.press("Sit here")
    elsewhere.page.wait_for_selector("#asks .hand")
    elsewhere.press("Table")
    expect(elsewhere.page.locator("dialog")).to_contain_text("1 spectator is watching")
    elsewhere.look("hosting")
    elsewhere.page.select_option("dialog select", label="1 hour")
    host.until(lambda state: state["deadline_seconds"] == 3600)
    elsewhere.press("New link")
    fresh = elsewhere.page.input_value(".invitation input")
    expect(ben.page.locator("#trouble")).to_contain_text("no seat")
    ben.page.goto(fresh)
    ben.page.wait_for_selector("#asks .hand")
    assert (host.events("proposal", "stand_in"), "token" in ben.page.url) == ([], False)

    host.post("/care", {"lines": ["soup"]})
    expect(elsewhere.page.locator("#told")).to_contain_text("soup")
    elsewhere.press("Close")
    elsewhere.press("Table")
    elsewhere.press("Remove soup")
    expect(ben.page.locator("#told")).to_contain_text("There are no lines or veils")
