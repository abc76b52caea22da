"""Reads settings from `.env` and TOML files, and refuses any name that would silently do nothing."""

import os
import tomllib
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Any

from dotenv import load_dotenv
from dotenv.parser import parse_stream
from platformdirs import user_config_path

from gm.base.errors import TablekeeperError
from gm.base.files import read_text
from gm.base.language import _

PREFIX = "TABLEKEEPER_"
FILE_NAME = "tablekeeper.toml"
LARGEST_FILE = 1_000_000

# Variables of ours that are no field of the settings. The example client reads `key`.
_OTHER_VARIABLES = ("config", "block_model_calls", "worker_plan", "key")
# Kubernetes and Docker's links set these for a service that is named after us.
_SET_BY_CONTAINERS = (f"{PREFIX}SERVICE_", f"{PREFIX}PORT")
_A_SLIP_AWAY = 0.9


def load_environment(known: Collection[str]) -> None:
    """`.env` goes into the environment, because that is where litellm looks for providers' keys."""
    variables = [PREFIX + name.upper() for name in (*known, *_OTHER_VARIABLES)]
    _check_variables((name for name in os.environ if not name.startswith(_SET_BY_CONTAINERS)), variables, "")
    if not (path := Path(".env")).is_file():
        return
    text = read_text(path, LARGEST_FILE)
    for entry in parse_stream(StringIO(text)):
        line = entry.original.line + entry.original.string.removesuffix(entry.original.string.lstrip()).count("\n")
        if entry.error or (entry.key and entry.value is None):
            raise TablekeeperError(_("{path}, line {n}, is not of the form NAME=value.", path=path, n=line))
        _check_variables(filter(None, [entry.key]), variables, f"{path}, line {line}: ")
    load_dotenv(stream=StringIO(text))


def read_toml(named: Path | None, known: Collection[str]) -> dict[str, Any]:
    """Numbers with a point stay as they were written, since 20.000 may not mean 20."""
    if named is None and os.environ.get(f"{PREFIX}CONFIG"):
        named = Path(os.environ[f"{PREFIX}CONFIG"])
    usual = (Path(FILE_NAME), user_config_path("tablekeeper") / FILE_NAME)
    path = named or next((path for path in usual if path.is_file()), None)
    if path is None:
        return {}
    try:
        table = tomllib.loads(read_text(path, LARGEST_FILE), parse_float=str)
    except tomllib.TOMLDecodeError as error:
        raise TablekeeperError(_("{path} is not valid TOML: {error}.", path=path, error=error)) from None
    settings: dict[str, Any] = {}
    for key, value in table.items():
        name = key.lower().replace("-", "_").removeprefix(PREFIX.lower())
        if name not in known:
            raise _unknown(f"{path}: ", name, known)
        if name in settings:
            raise TablekeeperError(_("{path} sets {name} twice.", path=path, name=name))
        settings[name] = value
    return settings


def _check_variables(names: Iterable[str], known: Collection[str], where: str) -> None:
    """Other programs' variables are left alone."""
    for name in names:
        usual = name.upper()
        if usual not in known and (usual.startswith(PREFIX) or get_close_matches(usual, known, 1, _A_SLIP_AWAY)):
            raise _unknown(where, usual, known)


def _unknown(where: str, name: str, known: Collection[str]) -> TablekeeperError:
    (nearest,) = get_close_matches(name[:80], known, 1, 0)
    return TablekeeperError(
        where + _("There is no setting {name}. The nearest is {nearest}.", name=name[:80], nearest=nearest)
    )
