"""The OpenAPI document against real games, and a TypeScript client that is generated from it."""

import json
import os
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from api.app import build
from gm.base.codec import dumped
from gm.catalog.founding import Player, new_table
from gm.catalog.games import kit_for
from gm.keeper.keeper import decide_alone
from gm.server.feed import as_sent
from gm.testing import InventingModel
from tests.positions import GAMES
from tests.rest.client import up_to
from tests.rest.servers import plan_for

ROOT = Path(__file__).parents[2]


@cache
def document():
    return build(plan_for("sqlite://", "http://127.0.0.1"), None).openapi()


def closed(schema):
    """So that a key which nobody described is a fault too."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    shut = {"additionalProperties": False} if "properties" in schema and "title" in schema else {}
    return shut | {key: closed(value) for key, value in schema.items()}


@cache
def validator(name):
    return Draft202012Validator(
        {"$ref": f"#/components/schemas/{name}", "components": closed(document()["components"])}
    )


def camel(name):
    return name.replace("-", "_").title().replace("_", "")


@pytest.mark.parametrize("game", GAMES)
def test_every_view_event_and_result_of_whole_games_is_as_described(game, long_run):
    shapes = {}
    for number in range(60 if long_run else 1 if game == "dark-rituals" else 4):
        players = [Player(played_by="bot")] * min(1 + number % 4, kit_for(game).rules.max_players)
        table = new_table(game, players, seed=str(number))
        events = list(table.opening)
        while due := table.next_for_software():
            change = table.work_out(decide_alone(table, *due).played(*due))
            table.position, events = change.position, [*events, *change.events]
            if table.position.step % 25 == 0:
                validator(f"{camel(game)}View").validate(dumped(table.view("p1")))
        validator(f"{camel(game)}Result").validate(events[-1].data["result"])
        shapes |= {(e.type, str([(key, type(value)) for key, value in e.data.items()])): e for e in events}
    for event in shapes.values():
        validator("Event").validate(json.loads(as_sent(game, 1, event).model_dump_json()))


@pytest.mark.parametrize("game", GAMES)
def test_every_type_of_event_in_the_rules_is_described(game):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "rules" / game.replace("-", "_")).glob("*.py"))
    told = set(re.findall(r'play\.(?:tell|voice|whisper)\(\s*(?:\[[^]]*\], |\w+, )?"(\w+)"', source))
    assert told
    assert told <= set(kit_for(game).data_types.events)


@pytest.mark.parametrize("game", GAMES)
def test_a_served_tables_states_and_frames_are_as_described(start, game):
    server = start(InventingModel(), judge="model")
    validator("TableState").validate(
        server.table([{"name": "Ada"}, {"open": True}][: 1 + (game != "unbroken")], game=game)[1].get()
    )
    table = server.table(game=game, deadline_seconds=86_400, care={"lines": ["spiders"]})
    with table[1].stream() as items:
        table.play(until=lambda state: len(state["strikeable"]) > 2)
        table[1].post("/strikes", {"seq": table[1].get()["strikeable"][-1]})
        table[1].event(lambda event: "replaces" in event["data"] and event["type"] != "struck")
        table[1].say("say Who is there?")
        validator("TableState").validate(table[1].get())
        table.host.patch(status="paused")
        frames = up_to(items, lambda item: item["type"] == "paused")
    assert any(event.get("redacted") for event in table[1].events())
    for frame in (*frames, *table[1].events()):
        validator("StreamFrame").validate(frame)


def test_data_of_the_wrong_game_is_not_as_described():
    event = {"seq": 1, "type": "edge", "text": "", "tone": "mechanic", "data": {"change": 1, "edge": 1}}
    assert [validator("Event").is_valid(event | {"game": game}) for game in ("antiquarian", "unbroken")] == [
        True,
        False,
    ]


@pytest.mark.skipif(not os.environ.get("TEST_NODE_TOOLS"), reason="TEST_NODE_TOOLS is not set")
def test_a_generated_client_reads_a_hand_and_a_clock_with_no_cast():
    tools, client = Path(os.environ["TEST_NODE_TOOLS"]) / "node_modules/.bin", (ROOT / "examples/client.ts").read_text()
    assert not re.search(r"\bas\b|\bany\b", re.sub("//.*", "", client))
    Path("openapi.json").write_text(json.dumps(document()))
    Path("client.ts").write_text(client)
    Path("wrong.ts").write_text(client.replace("data.hand", "data.clocks"))
    subprocess.run([tools / "openapi-typescript", "openapi.json", "-o", "tablekeeper.ts"], check=True)
    command = [tools / "tsc", "--strict", "--noEmit", "--skipLibCheck", "--target", "es2022", "--module", "preserve"]
    faults = subprocess.run([*command, "client.ts", "wrong.ts"], capture_output=True, text=True, check=False).stdout
    assert {line.partition("(")[0] for line in faults.splitlines() if not line.startswith(" ")} == {"wrong.ts"}, faults
