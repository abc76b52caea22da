"""Reads the files that lie beside this one."""

from pathlib import Path
from typing import Any

import yaml

from content.yaml_text import TextLoader

FOLDER = Path(__file__).parent


def read(name: str, language: str = "en") -> dict[str, Any]:
    """Empty if there is no such file in that language."""
    path = FOLDER / f"{name}{'' if language == 'en' else '.' + language}.yaml"
    return yaml.load(path.read_text("utf-8"), TextLoader) if path.is_file() else {}
