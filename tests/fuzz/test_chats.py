"""Whatever history a chat client sends, it gets a reply or OpenAI's kind of error, and no more than one table."""

import json
import re
from functools import cache

import pytest
from hypothesis import given, note

from tests.chat.chatting import IMPERSONATE, Chat
from tests.chat.test_real_requests import CAPTURES
from tests.databases import sql
from tests.fuzz.mutating import CHANCES, examples, spoil_within, spoiled_text, without_hanging
from tests.positions import GAMES

LINES = ["start", "new game", "story", "save", "again", "auto", "hint", "strike that", "start as Ben with 2 bots"]


@cache
def captured():
    """Every message that a real frontend sent."""
    bodies = [json.loads(line)["body"] for path in CAPTURES for line in path.read_text(encoding="utf-8").splitlines()]
    return [message for body in bodies for message in body["messages"] if isinstance(message["content"], str)]


@cache
def under_way(server, game):
    chat = Chat(server.bearing(next(server.keys)), game).begin()
    for _turn in range(3):
        chat.say(chat.ask([*chat.history, IMPERSONATE]))
    return chat


def spoiled_history(chance, history):
    replies = [message["content"] for message in history if message["role"] == "assistant"]
    vocabulary = [*LINES, *re.findall(r"tk-[\w-]+", " ".join(replies)), *replies[-1].split()]
    line = chance.choice([*LINES, *(message["content"] for message in history[::2])])
    messages = [*map(dict, history[: chance.choice((len(history), len(history), 2, 4, 6, 0))])]
    messages.append({"role": "user", "content": spoiled_text(chance, line, vocabulary)})
    for _edit in range(chance.choice((0, 0, 1, 1, 2, 4))):
        message, at = chance.choice(messages), chance.choice((0, len(messages), chance.randrange(len(messages))))
        match chance.choice(("foreign", "foreign", "text", "text", "role", "repeat", "parts")):
            case "foreign":
                added = chance.choice(captured())
                quoting = re.sub(r"\{reply \d+\}", lambda _found: chance.choice(replies), added["content"])
                messages.insert(at, added | {"content": spoiled_text(chance, quoting, vocabulary, 20_000)})
            case "text" if isinstance(message["content"], str):
                message["content"] = spoiled_text(chance, message["content"], vocabulary, 200_000)
            case "role":
                message["role"] = chance.choice(("user", "assistant", "system", "tool"))
            case "repeat":
                messages.insert(at, dict(message))
            case "parts" if isinstance(message["content"], str):
                message["content"] = [{"type": "image_url"}, {"type": "text", "text": message["content"]}]
    return messages


def snapshots(server):
    return dict(sql(server.database, "SELECT id, snapshot FROM tables"))


@pytest.mark.parametrize("game", GAMES)
@examples(8)
@given(chance=CHANCES)
def test_any_history_gets_a_reply_or_an_error_that_changes_nothing(house, game, chance):
    chat = under_way(house, game)
    body = {"model": game, "messages": spoiled_history(chance, chat.history), "stream": chance.random() < 0.2}
    if chance.random() < 0.2:
        note(repr(spoil_within(chance, body)))
    note(ascii(body)[-3000:])
    before = snapshots(house)
    with without_hanging():
        # ASCII, since a lone surrogate can only travel as an escape.
        headers = {"Content-Type": "application/json"}
        response = chat.server.send("POST", "/v1/chat/completions", content=json.dumps(body), headers=headers)
    assert response.status_code < 500, response.text
    if not response.is_success:
        assert response.json()["error"]["message"]
        assert snapshots(house) == before
    elif body.get("stream"):
        assert response.text.rstrip().endswith("data: [DONE]") and '"error"' not in response.text
    else:
        reply = response.json()["choices"][0]["message"]["content"]
        assert reply.strip() and not re.search("[\0\x1b]", reply)
    assert len(set(snapshots(house)) - set(before)) <= 1
