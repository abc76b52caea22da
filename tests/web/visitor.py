"""Someone at a browser, who knows only what the page shows."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

AXE = os.environ.get("TEST_AXE")
DESKTOP, PHONE = {"width": 1280, "height": 860}, {"width": 390, "height": 720}
PATIENCE = int(os.environ.get("TEST_PATIENCE", "60")) * 1000
DEED = "I tied it to a long pole and levered us all over the top."
MARKUP = "<img src=x onerror=alert(1)> {{ 7*7 }}"
# All that is shown or read aloud, except for a model's prompts, commands, and the names of languages.
WORDING = """[...document.querySelectorAll("title, body *:not(noscript, .verbatim, code, button[lang], option[lang])")]
  .flatMap((each) => [
    ...[...each.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    ...["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name)),
  ]).filter(Boolean)"""
SPILLING = """[...document.querySelectorAll("button, .button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""

# What is too small for a finger, and what a turn needs that is not wholly on the screen.
AWKWARD = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (each) => each.id || each.ariaLabel || each.textContent;
  const box = (each) => each.getBoundingClientRect();
  const small = all("button, summary, .button, [role=button], .tick, label.card, select, textarea")
    .filter((each) => Math.min(box(each).width, box(each).height) < 39.5).map((each) => `small: ${name(each)}`);
  const [turn] = all("#turn");
  const first = (selector) => all(selector).slice(0, 1);
  const floor = (each) => (turn.contains(each) ? box(turn).bottom : innerHeight) + 1;
  const needed = [...first("#picked p, #asks h2"), ...first("#turn :is(.card, .row button)")];
  const hidden = [...all("#vitals, #stage > *, #line"), ...needed]
    .filter((each) => box(each).top < 0 || box(each).bottom > floor(each))
    .map((each) => `out of view: ${name(each)}`);
  return [...small, ...hidden];
}"""


class Visitor:
    def __init__(self, browser, url, pictures, *, phone=False, dark=False, locale="en-GB", script=None):
        media = {"color_scheme": "dark" if dark else "light", "reduced_motion": "reduce"}
        # Firefox cannot be told what its user prefers.
        media = media if browser.browser_type.name == "chromium" else {}
        context = browser.new_context(viewport=PHONE if phone else DESKTOP, locale=locale, **media)
        context.set_default_timeout(PATIENCE)
        if script:
            context.add_init_script(script)
        self.page, self.faults, self._pictures = context.new_page(), [], pictures
        self.wording = set()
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
        self.page.click("#set-up .primary")
        self.page.wait_for_selector("#asks .ask")
        return self

    def join(self, name):
        self.page.fill("dialog [autocomplete=nickname]", name)
        self.page.click("dialog .primary")
        self.page.wait_for_selector("#told .passage")
        return self

    def settled(self):
        expect(self.page.locator("main[aria-busy]")).to_have_count(0)
        expect(self.page.locator("#trouble")).to_be_empty()

    def await_(self, ask):
        self.page.wait_for_selector(f"#asks [data-ask='{ask['id']}']")

    def fill_in(self, words=DEED, card=0):
        form = self.page.locator("#asks .ask:not(.optional) form").first
        for group in form.locator("fieldset:has([type=radio])").all():
            group.locator("input").nth(card).check()
        for box in form.locator("fieldset:has([type=checkbox])").all():
            for tick in box.locator("input").all()[: int(re.findall(r"\((\d+)", box.inner_text())[0]) or 1]:
                tick.check()
        for area in form.locator("textarea[required]").all():
            area.fill(words)
        if not form.locator("button").count():
            self.page.fill("#line", words)
        return form

    def answer(self, words=DEED):
        """With the first thing on offer."""
        ask = self.page.locator("#asks .ask:not(.optional)")
        button = ask.locator("button:visible").first
        if not ask.locator(".lead .card").count() and ask.locator("form").count():
            own = self.fill_in(words).locator("button")
            button = own if own.count() else self.page.locator("#send")
        self.plays(button.click)

    def plays(self, press):
        with self.page.expect_response(re.compile("/(moves|messages)$")) as sent:
            press()
        assert sent.value.status in (200, 409), sent.value.text()
        self.settled()

    def type(self, line):
        self.page.fill("#line", line)
        self.plays(lambda: self.page.press("#line", "Enter"))

    def awkward(self):
        return self.page.evaluate(AWKWARD)

    @property
    def story(self):
        return self.page.inner_text("#told")

    @property
    def api(self):
        """The table's path, and this visitor's token for it."""
        table = self.page.get_attribute("body", "data-table")
        places = self.page.evaluate("JSON.parse(localStorage['tablekeeper:tables'])")
        return table, places[table]["token"]

    def read(self):
        self.wording.update(self.page.evaluate(WORDING))

    def look(self, name):
        """It fits its screen, and axe-core finds nothing."""
        self.read()
        if self._pictures:
            self.page.screenshot(path=Path(self._pictures) / f"{name}-{self._looks}.png")
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} scrolls sideways"
        assert self.page.evaluate(SPILLING) == [], name
        if not AXE:
            return
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Path(AXE).read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        assert not found, [
            (name, each["id"], each["nodes"][0]["failureSummary"], each["nodes"][0]["html"]) for each in found
        ]
