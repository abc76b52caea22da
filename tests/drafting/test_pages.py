from pathlib import Path

from playwright.sync_api import expect

from tests.drafting.authors import PITCH, Author, venice
from tests.drafting.test_character_cards import V2, picture
from tests.web.visitor import MARKUP


def test_one_sentence_on_the_home_page_becomes_a_game(own_site, visit):
    ada = visit(own_site(Author(venice(), venice(title=MARKUP))).url, phone=True)
    ada.page.fill("#premise", "a heist in a drowned Venice")
    ada.look("own-world")
    ada.press("Play it")
    expect(ada.page.locator("dialog")).to_contain_text(PITCH)
    ada.look("pitch")
    ada.page.get_by_label("Anything to change?").fill("make it winter")
    ada.press("Write it again")
    expect(ada.page.locator("dialog h3")).to_have_text(MARKUP)
    ada.press("Begin")
    expect(ada.page.locator("#told")).to_contain_text("The bells ring under water.")


def test_a_card_fills_in_the_set_up_and_its_character_can_be_changed(own_site, visit):
    Path("ilse.png").write_bytes(picture(chara=V2))
    ada = visit(f"{own_site(None).url}/play/antiquarian")
    ada.page.set_input_files("[name=card]", "ilse.png")
    expect(ada.page.locator("[name=name]")).to_have_value("Ilse Varga")
    ada.page.fill("[name=friends]", "0")
    ada.press("Open the table")
    expect(ada.page.locator("#asks")).to_contain_text("Is that your character?")
    assert "no pack was written" in ada.story
    ada.look("own-character")
    ada.press("Yes, that is me")
    expect(ada.page.locator("#asks")).to_contain_text("What is your answer?")


def test_a_pack_is_written_mended_downloaded_and_tried_in_the_editor(own_site, visit):
    ada = visit(f"{own_site(None).url}/packs", phone=True)
    page = ada.page
    ada.look("packs")
    ada.press("Start")
    page.get_by_label("Setting", exact=True).fill("A space station.")
    page.get_by_label("Add…").last.select_option("order")
    page.get_by_role("combobox", name="Order").select_option("written")
    page.get_by_label("Add…").last.select_option("problems")
    ada.press("Add one")
    page.keyboard.type("The airlock jams")
    page.locator("details details select").select_option("scene")
    page.keyboard.type("It is stuck {wya}.")
    expect(page.locator(".field", has=page.get_by_label("Scene", exact=True))).to_contain_text("nothing fills {wya}")
    expect(page.locator("#try")).to_be_disabled()
    ada.look("editor")
    page.get_by_label("Scene", exact=True).fill("It is stuck fast.")
    expect(page.locator("#verdict")).to_have_text("Saved, and ready to play.")
    with page.expect_download() as saved:
        ada.press("Download")
    assert "scene: It is stuck fast." in Path(saved.value.path()).read_text()
    ada.press("Try it")
    expect(page.locator("#told")).to_contain_text("It is stuck fast.")
