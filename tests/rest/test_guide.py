"""The guided start of the tactical games."""

import pytest

from tests.rest.client import example
from tests.rest.servers import in_a_thread


def lesson(viewer):
    state = viewer.until(lambda state: state["asks"] or state["status"] == "over")
    return next((note for note in state["view"]["board"]["notes"] if "uide" in note), "")


@pytest.mark.parametrize("game", ["unbroken", "project-amulet", "dark-rituals"])
def test_it_is_offered_once_and_then_teaches_one_new_thing_at_each_move(game):
    with in_a_thread("sqlite:///guide.db") as server:
        table = server.table(game=game, options={"strength": "novice"} if game == "dark-rituals" else {})
        ada, taught = table[1], []
        assert "Type guide" in lesson(ada)
        ada.say("guide")
        for _ in range(14):
            taught += filter(None, [lesson(ada)])
            if not (asks := ada.get()["asks"]):
                break
            ada.post("/moves", example(asks[0]))
        assert len(set(taught)) == len(taught) >= 4
        assert all(each.startswith("Guide: ") for each in taught)
        table.verified()


def test_it_can_be_stopped_and_a_story_game_has_none():
    with in_a_thread("sqlite:///guide.db") as server:
        ada = server.table(game="unbroken")[1]
        ada.ask()
        ada.say("guide")
        assert lesson(ada).startswith("Guide: ")
        ada.say("guide")
        ada.move()
        assert lesson(ada) == ""
        assert "needs no guide" in str(server.table()[1].say("guide"))
