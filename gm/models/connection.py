"""The model that was connected on the operator's page. Its key is in this one file, and in no backup."""

from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path
from pydantic import ValidationError

from gm.base.codec import codec
from gm.base.errors import TablekeeperError
from gm.base.files import read_text, replace_private
from gm.base.language import _

_LARGEST = 20_000


@dataclass(frozen=True)
class Connection:
    # As the page lists it.
    provider: str
    model: str
    api_base: str | None = None
    key: str | None = field(default=None, repr=False)
    # Which start of which server saved it.
    saved_by: str = ""


def connection_file() -> Path:
    return user_data_path("tablekeeper") / "connection.json"


def saved_connection() -> Connection | None:
    if not (path := connection_file()).exists():
        return None
    try:
        return codec(Connection).validate_json(read_text(path, _LARGEST))
    except ValidationError:
        raise TablekeeperError(_("{path} cannot be read. Delete it, and connect the model again.", path=path)) from None


def save_connection(connection: Connection) -> None:
    replace_private(connection_file(), codec(Connection).dump_json(connection).decode())
