from pathlib import Path

import pytest

from gm.errors import TablekeeperError
from gm.packs.loading import load_pack

KITCHEN = Path(__file__).parents[1] / "fixtures" / "format-1-pack"


def write(files, manifest="", game="dark-amulet", folder="mine"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, content in ({"pack.yaml": f"game: {game}\n{manifest}"} | files).items():
        (Path(folder) / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def loaded(files, manifest="", game="dark-amulet", installed=()):
    return load_pack(write(files, manifest, game), {name: Path(name) for name in installed}).pinned


def report(*arguments, **named):
    with pytest.raises(TablekeeperError) as refused:
        loaded(*arguments, **named)
    return str(refused.value)


def problems(*arguments, **named):
    return [line for line in report(*arguments, **named).splitlines()[1:] if not line.startswith(" ")]
