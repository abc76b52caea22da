"""A chat, kept as a frontend keeps one, through the official SDK."""

import asyncio
import json
import re

import httpx
from openai import OpenAI

from gm.records.record import parse_record
from gm.records.replay import verify
from tests.rest.client import PATIENCE

DEED = "1 I tied it to a long pole and levered us all over the top."
OTHER_DEED = "2 I waved it about until the way was clear, and we walked through."
IMPERSONATE = {"role": "system", "content": "[Write your next reply from the point of view of Ada.]"}

# Copies share its connections, and so load the system's certificates once.
_SDK = OpenAI(base_url="http://127.0.0.1", api_key="none", max_retries=0, timeout=PATIENCE)


def sdk(server):
    return _SDK.copy(base_url=f"{server.url}/v1", api_key=server.token or "none")


class Chat:
    def __init__(self, server, game="dark-amulet", stream=False, history=(), client=None):
        self.server, self.game, self.stream, self.history = server, game, stream, list(history)
        self.sdk = client or sdk(server)

    def ask(self, messages, **more):
        """Leaves the history as it is."""
        answer = self.sdk.chat.completions.create(model=self.game, messages=messages, stream=self.stream, **more)
        if self.stream:
            return "".join(chunk.choices[0].delta.content or "" for chunk in answer)
        return answer.choices[0].message.content

    def say(self, line, **more):
        self.history.append(user(line))
        self.history.append({"role": "assistant", "content": self.ask(self.history, **more)})
        return self.last

    def begin(self, options="seed=tavern"):
        self.say("Hello")
        self.say(f"start {options}")
        return self

    def regenerate(self, **more):
        return self.edit(self.history[-2]["content"], **more)

    def edit(self, line, back=1, **more):
        del self.history[-2 * back :]
        return self.say(line, **more)

    def copy(self):
        return Chat(self.server, self.game, self.stream, self.history, self.sdk)

    @property
    def last(self):
        return self.history[-1]["content"]

    def record(self):
        """By asking, as a player would. Every word of it has replayed."""
        if "**The end.**" not in self.last:
            self.say("end game")
        text = download(self.server, self.say("record")).text
        asyncio.run(verify(parse_record(text, "record"), rerun_keeper=True))
        return json.loads(text)


def user(line):
    return {"role": "user", "content": line}


def download(server, reply):
    response = server.http.get(re.search(r"\]\((http://\S+)\)", reply)[1])
    assert response.status_code == httpx.codes.OK
    return response


def marker(reply):
    return re.match(r"`(tk-[\w-]+)`", reply)[1]


def dice(reply):
    return re.search(r"🎲.*", reply)[0]


def foot(reply):
    """The board and the question."""
    return reply.rpartition("\n---\n")[2]


def tables(server):
    return [table["id"] for table in reversed(server.get("/v1/tables")["tables"])]


def played(server):
    """How many Solutions have been played at each table, oldest first."""
    events = (server.get(f"/v1/tables/{table}/events")["events"] for table in tables(server))
    return [sum(event["type"] == "proposal" for event in each) for each in events]
