from playwright.sync_api import expect

from tests.campaigns.group import Group

MARKUP = "<img src=x onerror=alert(1)>"


def test_an_organiser_keeps_the_campaign_and_a_member_follows_one_link_to_their_turn(own_site, visit):
    site = own_site(None)
    organiser = visit(site.url)
    page = organiser.page
    page.fill("#campaign-name", "Thursdays")
    organiser.press("Start a campaign")
    page.wait_for_url("**/campaigns/*")
    campaign = page.url.rpartition("/")[2]
    token = page.evaluate("id => import('/static/kept.js').then(kept => kept.recall('campaigns')[id].token)", campaign)
    group = Group.of(site, {"id": campaign, "token": token})
    group.played(2)
    page.reload()
    expect(page.get_by_text(group.get()["chronicle"][0]["text"])).to_be_visible()

    page.get_by_label("A new note").fill(MARKUP)
    organiser.press("For the Keeper alone")
    expect(page.get_by_text(MARKUP)).to_be_visible()
    organiser.press("Edit: Game 1")
    page.get_by_label("What the Keeper remembers").fill("They mostly argued about cheese.")
    page.locator("dialog").get_by_role("button", name="Save").click()
    expect(page.locator("#kept").get_by_text("argued about cheese")).to_be_visible()
    organiser.look("campaign")
    page.get_by_role("button", name="Make their link").first.click()
    link = page.locator("dialog input").input_value()
    page.keyboard.press("Escape")

    page.locator("#next").get_by_role("link", name="The Dark Amulet").click()
    expect(page.get_by_label("Ada")).to_be_checked()
    page.get_by_label("Your name").fill("Ben")
    organiser.look("campaign-set-up")
    page.locator("form button.primary").click()
    page.wait_for_url("**/play/dark-amulet/*")

    ada = visit(link, phone=True)
    expect(ada.page.get_by_text("argued about cheese")).to_be_visible()
    assert "member=" not in ada.page.url and MARKUP not in ada.page.inner_text("main")
    ada.press("Tell me when it is my turn")
    ada.page.get_by_label("Or at a webhook").fill(f"{site.url}/hook")
    ada.press("Add it")
    expect(ada.page.get_by_text("That address is private")).to_be_visible()
    ada.page.keyboard.press("Escape")
    ada.look("campaign-member")
    ada.page.locator("#season .shelf a").click()
    expect(ada.page.get_by_text("argued about cheese").first).to_be_visible()
    ada.page.wait_for_selector("#asks .ask")
    ada.look("campaign-table")
