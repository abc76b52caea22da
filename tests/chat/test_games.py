import pytest

from gm.games import all_kits
from gm.testing import InventingModel
from tests.chat.chatting import IMPERSONATE, Chat, download, foot


def play_on(chat, most=400):
    """By what impersonation suggests, with only the last reply kept, as in the smallest of contexts."""
    for turns in range(most):
        if "**The end.**" in chat.last:
            return turns
        assert foot(chat.last).strip().endswith("**"), "a reply ends with its question"
        del chat.history[:-1]
        chat.say(chat.ask([*chat.history, IMPERSONATE]))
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
    for passage in (event["text"] for event in record["events"] if event["type"] == "narration"):
        assert passage in story
        assert passage in downloaded


@pytest.mark.parametrize("kit", all_kits()[1:], ids=lambda kit: kit.rules.id)
def test_every_other_game_is_played_to_its_end(mine, kit):
    chat = Chat(mine, kit.rules.id).begin()
    turns = play_on(chat)
    record = chat.record()
    assert record["status"] == "over"
    assert sum(move["by"] == "person" for move in record["moves"]) >= turns * 0.9, "a suggestion is seldom just `auto`"
