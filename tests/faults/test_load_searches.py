"""One table's search holds up no other table, whoever asked for it."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gm.testing import InventingModel
from rules.dark_rituals.bot.player import Bot
from rules.dark_rituals.bot.search import STRENGTHS
from tests.rest.client import PATIENCE, example
from tests.rest.servers import in_a_thread


class HeldSearches:
    """Once it is armed, the next search lasts until it is let go. A look's quick example is no search."""

    def __init__(self, monkeypatch):
        self.armed, self.begun, self.let_go = threading.Event(), threading.Event(), threading.Event()
        plans = Bot.plans

        def held(bot, turn):
            if self.armed.is_set() and bot.strength != STRENGTHS["novice"]:
                self.begun.set()
                self.let_go.wait()
            return plans(bot, turn)

        monkeypatch.setattr(Bot, "plans", held)

    def meanwhile(self, play):
        try:
            assert self.begun.wait(PATIENCE)
            play()
        finally:
            self.let_go.set()


def up_to_an_order(seat):
    while (ask := seat.ask()) and all(option["kind"] != "order" for option in ask["options"]):
        seat.post("/moves", example(ask))


@pytest.mark.parametrize(("line", "read_as"), [("auto", "move"), ("hint", "question")])
def test_while_a_player_has_the_keeper_search_for_them(monkeypatch, line, read_as):
    searches = HeldSearches(monkeypatch)
    with in_a_thread(os.environ["TABLEKEEPER_DB"]) as server, ThreadPoolExecutor(1) as thread:
        skirmish = server.table(game="dark-rituals", options={"strength": "adept"})
        up_to_an_order(skirmish[1])
        searches.armed.set()
        heard = thread.submit(skirmish[1].say, line, key="once")
        searches.meanwhile(lambda: server.table()[1].move())
        assert heard.result()["read_as"] == read_as
        assert skirmish[1].say(line, key="once") == heard.result()
        skirmish.verified()


@pytest.mark.parametrize("model", [None, InventingModel()], ids=["house", "model"])
def test_while_the_keeper_plans_its_own_orders(monkeypatch, model):
    searches = HeldSearches(monkeypatch)
    searches.armed.set()
    with in_a_thread(os.environ["TABLEKEEPER_DB"], model) as server:
        skirmish = server.table([{"played_by": "keeper"}, {"name": "Ada"}], game="dark-rituals")
        for seat in skirmish.seats:
            skirmish.host.patch(f"/seats/{seat}", stand_in=True)
        searches.meanwhile(lambda: (server.table()[1].move(), skirmish.host.patch(status="paused")))
