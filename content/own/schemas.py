"""JSON Schemas of a pack's files, for editors to complete and check them by."""

from typing import Any

from content.loader import PackFormat, adapter
from content.own.documents import Manifest

_DIALECT = {"$schema": "http://json-schema.org/draft-07/schema#"}


def game_schema(pack_format: PackFormat) -> dict[str, Any]:
    """Each property is one file, and `pack` is pack.yaml."""
    content, manifest = (
        adapter(each).json_schema(ref_template="#/definitions/{model}") for each in (pack_format.content_type, Manifest)
    )
    parts = {name: part for name, part in content["properties"].items() if name not in manifest["properties"]}
    files = {"pack": manifest | {"properties": manifest["properties"] | parts}} | parts
    definitions = {name: _as_written(schema) for name, schema in content.get("$defs", {}).items()}
    return _DIALECT | _as_written({"type": "object", "properties": files}) | {"definitions": definitions}


def file_schemas(pack_format: PackFormat) -> dict[str, dict[str, Any]]:
    whole = game_schema(pack_format)
    rest = {"definitions": whole["definitions"]}
    return {name: _DIALECT | {"allOf": [schema]} | rest for name, schema in whole["properties"].items()}


def _as_written(schema: dict[str, Any]) -> dict[str, Any]:
    """Any field may be left to the pack that is extended, and an editor takes `1.10` or `yes` for what we do not."""
    written = {key: value for key, value in schema.items() if key not in ("required", "title", "default")}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            written[key] = _as_written(schema[key])
    if "anyOf" in schema:
        written["anyOf"] = list(map(_as_written, schema["anyOf"]))
    if "prefixItems" in schema:
        written["items"] = _as_written(written.pop("prefixItems")[0])
    if "properties" in schema:
        written["properties"] = {name: _as_written(inner) for name, inner in schema["properties"].items()}
        written["additionalProperties"] = False
        # A card may be written as its title alone.
        written |= {"type": ["object", "string"]} if "id" in schema["properties"] else {}
    if schema.get("type") == "boolean":
        return {"enum": [True, False, "yes", "no"]}
    if schema.get("type") == "string" and "enum" not in schema:
        written["type"] = ["string", "number", "boolean"]
    return written
