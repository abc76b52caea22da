"""Over REST, with no code there that knows this game."""

import pytest

from tests.databases import new_database
from tests.rest.servers import in_a_thread


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with new_database("sqlite", tmp_path_factory.mktemp("server")) as database, in_a_thread(database) as client:
        yield client


def test_a_game_is_typed_struck_and_finished_on_examples_and_its_record_verifies(server):
    table = server.table(game="unbroken", options={"difficulty": "hard"})
    ada = table[1]
    assert ada.say("I am the witch")["read_as"] == "move"
    assert ada.ask()["options"][2]["label"] == "Scout: pay 1 small, 1 time; see the monster and its weakness"
    assert "spot a weakness" in ada.say("scout ahead")["reply"]
    assert ada.get()["view"]["data"]["foe"]["weakness"]["effect"]

    struck = [ada.events(kind)[-1] for kind in ("story", "narration", "monster")]
    for event in struck:
        ada.post("/strikes", {"seq": event["seq"]})
        ada.event(lambda new, old=event: new["type"] == old["type"] and new["data"].get("replaces") == old["seq"])
    shown = str([ada.get(), ada.get("/story"), ada.get("/facts"), ada.events()])
    assert not any(max(event["data"]["text"].split("'"), key=len)[:40] in shown for event in struck)

    assert table.play()["result"]["difficulty"] == "hard"
    table.verified()
