"""The record's format."""

import json
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gm.base.codec import codec, dumped
from gm.base.errors import TablekeeperError
from gm.base.files import read_text
from gm.base.language import _
from gm.base.text import is_id
from gm.keeper.keeper import KEEPER_VERSION
from gm.models.calls import MOST_TOKENS, Call
from gm.story.events import ToldEvent
from gm.table.history import Founding, PlayedMove
from rules.kernel.chance import seed_hash
from rules.kernel.shapes import Json

FORMAT = 2
LARGEST_RECORD = 50_000_000


@dataclass(frozen=True)
class Record(Founding):
    format: int
    keeper_version: int
    status: str
    seed_hash: str
    moves: list[PlayedMove]
    events: list[ToldEvent]
    calls: list[Call]
    pack: Json

    @classmethod
    def of(cls, founding: Founding, **history: Any) -> "Record":
        versions: Json = {"format": FORMAT, "keeper_version": KEEPER_VERSION}
        return cls(**vars(founding), **versions, seed_hash=seed_hash(founding.seed), **history)

    @property
    def founding(self) -> Founding:
        return Founding(**{field.name: getattr(self, field.name) for field in fields(Founding)})

    def to_json(self) -> str:
        # ASCII, so that no shell's redirection can damage it.
        return json.dumps(dumped(self), indent=1)


def read_record(path: Path) -> Record:
    return parse_record(read_text(path, LARGEST_RECORD), str(path))


def parse_record(text: str, name: str) -> Record:
    try:
        # The version is read first: a newer format may fail in ways that would only mislead.
        version = codec(_Versioned).validate_json(text).format
        if version > FORMAT:
            raise TablekeeperError(
                _("{name} is in record format {n}. Upgrade Tablekeeper to read it.", name=name, n=version)
            )
        record = codec(Record).validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        cause = f"{where}: {fault['msg']}" if where else fault["msg"]
        raise TablekeeperError(_("{name} is not a Tablekeeper record. {cause}.", name=name, cause=cause)) from None
    if not is_id(record.id):
        raise TablekeeperError(_("{name} is not a Tablekeeper record. Its id is malformed.", name=name))
    if [call.number for call in record.calls] != list(range(1, len(record.calls) + 1)):
        raise TablekeeperError(_("{name} is not a Tablekeeper record. Its calls are out of order.", name=name))
    if not all(map(_adds_up, record.calls)):
        raise TablekeeperError(_("{name} is not a Tablekeeper record. A call's counts are impossible.", name=name))
    return record


def _adds_up(call: Call) -> bool:
    """An import sums these into the table's row. NaN fails too."""
    return all(0 <= count <= MOST_TOKENS for count in (call.prompt_tokens, call.answer_tokens, call.cost, call.seconds))


@dataclass(frozen=True)
class _Versioned:
    format: int
