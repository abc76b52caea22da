"""A program that was written against a release's routes, flags, settings and `gm.testing` keeps working."""

import json
from functools import reduce

import pytest

from tests.compatibility.breaks import COMPARERS
from tests.compatibility.surface import SNAPSHOTS, breaks, refresh, today

GONE = object()
TABLES, MOVES = ("openapi", "paths", "/v1/tables"), ("openapi", "paths", "/v1/tables/{id}/moves")
MOVE, MADE, SEAT, MESSAGE = (
    ("openapi", "components", "schemas", name) for name in ("Move", "NewTable", "SeatWanted", "Message")
)
PLAY, SIMULATE = (("commands", f"tablekeeper {name}") for name in ("play", "simulate"))
PLAY_GAME = ("testing", "play_game", "parameters")


def added(item):
    return lambda items: [*items, item]


BREAKING = {
    "POST /v1/tables/{id}/moves is gone": (*MOVES, "post", GONE),
    "has another operationId": (*MOVES, "post", "operationId", "move"),
    "GET /healthz needs other credentials": ("openapi", "paths", "/healthz", "get", "security", [{"bearer": []}]),
    "no longer answers 201": (*TABLES, "post", "responses", "201", GONE),
    "query offset is gone": (*TABLES, "get", "parameters", 0, "name", "skip"),
    "query offset is now required": (*TABLES, "get", "parameters", 0, "required", True),
    "query limit has a tighter maximum": (*TABLES, "get", "parameters", 1, "schema", "maximum", 5),
    "body.application/json is gone": (*MOVES, "post", "requestBody", "content", {"text/plain": {}}),
    "json.args is gone": (*MOVE, "properties", "args", GONE),
    "json.args is now required": (*MOVE, "required", added("args")),
    "json.args now refuses unknown fields": (*MOVE, "properties", "args", "additionalProperties", False),
    "json.ask can no longer be string": (*MOVE, "properties", "ask", "type", "integer"),
    "json.ask has a tighter minLength": (*MOVE, "properties", "ask", "minLength", 1),
    "json.ask has a new pattern": (*MOVE, "properties", "ask", "pattern", "^[0-9]+$"),
    "json.kind is now one of a list": (*MOVE, "properties", "kind", "enum", ["play", "pass"]),
    "json.ask can no longer be null": (*MESSAGE, "properties", "ask", {"type": "string"}),
    "seats[].played_by can no longer be 'bot'": (*SEAT, "properties", "played_by", "enum", ["person", "keeper"]),
    "seats[].played_by has another default": (*SEAT, "properties", "played_by", "default", "bot"),
    "201.application/json.host_token is gone": (*MADE, "properties", "host_token", GONE),
    "json.id may now be missing": (*MADE, "required", lambda names: names[1:]),
    "json.id may now be null": (*MADE, "properties", "id", {"anyOf": [{"type": "string"}, {"type": "null"}]}),
    "json.seats can no longer be array": (*MADE, "properties", "seats", {"type": "object"}),
    "json.status can no longer be 'lobby'": (*MADE, "properties", "status", "enum", lambda values: values[1:]),
    "409 ask_closed is gone": ("codes", "409", ["paused"]),
    "unbroken is gone": ("games", "unbroken", GONE),
    "dark-amulet seats fewer": ("games", "dark-amulet", "max_players", 6),
    "dark-amulet has no role keeper": ("games", "dark-amulet", "roles", []),
    "dark-amulet.challenges is gone": ("games", "dark-amulet", "options", "properties", "challenges", GONE),
    "tablekeeper play is gone": (*PLAY, GONE),
    "play.-o is gone": (*PLAY, "properties", "-o", GONE),
    "play.argument 1 is now required": (*PLAY, "required", ["argument 1"]),
    "play.--bots has a tighter maximum": (*PLAY, "properties", "--bots", "maximum", 9),
    "play.--option can no longer be array": (*PLAY, "properties", "--option", {"type": "string"}),
    "simulate.--json can no longer be boolean": (*SIMULATE, "properties", "--json", {"type": "string"}),
    "simulate.--games has another default": (*SIMULATE, "properties", "--games", "default", 10),
    "settings.api_base is gone": ("settings", "properties", "api_base", GONE),
    "StubReply is gone": ("testing", "StubReply", GONE),
    "StubServer.url is gone": ("testing", "StubServer", "attributes", []),
    "ModelError is no longer a Exception": ("testing", "ModelError", "is_a", []),
    "play_game(seed) is gone": (*PLAY_GAME, 3, "name", "dice"),
    "play_game(game) has moved": (*PLAY_GAME, lambda each: [each[1], each[0], *each[2:]]),
    "play_game(model) is passed in another way": (*PLAY_GAME, 1, "kind", "KEYWORD_ONLY"),
    "play_game(model) is now required": (*PLAY_GAME, 1, "default", None),
    "play_game(seed) has another default": (*PLAY_GAME, 3, "default", "'other'"),
    "play_game(pace) is now required": (*PLAY_GAME, added({"name": "pace", "kind": "KEYWORD_ONLY", "default": None})),
}
HARMLESS = {
    "a route": ("openapi", "paths", "/v1/dice", {"get": {"responses": {}}}),
    "no credentials": (*TABLES, "get", "security", GONE),
    "a query": (*TABLES, "get", "parameters", added({"in": "query", "name": "mood", "schema": {}})),
    "an optional field": (*MOVE, "properties", "note", {"type": "string"}),
    "a field that is no longer required": (*MOVE, "required", ["ask"]),
    "a looser limit": (*MOVE, "properties", "ask", "maxLength", 500),
    "another type beside": (*MOVE, "properties", "ask", lambda was: {"anyOf": [was, {"type": "integer"}]}),
    "a choice": (*SEAT, "properties", "played_by", "enum", added("ghost")),
    "a field in an answer": (*MADE, "properties", "note", {"type": "string"}),
    "a status": (*MADE, "properties", "status", "enum", added("archived")),
    "an answer that is never null": (*MADE, "properties", "invitation", lambda was: was["anyOf"][0]),
    "other words": (*MOVE, "properties", "ask", "description", "Reworded."),
    "a flag": (*PLAY, "properties", "--fast", {"type": "boolean"}),
    "a fraction for a whole number": (*PLAY, "properties", "--bots", "type", "number"),
    "an optional parameter": (*PLAY_GAME, added({"name": "pace", "kind": "KEYWORD_ONLY", "default": "1"})),
}


