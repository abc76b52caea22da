"""Every game on a phone, by touch and by keyboard. With `--long`, each is played to its end."""

import random

import pytest
from playwright.sync_api import expect

from tests.positions import GAMES
from tests.web.visitor import DEED

OPTIONS = {"dark-rituals": {"strength": "novice", "encounter": "stolen-treasures"}, "project-amulet": {"depth": 1}}


def seated(site, visit, game, language="en", seed="tavern", options=None, **how):
    body = {"game": game, "language": language, "seed": seed, "options": OPTIONS.get(game, {}) | (options or {})}
    table = site.table([{"name": "Ada"}], **body)
    ada = visit(f"{site.url}/play/{game}/{table.id}#token={table[1].token}", **{"phone": True} | how)
    ada.await_(table[1].ask())
    return ada, table[1]


def tap_the_map(ada, luck):
    """Whether that made a move."""
    page = ada.page
    if (ready := page.locator(".figure.ready")).count() and not page.locator(".figure.active").count():
        luck.choice(ready.all()).click()
    if aims := page.locator(".figure.target").all() or page.locator(".area.reach:not(:has(.figure))").all():
        ada.plays(luck.choice(aims).click)
    elif spots := page.locator(".dungeon > .map .live:has(.token.way, .token.thing), .dungeon > .map .door.live").all():
        (spot := luck.choice(spots)).click()
        if page.locator("#picked .card").count():
            assert ada.awkward() == []
            ada.plays(spot.click)
    elif page.locator("#picked .dismiss").count():
        page.click("#picked .dismiss")
    return bool(aims or (page.locator(".dungeon").count() and spots))


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_is_in_view_and_big_enough_to_press(site, visit, game, long_run):
    ada, seat = seated(site, visit, game, dark=game == "unbroken")
    luck, turns = random.Random(1), 0
    assert "hash" not in ada.story
    while (state := seat.until(lambda now: now["asks"] or now["status"] == "over"))["asks"] and (long_run or turns < 5):
        ada.await_(asked := state["asks"][0])
        assert ada.awkward() == [], asked["text"]
        if turns in (4, 20, 40):
            ada.look(f"{game}-{turns}")
        if not (ada.page.locator("#stage .map").count() and tap_the_map(ada, luck)):
            ada.answer(f"{DEED} That made {turns + 1}.")
        if (yes := ada.page.locator("#reply .primary")).count():
            ada.plays(yes.click)
        assert asked["id"] not in [ask["id"] for ask in seat.get()["asks"]], ada.page.inner_text("#say")
        turns += 1
    if long_run:
        ada.page.get_by_role("button", name="Play again").wait_for()
        ada.look(f"{game}-end")


@pytest.mark.parametrize("game", GAMES[1:])
def test_it_is_played_by_keyboard_alone_on_a_desktop(site, visit, game, long_run):
    ada, seat = seated(site, visit, game, phone=False)
    keys, turns, luck = ada.page.keyboard, 0, random.Random(2)
    for key in ("Tab", "Enter"):
        keys.press(key)
    while (state := seat.until(lambda now: now["asks"] or now["status"] == "over"))["asks"] and (long_run or turns < 3):
        ada.await_(asked := state["asks"][0])
        for _ in range(luck.randrange(ada.page.locator(".lead .card:visible").count() or 1) + 1):
            keys.press("Tab")
            while not ada.page.evaluate("document.activeElement.matches('#asks button')"):
                keys.press("Tab")
        if ada.page.evaluate("document.activeElement.matches('.card, .row .primary')"):
            ada.plays(lambda: keys.press("Enter"))
        else:
            ada.type("auto")
            ada.page.focus("#turn")
        seat.until(lambda now, asked=asked: asked["id"] not in [ask["id"] for ask in now["asks"]])
        turns += 1
    ada.look(game)


def test_the_odds_and_costs_follow_what_is_ticked(site, visit):
    ada, seat = seated(site, visit, "antiquarian")
    while "Roll" not in (asked := seat.ask())["text"]:
        seat.move()
    ada.await_(asked)
    forecasts, stakes = seat.get(detail=True)["asks"][0]["forecasts"], ada.page.locator(".stakes")
    plain, helped = (each["prospects"][-1]["chance"] for each in forecasts[:2])
    expect(stakes).to_contain_text("the rivals +2")
    ada.page.get_by_label("Your companion helps").check()
    expect(stakes.locator("li.bad b")).to_have_text(f"{helped:.0%}")
    assert helped < plain
    expect(stakes).to_contain_text("composure 6, down to 5")
    dice = int(ada.page.inner_text("#asks h2").split()[1])
    ada.look("stakes")
    ada.plays(lambda: ada.press("Roll"))
    assert len(seat.events("roll")[-1]["data"]["dice"]["faces"]) == dice


def test_a_piece_is_tapped_and_then_its_square_and_the_keepers_turn_is_drawn(site, visit):
    ada, seat = seated(site, visit, "dark-rituals", options={"side": "skriga"})
    page = ada.page
    page.click("[data-figure=pekka]")
    expect(page.locator("#picked")).to_contain_text("Pekka")
    assert ada.awkward() == []
    ada.look("piece")
    square = page.locator(".area.reach:not(:has(.figure))").first
    name = square.get_attribute("data-spot")
    ada.plays(square.click)
    assert [seat.events("moved")[-1]["data"][key] for key in ("who", "to")] == ["Pekka", name]
    ada.plays(lambda: ada.press("No second Action"))
    ada.await_(seat.ask())
    ada.press("The next step")
    expect(page.locator("#picked")).to_contain_text("1 of")
    expect(page.locator(".field .arrow:not(.faded)")).to_have_count(1)
    ada.look("last-turn")
    page.click("[data-figure=ikrek]")
    expect(page.locator("#picked")).to_contain_text("dice in melee")
    ada.press("More")
    expect(page.locator(".key")).to_contain_text("Summoning Circle")
    ada.look("key")


def test_life_is_in_view_in_a_fight_and_an_ambush_is_marked(site, visit):
    ada, seat = seated(site, visit, "unbroken")
    while not any(
        pick["risky"] for pick in seat.until(lambda now: now["asks"]) and seat.get(detail=True)["asks"][0]["picks"]
    ):
        seat.move()
    ada.await_(seat.ask())
    risky = ada.page.locator(".card.risky").first
    assert risky.inner_text().count("AMBUSH") == 1
    ada.look("ambush")
    expect(ada.page.locator(".vital.life")).to_be_in_viewport()


def test_a_polish_table_has_polish_controls(site, visit):
    game = "project-amulet"
    ada, seat = seated(site, visit, game, "pl")
    for _ in range(4):
        seat.move()
    ada.await_(seat.ask())
    ada.look(f"{game}-pl")
    shown = " ".join(ada.page.locator("#vitals, #asks h2, #say, .bar nav").all_inner_texts()).lower()
    assert not {"your", "you", "what", "roll", "health", "more", "hint"} & set(shown.split())
