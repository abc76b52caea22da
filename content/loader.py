"""Loads a game's standard pack, checks a pack, and pins it by the hash of its content."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from content.checks import Checks
from content.faults import Fault, PackError, Source, Trail
from content.nodes import Node, subject_of
from content.yaml_text import parse_yaml

BUILT_IN = Path(__file__).parent / "packs"
# The file of what fills in the fields that a card leaves out. It is no part of the content.
DEFAULTS = "defaults"
# The file in which an author says what their cards touch on. It is pinned with the content, and no rule reads it.
SUBJECTS = "subjects"
# The title and description of a pack's own world, which is pinned likewise.
SETTING = "setting"
# The folder of a game's content that belongs to no setting.
PLAIN = "plain"


@dataclass(frozen=True, eq=False)
class Plain:
    """How a game's plain pack gives way to an author's. A deck is named by its path, such as `home.places`."""

    # Once an author has written cards for one of these decks, ours only make up its number.
    fewest: Mapping[str, int]
    # The decks that `order: written` applies to, and how many cards a game then needs of each.
    in_order: Mapping[str, int]
    # The field that names a world, and the parts that then come from the plain pack even beneath the standard one.
    world: Trail = ()
    prose: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class PackFormat:
    """A game's content type, each field of which is one file, and the checks that types cannot express."""

    content_type: Any
    faults: Checks = field(default_factory=Checks)
    # The options of games that between them reach all of a pack's content.
    trials: Callable[[Any], Iterable[Mapping[str, object]]] = lambda content: [{}]
    # Where its standard pack is, for a game in a package of its own.
    folder: Path | None = None
    plain: Plain | None = None

    def home(self, game: str) -> Path:
        return self.folder or BUILT_IN / game


@dataclass(frozen=True)
class PinnedPack:
    # The hash is of `data` as written, so a later release's new defaults cannot change it.
    hash: str
    data: dict[str, Any]
    content: Any

    def __hash__(self) -> int:
        return hash(self.hash)


def built_in(game: str, pack_format: PackFormat, language: str = "en", *, plain: bool = False) -> PinnedPack:
    return _pinned(game, pack_format, translation(pack_format.home(game), language), plain)


def translation(home: Path, language: str) -> str:
    """The folder of the standard pack that is in this language, or nothing."""
    fitting = (name for name in (language, language.partition("_")[0]) if (home / name).is_dir())
    return next(fitting, "")


def standard_files(home: Path, translated: str, *, plain: bool = False) -> dict[str, Path]:
    """A translation's files stand in for those of the same name."""
    files = {path.stem: path for name in ("", translated) for path in sorted((home / name).glob("*.yaml"))}
    if not plain:
        return files
    own = {path.stem: path for name in ("", translated) for path in sorted((home / name / PLAIN).glob("*.yaml"))}
    return {name: files[name] for name in ("lexicon", DEFAULTS) if name in files} | own


def standard(home: Path, translated: str, *, defaults: bool = True, plain: bool = False) -> Node:
    faults: list[Fault] = []
    whose = f"the {PLAIN if plain else 'standard'} pack"
    parts = {
        name: parse_yaml(path.read_text("utf-8"), f"{whose}'s {path.name}", faults)
        for name, path in standard_files(home, translated, plain=plain).items()
        if defaults or name != DEFAULTS
    }
    if faults:
        raise PackError(*faults)
    return Node({name: part for name, part in parts.items() if part}, Source(whose))


def pin(data: dict[str, Any], pack_format: PackFormat, *, checked: bool = True) -> PinnedPack:
    try:
        content = content_of(data, pack_format)
        faults = list(pack_format.faults(content)) if checked else []
    except ValidationError as error:
        faults = [Fault(fault["msg"], "Correct it.", fault["loc"]) for fault in error.errors()]
    if faults:
        raise PackError(*(replace(fault, subject=subject_of(data, fault.trail)) for fault in faults))
    return PinnedPack(hash_of(data), data, content)


def hash_of(data: dict[str, Any]) -> str:
    return sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def content_of(data: dict[str, Any], pack_format: PackFormat) -> Any:
    parts = {name: part for name, part in data.items() if name not in (SUBJECTS, SETTING)}
    return adapter(pack_format.content_type).validate_python(parts, extra="forbid")


@cache
def adapter(content_type: Any) -> TypeAdapter[Any]:
    return TypeAdapter(content_type)


@cache
def _pinned(game: str, pack_format: PackFormat, translated: str, plain: bool) -> PinnedPack:
    return pin(standard(pack_format.home(game), translated, defaults=False, plain=plain).plain(), pack_format)
