"""Loads a pack, checks it, and pins it by the hash of its content."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from content.yaml_text import PackError, read_yaml

BUILT_IN = Path(__file__).parent / "packs"
_MOST_FAULTS_SHOWN = 10


@dataclass(frozen=True)
class PackFormat:
    """A game's content type, each field of which is one YAML file, and the checks that types cannot express."""

    content_type: type[Any]
    faults: Callable[[Any], Iterable[str]]


@dataclass(frozen=True)
class PinnedPack:
    # The hash is of `data` as written, so a later release's new defaults cannot change it.
    hash: str
    data: dict[str, Any]
    content: Any


@cache
def built_in(game: str, pack_format: PackFormat) -> PinnedPack:
    return load_folder(BUILT_IN / game, pack_format)


def load_folder(folder: Path, pack_format: PackFormat) -> PinnedPack:
    names = [field.name for field in fields(pack_format.content_type)]
    return pin({name: read_yaml(folder / f"{name}.yaml") for name in names}, pack_format)


def pin(data: dict[str, Any], pack_format: PackFormat) -> PinnedPack:
    try:
        content = TypeAdapter(pack_format.content_type).validate_python(data, extra="forbid")
        faults = list(pack_format.faults(content))
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]
    if faults:
        raise PackError("; ".join(faults[:_MOST_FAULTS_SHOWN]))
    canonical = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return PinnedPack(sha256(canonical.encode()).hexdigest(), data, content)
