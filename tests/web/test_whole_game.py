"""A whole game in Chromium, in Polish, with nothing in English on any page that it leads to."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from gm.testing import InventingModel
from tests.keeper.narrators import tells_a_deed
from tests.polish.polish import not_polish
from tests.web.visitor import MARKUP

DEED = "Wiążę linę z prześcieradeł i przechodzimy górą."
# The gate stops a sentence with angle brackets in it, so this is the markup that a model can get through.
SCRAWL = "Na bramie widać napis [tutaj](javascript:alert) &lt;b&gt; i nic więcej. "
PROSE = {"Rain": "Deszcz", "falls": "pada", "and": "oraz", "A": "Potem", "crow": "wrona"}
PROSE |= {"then": "zaś", "lands": "siada", "on": "na"}


class Scrawling(InventingModel):
    name = "model"

    def __init__(self):
        super().__init__()
        self.marks = set()

    async def answer(self, request):
        if tells_a_deed(request):
            yield SCRAWL
        invented = "".join([piece async for piece in super().answer(request)])
        self.marks.update(re.findall(r"\b[a-f]{6}\b", invented))
        yield re.sub(r"\w+", lambda word: PROSE.get(word[0], word[0]), invented)


def test_three_people_play_a_whole_game_and_then_replay_it(own_site, visit, tmp_path):
    site = own_site(model := Scrawling(), api_keys="key")
    ada = visit(f"{site.url}/#key=key")
    ada.page.wait_for_url(f"{site.url}/")
    ada.press("Polski")
    ada.page.get_by_role("link", name="Ze znajomymi").first.wait_for()
    ada.read()
    ada.page.goto(f"{site.url}/play/dark-amulet")
    ada.read()
    ada.set_up("dark-amulet", "Ada", lines="pająki")
    link = ada.page.input_value(".invitation input")
    ada.look("lobby")
    ben = visit(link, phone=True, dark=True, locale="pl-PL")
    ben.page.wait_for_selector("dialog[open]")
    ben.look("invited")
    ben.join("Ben")
    expect(ada.page.locator(".seats")).to_contain_text("Ben")
    # Her browser asks for English, but the table's page is in the table's language.
    cleo = visit(link, phone=True).join(MARKUP)
    people, received = [ada, ben, cleo], []
    ben.page.on("response", lambda response: received.append(response))
    ben.page.reload()

    for person in people:
        person.page.wait_for_selector("#asks .hand")
        person.look("first-turn")
    hands = [person.page.locator("#asks .hand").first.locator("b").all_inner_texts() for person in people]
    sent_to_ben = ben.page.content() + "".join(
        each.text() for each in received if each.ok and "versions=" not in each.url
    )
    assert all(card in sent_to_ben for card in hands[1])
    assert [card for card in hands[0] + hands[2] if card in sent_to_ben] == []

    seats = [site.at(*person.api) for person in people]
    playing = dict(zip(("p1", "p2", "p3"), zip(people, seats, strict=True), strict=True))
    while (state := seats[0].until(lambda now: set(now["waiting_for"]) != {"keeper"}))["status"] != "over":
        person, seat = playing[next(each for each in state["waiting_for"] if each in playing)]
        person.await_(seat.ask())
        person.read()
        person.answer(f"Pokazuję {MARKUP} i wszyscy przechodzimy." if person is cleo else DEED)

    for person in people:
        person.page.get_by_role("link", name="Zagraj jeszcze raz").wait_for()
        assert person.story.replace("Wykreśl", "") == ada.story.replace("Wykreśl", "")
        assert person.page.locator("#told :is(img, a), #board img").count() == 0
    assert f"Pokazuję {MARKUP}" in ada.story
    assert SCRAWL.strip() in ada.story
    cleo.look("end")
    assert cleo.page.get_attribute("html", "lang") == "pl"
    for name in ("Zasady", "Drużyna", "Co było", "Kronika", "Stół"):
        ben.press(name)
        ben.page.wait_for_selector("dialog[open]")
        ben.read()
        ben.press("Zamknij")
    replay_and_download(ada, tmp_path)
    ben.press("Odtwórz i sprawdź", "link")
    expect(ben.page.locator("#verdict")).to_contain_text("✓ Sprawdzone")
    ben.look("replay")
    assert not any("tk_" in response.url for response in received)

    shown = "\n".join(ada.wording | ben.wording | cleo.wording)
    assert all(each in shown for each in ("Tablekeeper: strona główna", "Od 1 do 12 osób", "Wybrano", "Stały Strażnik"))
    typed = [
        DEED,
        SCRAWL,
        MARKUP,
        "Ada Ben tavern Pokazuję wszyscy de pt BR",
        "The Hundred-Year Tide",
        *PROSE.values(),
        *model.marks,
    ]
    assert not_polish(shown, typed) == []


def replay_and_download(ada, folder):
    page = ada.page
    ada.press("Odtwórz i sprawdź", "link")
    expect(page.locator("#verdict")).to_contain_text("✓ Sprawdzone")
    assert "Problem 2 z 9" not in ada.story
    while "[tutaj]" not in ada.story:
        ada.press("Dalej")
    expect(page.locator("#board h2")).to_contain_text("za tobą 1 z 9")
    ada.look("replay")
    page.get_by_role("button", name="Zobacz zapytanie i odpowiedź").last.click()
    expect(page.locator("dialog .stack > .verbatim").last).to_contain_text("napis [tutaj]")
    expect(page.locator("dialog details").first).to_contain_text("pająki")
    ada.look("prompt")
    ada.press("Zamknij")

    for button, name in (("Zapisz protokół", "record.json"), ("Zapisz opowieść", "tale.html")):
        with page.expect_download() as download:
            ada.press(button)
        download.value.save_as(folder / name)
    assert json.loads(Path(folder / "record.json").read_text())["status"] == "over"
    page.goto((folder / "tale.html").as_uri())
    assert f"przy stole: Ada, Ben, {MARKUP}" in page.inner_text("header")
    assert page.locator("img, script").count() == 0
    assert len(page.locator(".billing h2").all_inner_texts()) >= 2
    ada.look("tale")