@pytest.fixture(scope="module")
def surface():
    return today()


def changed(surface, part, *path):
    """That part of it alone, after one change. The last of the path is the new value, or a function of the old."""
    *steps, key, value = path
    copy = json.loads(json.dumps(surface[part]))
    holder = reduce(lambda within, step: within[step], steps, copy)
    if value is GONE:
        del holder[key]
    else:
        holder[key] = value(holder[key]) if callable(value) else value
    return {part: copy}


def between(surface, change):
    ((part, new),) = changed(surface, *change).items()
    return list(COMPARERS[part](surface[part], new))


def test_nothing_in_the_snapshots_is_broken(surface):
    assert {path.stem for path in SNAPSHOTS.iterdir()} == set(surface)
    assert breaks(surface) == []


@pytest.mark.parametrize("fault", BREAKING)
def test_each_kind_of_break_is_named(surface, fault):
    assert fault in "\n".join(between(surface, BREAKING[fault]))


@pytest.mark.parametrize("addition", HARMLESS)
def test_an_addition_breaks_nothing(surface, addition):
    assert between(surface, HARMLESS[addition]) == []


def test_refreshing_takes_in_an_addition_and_refuses_a_break(surface, tmp_path):
    larger = changed(surface, *HARMLESS["a flag"])
    assert (refresh(surface, tmp_path), refresh(larger, tmp_path)) == ([], [])
    assert refresh(surface, tmp_path) == ["commands: tablekeeper play.--fast is gone"]
    assert json.loads((tmp_path / "commands.json").read_text("utf-8")) == larger["commands"]


def test_a_break_passes_only_once_the_changelog_owns_to_it(surface, tmp_path):
    smaller, changelog = changed(surface, *BREAKING["play.-o is gone"]), tmp_path / "CHANGELOG.md"
    changelog.write_text("Write --option in full.")
    (found,) = breaks(smaller, changelog=changelog)
    changelog.write_text(f"Write --option in full. <!-- breaks: {found} -->")
    assert breaks(smaller, changelog=changelog) == []
