import re

import pytest

from gm.catalog.games import all_kits
from gm.testing import InventingModel
from tests.chat.chatting import IMPERSONATE, Chat, download, foot


def play_on(chat, most=400):
    """By what impersonation suggests, with only the last reply kept, as in the smallest of contexts."""
    for turns in range(most):
        if "**The end.**" in chat.last:
            return turns
        assert foot(chat.last).strip().endswith("**"), "a reply ends with its question"
        del chat.history[:-1]
        first = chat.say(chat.ask([*chat.history, IMPERSONATE]))
        if turns % 5 == 0:
            assert foot(chat.regenerate()) == foot(first) or "**The end.**" in first
            assert not re.search("passes over that|does not dwell", chat.last), "that is for a passage that was minded"
    raise AssertionError(chat.last)


@pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
def test_the_sdk_plays_a_whole_game(start, stream):
    server = start(InventingModel())
    chat = Chat(server, stream=stream).begin("as Ada, seed=sdk")
    turns = play_on(chat)
    record = chat.record()

    assert record["status"] == "over"
    assert sum(move["seat"] == "p1" for move in record["moves"]) == turns
    story = chat.say("story")
    downloaded = download(server, story).text
    retold = {event["data"].get("replaces") for event in record["events"]}
    for passage in (e["text"] for e in record["events"] if e["type"] == "narration" and e["seq"] not in retold):
        assert passage in story
        assert passage in downloaded


@pytest.mark.parametrize("kit", all_kits()[1:], ids=lambda kit: kit.rules.id)
def test_every_other_game_is_played_to_its_end(mine, kit):
    chat = Chat(mine, kit.rules.id).begin()
    turns = play_on(chat)
    record = chat.record()
    assert record["status"] == "over"
    assert sum(move["by"] == "person" for move in record["moves"]) >= turns * 0.9, "a suggestion is seldom just `auto`"


def test_regenerating_leaves_a_players_own_narration_alone(mine):
    chat = Chat(mine).begin("as the keeper with 1 bot, seed=tavern")
    while "tell" not in foot(chat.last).lower():
        chat.say("auto")
    chat.say("The gate fell flat, and a heron walked out over it.")
    chat.regenerate()
    assert "a heron walked out" in chat.say("story")
    assert [event for event in chat.record()["events"] if event["type"] == "struck"] == []
