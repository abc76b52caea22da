"""A pack's document as YAML, which reads back as it was."""

from typing import Any

import yaml

from content.own.documents import Manifest
from content.own.folders import MANIFEST
from content.own.layout import layout_of


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    """A pack is read as text, so a number needs no quotes."""
    if text.isascii() and text.isdecimal() and text == str(int(text[:18])):
        return dumper.represent_int(int(text))
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, ">" if len(text) > 90 else None)


_Dumper.add_representer(str, _text)


def as_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)


def as_one_file(document: dict[str, Any]) -> str:
    return as_yaml(dict(sorted(document.items(), key=lambda item: item[0] not in layout_of(Manifest).fields)))


def as_files(document: dict[str, Any]) -> dict[str, str]:
    """For a document that has passed the checks, whose keys are therefore safe as the names of files."""
    said = {key: value for key, value in document.items() if key in layout_of(Manifest).fields}
    return {MANIFEST: as_yaml(said)} | {f"{key}.yaml": as_yaml(document[key]) for key in document if key not in said}
