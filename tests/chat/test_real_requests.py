"""What the real frontends sent in `tests/frontends`, with their prompts reworded. `{reply N}` is our Nth answer."""

import json
import re
from pathlib import Path

import pytest

from gm.testing import InventingModel
from tests.chat.chatting import DEED, dice, marker, played, sdk, tables

CAPTURES = sorted((Path(__file__).parent / "requests").glob("*.jsonl"))
CHORES = {
    "title": lambda answer: json.loads(answer)["title"].startswith("The Dark Amulet"),
    "tags": lambda answer: "The Dark Amulet" in json.loads(answer)["tags"],
    "follow_ups": lambda answer: re.match(r"start$|\d \w", json.loads(answer)["follow_ups"][0]),
    "queries": lambda answer: json.loads(answer) == {"queries": []},
    "continue": lambda answer: "no more to tell" in answer,
    "impersonate": lambda answer: re.match(r"\d \w", answer),
    "summary": lambda answer: "The Borrowed Face" in answer and "tk-" not in answer,
}


def versions(server):
    return [server.get(f"/v1/tables/{table}")["version"] for table in tables(server)]


@pytest.mark.parametrize("capture", CAPTURES, ids=lambda path: path.stem)
def test_a_real_frontends_requests_play_regenerate_and_branch_and_its_chores_change_nothing(with_a_model, capture):
    with with_a_model(InventingModel(), api_keys="key") as server:
        server, replies, rolls = server.bearing("key"), [], set()
        for line in capture.read_text().splitlines():
            sent = json.loads(re.sub(r"\{reply (\d+)\}", lambda found: json.dumps(replies[int(found[1])])[1:-1], line))
            before, answer = versions(server), sdk(server).chat.completions.create(**sent["body"])
            chunks = answer if sent["body"]["stream"] else ()
            replies.append(
                "".join(c.choices[0].delta.content or "" for c in chunks) or answer.choices[0].message.content
            )

            if sent["is"] == "turn":
                assert marker(replies[-1])
                rolls |= (
                    {dice(replies[-1])} if sent["body"]["messages"][-1]["content"] in (DEED, "Add Details") else set()
                )
            else:
                assert CHORES[sent["is"]](replies[-1]), replies[-1]
                assert versions(server) == before
        assert len(rolls) == 1
        assert played(server) == [1, 3]
        assert "swordfish" not in server.get(f"/v1/tables/{tables(server)[1]}/story")
