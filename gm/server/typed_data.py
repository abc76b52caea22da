"""JSON Schemas for what differs from game to game, as unions that a generated client can narrow."""

from collections.abc import Mapping, Sequence
from typing import Any

import typing_extensions
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from gm.catalog.games import all_kits
from gm.kit.data_types import Fields
from gm.kit.parts import Kit
from gm.table.data_types import events_of, shared_events
from rules.kernel.shapes import Json

_HERE = "#/components/schemas/"
_NULL: Json = {"type": "null"}
_NOTHING: Json = {"type": "object", "additionalProperties": False}
_ANYTHING: Json = {"type": "object", "additionalProperties": True}


class _AsSent(GenerateJsonSchema):
    def field_is_required(self, field: Any, total: bool) -> bool:
        """A dataclass is sent whole, defaults and all."""
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def add_the_games(schemas: Json) -> None:
    """To an OpenAPI document's, in place."""
    kits, shared = all_kits(), shared_events()
    _add(schemas, "Table", {name: _record(f"{_camel(name)}Data", fields) for name, fields in shared.items()})
    schemas["TableEvent"] = _events("Table", list(shared), [kit.rules.id for kit in kits])
    schemas["RedactedEvent"] = _object(redacted={"const": True, "type": "boolean"}, data=_ANYTHING)
    for kit in kits:
        (_add_a_game if kit.data_types else _add_an_untyped_game)(schemas, kit, _camel(kit.rules.id))
    names = [_camel(kit.rules.id) for kit in kits]
    _narrow(schemas["Event"], ["data"], [*(f"{name}Event" for name in names), "TableEvent", "RedactedEvent"])
    for state in ("TableState", "ChangedTable"):
        _narrow(schemas[state], ["view", "result"], [f"{name}State" for name in names])
    _untyped(schemas["View"], "data")["anyOf"] = [*(_ref(f"{name}View") for name in names), _NOTHING]
    streamed = sorted({"answer", "narration", *(name for kit in kits for name in kit.passages)})
    schemas["Delta"]["properties"]["type"] = {"type": "string", "enum": [f"{name}.delta" for name in streamed]}
    schemas["StreamFrame"] = {"anyOf": [_ref("Event"), _ref("Delta"), _ref("Version")]}


def _add_a_game(schemas: Json, kit: Kit, name: str) -> None:
    assert kit.data_types
    result = _record("Result", kit.data_types.result)
    events = {each: _record(f"{_camel(each)}Data", fields) for each, fields in events_of(kit, result).items()}
    _add(schemas, name, {"view": kit.data_types.view, **events})
    schemas[f"{name}Event"] = _events(name, list(events), [kit.rules.id])
    schemas[f"{name}State"] = _state(kit, name)


def _add_an_untyped_game(schemas: Json, kit: Kit, name: str) -> None:
    schemas |= {f"{name}View": _ANYTHING, f"{name}Result": _ANYTHING, f"{name}State": _state(kit, name)}
    schemas[f"{name}Event"] = _object(game=_among([kit.rules.id]), data=_ANYTHING)


def _add(schemas: Json, prefix: str, kinds: Mapping[str, Any]) -> None:
    adapters = [(name, "serialization", TypeAdapter(kind)) for name, kind in kinds.items()]
    template = f"{_HERE}{prefix}{{model}}"
    refs, found = TypeAdapter.json_schemas(adapters, ref_template=template, schema_generator=_AsSent)  # type: ignore[arg-type]
    schemas |= {prefix + name: schema | {"title": prefix + name} for name, schema in found["$defs"].items()}
    if "view" in kinds:
        # Whatever its class is called.
        schemas.setdefault(f"{prefix}View", refs["view", "serialization"])


def _state(kit: Kit, name: str) -> Json:
    """Until play begins there is no board, and no data."""
    text = {"type": "string", "description": "Markdown, in which all that players and models wrote is escaped."}
    begun = _object(text=text, data=_ref(f"{name}View"), board=_ref("Board"))
    view = {"anyOf": [begun, _object(text=text, data=_NOTHING, board=_NULL)]}
    return _object(game=_among([kit.rules.id]), view=view, result={"anyOf": [_ref(f"{name}Result"), _NULL]})


def _events(prefix: str, names: Sequence[str], games: Sequence[str]) -> Json:
    variants = [_object(game=_among(games), type=_among([n]), data=_ref(f"{prefix}{_camel(n)}Data")) for n in names]
    for each in variants:
        each["properties"]["redacted"] = {"const": False, "type": "boolean"}
    return {"anyOf": variants}


def _narrow(schema: Json, keys: Sequence[str], variants: Sequence[str]) -> None:
    for key in keys:
        _untyped(schema, key)
    # Beside the properties, generators would take `anyOf` for alternatives to them.
    schema["allOf"] = [{"anyOf": list(map(_ref, variants))}]


def _untyped(schema: Json, key: str) -> Json:
    """Left as any object, it would let a client read keys that no variant has."""
    described: Json = {"description": schema["properties"][key].get("description", "")}
    schema["properties"][key] = described
    return described


def _record(name: str, fields: Fields) -> Any:
    return typing_extensions.TypedDict(name, dict(fields))  # type: ignore[operator]


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _among(values: Sequence[str]) -> Json:
    return {"type": "string", "enum": list(values)}


def _ref(name: str) -> Json:
    return {"$ref": _HERE + name}


def _camel(name: str) -> str:
    return name.replace("-", "_").title().replace("_", "")
