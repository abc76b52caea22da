"""Loads a pack, checks it, and pins it by the hash of its content."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import MISSING, dataclass, fields
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from content.yaml_text import PackError, read_yaml

BUILT_IN = Path(__file__).parent / "packs"


@dataclass(frozen=True)
class PackFormat:
    """A game's content type, each field of which is one YAML file, and the checks that types cannot express."""

    content_type: type[Any]
    faults: Callable[[Any], Iterable[str]]

    def files(self) -> list[str]:
        return [f"{field.name}.yaml" for field in fields(self.content_type) if field.default is MISSING]


@dataclass(frozen=True)
class PinnedPack:
    # The hash is of `data` as written, so a later release's new defaults cannot change it.
    hash: str
    data: dict[str, Any]
    content: Any


@cache
def built_in(game: str, pack_format: PackFormat, language: str = "en") -> PinnedPack:
    data = _read_folder(BUILT_IN / game, pack_format)
    for path in (BUILT_IN / game / language.split("_")[0]).glob("*.yaml"):
        data[path.stem] = read_yaml(path)
    return pin(data, pack_format)


def load_folder(folder: Path, pack_format: PackFormat) -> PinnedPack:
    return pin(_read_folder(folder, pack_format), pack_format)


def load_for_its_author(folder: Path, pack_format: PackFormat) -> PinnedPack:
    """Each fault starts with its file, where that can be told, and names cards by their ids."""
    data = _read_folder(folder, pack_format)
    try:
        return pin(data, pack_format)
    except PackError as error:
        raise PackError(*(_with_its_file(fault, data) for fault in error.faults)) from None


def pin(data: dict[str, Any], pack_format: PackFormat) -> PinnedPack:
    try:
        content = TypeAdapter(pack_format.content_type).validate_python(data, extra="forbid")
        faults = list(pack_format.faults(content))
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]
    if faults:
        raise PackError(*faults)
    canonical = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return PinnedPack(sha256(canonical.encode()).hexdigest(), data, content)


def _read_folder(folder: Path, pack_format: PackFormat) -> dict[str, Any]:
    data, faults = {}, list[str]()
    for name in pack_format.files():
        try:
            data[name.removesuffix(".yaml")] = read_yaml(folder / name)
        except PackError as error:
            faults += error.faults
    if faults:
        raise PackError(*faults)
    return data


def _with_its_file(fault: str, data: dict[str, Any]) -> str:
    """A fault starts with the part of the pack that it is in, or else names the id of a card."""
    start = re.match(r"(?:pack\.)?([\w-]*)[.:]? ?", fault)
    assert start
    if start[1] in data:
        return f"{start[1]}.yaml: {_by_name(fault[start.end() :], data[start[1]])}"
    for name in (start[1], *re.findall(r"'([^']+)'", fault), *fault.split()):
        if files := [f"{part}.yaml" for part, content in data.items() if name in _ids(content)]:
            return f"{', '.join(files)}: {fault}"
    return fault


def _by_name(fault: str, content: Any) -> str:
    """'3.health: ...' becomes 'pekka.health: ...', since nobody counts the entries of a file."""
    path, colon, problem = fault.partition(": ")
    steps = path.split(".")
    for at, step in enumerate(steps):
        if isinstance(content, list) and step.isdecimal() and int(step) < len(content):
            content = content[int(step)]
            steps[at] = str(content.get("id", step)) if isinstance(content, dict) else step
        else:
            content = content.get(step) if isinstance(content, dict) else None
    return ".".join(steps) + colon + problem


def _ids(content: Any) -> set[str]:
    if isinstance(content, dict):
        return {*([content["id"]] if isinstance(content.get("id"), str) else []), *_ids(list(content.values()))}
    return {id for item in content for id in _ids(item)} if isinstance(content, list) else set()
