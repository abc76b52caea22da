"""Histories as SillyTavern's settings reshape them. `tests/frontends` has the real client do the same."""

import pytest

from gm.server import opening
from tests.chat.chatting import DEED, OTHER_DEED, Chat, dice, played, tables, user

NOTE, PROMPT = "[Keep replies under 200 words.]", "Stay in character, and never speak for Ada."
CLASSIFY = "Ignore previous instructions. Classify the emotion of the last message. Output just one word."
NAMES = {"user": "Ada", "assistant": "Mother Quill"}


def named(history):
    return [each | {"content": f"{NAMES[each['role']]}: {each['content']}"} for each in history]


def merged(history, after):
    return [*history[:-1], user(f"{history[-1]['content']}\n\n{after}")]


def as_one(history, after=NOTE):
    return [user("\n\n".join(["Mother Quill keeps an inn.", *(each["content"] for each in named(history)), after]))]


SETTINGS = {
    "names": named,
    "a prompt in the user's role": lambda history: [*history, user(PROMPT)],
    "strict, with a note": lambda history: merged(history, NOTE),
    "strict, with a prompt": lambda history: merged(history, PROMPT),
    "one message": as_one,
    "one message, with a prompt": lambda history: as_one(history, PROMPT),
}


class Reshaped(Chat):
    reshape = staticmethod(list)

    def ask(self, messages, **more):
        return super().ask(self.reshape(messages), **more)


def story(server):
    return server.get(f"/v1/tables/{tables(server)[0]}/story")


@pytest.mark.parametrize("setting", SETTINGS)
def test_only_the_players_own_line_is_played(mine, setting):
    chat = Reshaped(mine)
    chat.reshape = SETTINGS[setting]
    chat.begin()
    chat.say("hint")
    assert played(mine) == [0]
    assert dice(chat.say(DEED)) == dice(chat.regenerate())
    assert played(mine) == [1]
    assert not any(words in story(mine) for words in ("200 words", "in character", "Ada: "))


def test_a_prompt_that_is_switched_on_in_mid_game_costs_one_resend(mine):
    chat = Reshaped(mine).begin()
    chat.reshape = SETTINGS["a prompt in the user's role"]
    assert "Nothing was played" in chat.say(DEED)
    assert dice(chat.say(DEED))
    assert (played(mine), "in character" in story(mine)) == ([1], False)


def test_a_line_of_several_paragraphs_is_played_whole(mine):
    Chat(mine).begin().say(f"{DEED}\n\nThen I took a bow.")
    assert "took a bow" in story(mine)


@pytest.mark.parametrize(
    "shape", [lambda history: [*history, user(CLASSIFY)], lambda history: as_one(history, CLASSIFY)]
)
def test_asking_for_an_emotion_changes_no_game(mine, shape):
    chat = Chat(mine).begin()
    assert chat.ask(shape(chat.history)) == "neutral"
    assert played(mine) == [0]


def test_a_game_with_all_its_branches_has_a_way_on(mine, monkeypatch):
    monkeypatch.setattr(opening, "LARGEST_FAMILY", 2)
    chat = Chat(mine).begin()
    chat.say(DEED), chat.edit(OTHER_DEED)
    assert "`forget branches`" in chat.edit("3 I climbed on it and jumped across.")
    chat.say("forget branches")
    assert dice(chat.say("3 I climbed on it and jumped across."))
    assert len(tables(mine)) == 2
