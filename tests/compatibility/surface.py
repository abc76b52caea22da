"""What other programs can rely on, as JSON. `python -m tests.compatibility.surface` brings the snapshots up to date."""

import inspect
import json
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_type_hints

import typer
from pydantic import TypeAdapter

import gm.testing
from api.cli.main import app
from api.rest.problems import CODES
from gm.settings import Settings
from tests.compatibility.breaks import COMPARERS
from tests.rest.servers import in_a_thread

CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"
SNAPSHOTS = Path(__file__).with_name("snapshots")
# Those that docs/testing.md promises, besides a dataclass's fields.
ATTRIBUTES = {"ScriptedModel": ["requests"], "ModelError": ["reason"], "StubServer": ["url", "requests", "tags"]}


def today():
    with in_a_thread("sqlite://") as server, gm.testing.StubServer() as stub:
        document, games = server.get("/openapi.json"), server.get("/v1/games")["games"]
    made = (stub, gm.testing.ScriptedModel("Yes."), gm.testing.ModelError("timed_out"))
    instances = {type(each).__name__: each for each in made}
    settings = Settings.model_json_schema()
    codes = {str(status): sorted(listed.split()) for status, listed in CODES.items()}
    return {
        "openapi": document,
        "codes": codes,
        "games": {game["id"]: {key: game[key] for key in ("max_players", "roles", "options")} for game in games},
        "commands": dict(commands(typer.main.get_command(app), "tablekeeper")),
        "settings": {key: value for key, value in settings.items() if key != "description"},
        "testing": {name: python_name(name, instances.get(name)) for name in gm.testing.__all__},
    }


def commands(command, name):
    """Each as a JSON Schema of its arguments, by position, and its flags, by every spelling."""
    hints = get_type_hints(inspect.unwrap(command.callback)) if command.callback else {}
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    named = {f"argument {number}": each for number, each in enumerate(arguments, 1)}
    named |= {
        flag: each for each in command.params if each not in arguments for flag in each.opts + each.secondary_opts
    }
    properties = {flag: _parameter(each, hints[each.name]) for flag, each in named.items()}
    yield name, {"type": "object", "properties": properties, "required": [f for f in named if named[f].required]}
    for word, beneath in getattr(command, "commands", {}).items():
        yield from commands(beneath, f"{name} {word}")


def _parameter(parameter, hint):
    schema = TypeAdapter(hint).json_schema()
    # None only stands for a flag that was left out.
    (schema,) = [each for each in schema.get("anyOf", [schema]) if each.get("type") != "null"]
    # On a command line, a path is any text.
    schema.pop("format", None)
    limits = {"minimum": getattr(parameter, "min", None), "maximum": getattr(parameter, "max", None)}
    plain = json.loads(json.dumps(limits | {"default": parameter.default}, default=str))
    return schema | {key: value for key, value in plain.items() if value is not None}


def python_name(name, instance):
    thing = getattr(gm.testing, name)
    raised = isinstance(thing, type) and issubclass(thing, Exception)
    takes_anything = raised and not inspect.isfunction(thing.__init__)
    parameters = [] if takes_anything else inspect.signature(thing).parameters.values()
    held = [field.name for field in fields(thing)] if is_dataclass(thing) else []
    return {
        "parameters": [
            {"name": each.name, "kind": each.kind.name, "default": _default(each.default)} for each in parameters
        ],
        "attributes": held + [each for each in ATTRIBUTES.get(name, ()) if hasattr(instance, each)],
        "is_a": [base.__name__ for base in thing.__mro__ if base.__module__ == "builtins"] if raised else [],
    }


def _default(value):
    if value is inspect.Parameter.empty:
        return None
    return "a function" if callable(value) else repr(value)


def breaks(surface, folder=SNAPSHOTS, changelog=CHANGELOG):
    """Against each snapshot that is there, except for those that the changelog owns to."""
    kept = {name: json.loads(path.read_text("utf-8")) for name in surface if (path := folder / f"{name}.json").exists()}
    found = [f"{name}: {fault}" for name in kept for fault in COMPARERS[name](kept[name], surface[name])]
    return [each for each in found if f"<!-- breaks: {each} -->" not in changelog.read_text("utf-8")]


def refresh(surface, folder=SNAPSHOTS):
    """Writes nothing if anything would break, and returns what would."""
    if found := breaks(surface, folder):
        return found
    folder.mkdir(exist_ok=True)
    for name, part in surface.items():
        (folder / f"{name}.json").write_text(json.dumps(part, indent=1, ensure_ascii=False) + "\n", "utf-8")
    return []


if __name__ == "__main__":
    if refused := refresh(today()):
        sys.exit("\n  ".join(["The snapshots were left alone, since these changes would break programs:", *refused]))
    print(f"The snapshots in {SNAPSHOTS} are up to date.")
