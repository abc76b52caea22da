"""Someone at a browser, who knows only what the page shows."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

AXE = os.environ.get("TEST_AXE")
DESKTOP, PHONE = {"width": 1280, "height": 860}, {"width": 360, "height": 740}
DEED = "I tied it to a long pole and levered us all over the top."


class Visitor:
    def __init__(self, chromium, url, pictures, *, phone=False, dark=False):
        context = chromium.new_context(
            viewport=PHONE if phone else DESKTOP, color_scheme="dark" if dark else "light", reduced_motion="reduce"
        )
        context.set_default_timeout(60_000)
        self.page, self.faults, self._pictures = context.new_page(), [], pictures
        self._looks = ("phone" if phone else "desktop") + ("-dark" if dark else "")
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_a_breach)
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(url)

    def _note_a_breach(self, message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            self.faults.append(message.text)

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=isinstance(name, str)).first.click()

    def set_up(self, game, name, **fields):
        self.page.goto(re.sub(r"(//[^/]+).*", rf"\1/play/{game}", self.page.url))
        self.page.fill("[name=name]", name)
        self.page.click("summary")
        for field, value in ({"seed": "tavern"} | fields).items():
            if self.page.locator(f"[name={field}]").count():
                self.page.fill(f"[name={field}]", str(value))
        self.press("Open the table")
        self.page.wait_for_selector("#asks .ask")
        return self

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Join the table")
        self.page.wait_for_selector("#told .passage")
        return self

    def settled(self):
        expect(self.page.locator("main[aria-busy]")).to_have_count(0)
        expect(self.page.locator("#trouble")).to_be_empty()

    def await_(self, ask):
        self.page.wait_for_selector(f"#asks [data-ask='{ask['id']}']")

    def fill_in(self, words=DEED, card=0):
        form = self.page.locator("#asks .ask > form").first
        for group in form.locator("fieldset:has([type=radio])").all():
            group.locator("input").nth(card).check()
        for box in form.locator("fieldset:has([type=checkbox])").all():
            box.locator("input").first.check()
        for area in form.locator("textarea[required]").all():
            area.fill(words)
        return form

    def answer(self, words=DEED):
        """With the first thing on offer."""
        if self.page.locator("#asks .ask:not(.optional) > form").count():
            self.fill_in(words)
        with self.page.expect_response("**/moves") as sent:
            self.page.locator("#asks .ask button").first.click()
        assert sent.value.status in (200, 409), sent.value.text()
        self.settled()

    @property
    def story(self):
        return self.page.inner_text("#told")

    @property
    def api(self):
        """The table's path, and this visitor's token for it."""
        table = self.page.get_attribute("body", "data-table")
        places = self.page.evaluate("JSON.parse(localStorage['tablekeeper:tables'])")
        return table, places[table]["token"]

    def look(self, name):
        """It fits its screen, and axe-core finds nothing serious."""
        if self._pictures:
            self.page.screenshot(path=Path(self._pictures) / f"{name}-{self._looks}.png")
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} scrolls sideways"
        if not AXE:
            return
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Path(AXE).read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert not serious, [
            (name, each["id"], each["nodes"][0]["failureSummary"], each["nodes"][0]["html"]) for each in serious
        ]
