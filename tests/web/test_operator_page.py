"""The operator's page, in Chromium."""

from playwright.sync_api import expect

from tests.cli.command import tablekeeper
from tests.models.providers import OpenAI, serving
from tests.web.visitor import MARKUP

KEY = "sk-the-providers-key-123"


def test_a_first_visit_connects_a_model_and_takes_a_backup(own_servers, own_site, visit, tmp_path):
    site = own_site(None)
    site.table([{"name": MARKUP}]).settled()
    operator = visit(site.url)
    page = operator.page
    operator.press("Connect a model", "link")
    expect(page.locator("#keeper-title")).to_have_text("The house Keeper plays")
    expect(page.locator("#holdings")).to_contain_text(f"Waiting for {MARKUP}")

    with serving(OpenAI(listed=({"id": "big-70b"},))) as provider:
        page.select_option("[name=provider]", "other")
        page.fill("[name=address]", f"{provider.url}/v1")
        page.fill("#connect [name=key]", f"{KEY} ")
        page.fill("[name=model]", "tiny")
        expect(page.locator("#served option")).to_have_attribute("value", "big-70b")
        operator.press("Test it")
        expect(page.locator("#tested")).to_contain_text("Check the model's name")
        page.fill("[name=model]", "big-70b")
        operator.press("Test it")
        expect(page.locator("#tested blockquote")).to_contain_text("Rain falls on")
        expect(page.locator("#spending")).to_contain_text("openai/big-70b")
        operator.look("operator")
        operator.press("Save")
        expect(page.locator("#keeper-title")).to_have_text("The Keeper is openai/big-70b")
    page.reload()
    expect(page.locator("#about-the-key")).to_contain_text("One is stored")
    assert KEY not in page.content() + page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    with page.expect_download() as backup:
        operator.press("Download a backup")
    assert "1 table" in tablekeeper("restore", str(backup.value.path()), "--db", f"sqlite:///{tmp_path}/new.db").stdout


def test_a_server_with_keys_shows_nothing_until_it_is_given_the_first(own_site, visit):
    site = own_site(None, api_keys="first,second")
    site.bearing("second").table().settled()
    phone = visit(f"{site.url}/operator", phone=True, dark=True)
    phone.page.fill("#unlock input", "second")
    phone.press("Use it")
    expect(phone.page.locator("#trouble")).to_contain_text("operator")
    expect(phone.page.locator("#holdings")).to_be_hidden()
    phone.page.fill("#unlock input", "first")
    phone.press("Use it")
    expect(phone.page.locator("#holdings")).to_contain_text("Waiting for Ada")
    phone.look("operator")
