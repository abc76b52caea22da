"""People's text files: read as editors and shells really save them, and never overwritten."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock

from content.faults import PackError
from content.text_files import decoded, read_bytes
from gm.base.errors import TablekeeperError
from gm.base.language import _


def read_text(path: Path, largest: int) -> str:
    try:
        return decoded(read_bytes(path, str(path), largest), str(path))
    except PackError as error:
        (fault,) = error.faults
        raise TablekeeperError(f"{fault}. {fault.fix}") from None


def write_new_folder(folder: Path, files: Mapping[str, str]) -> None:
    """It never overwrites anything."""
    with _writing_to(folder):
        if folder.exists() and any(folder.iterdir()):
            raise TablekeeperError(_("{folder} is not empty. Name a new folder.", folder=folder))
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")


def write_private(path: Path, text: str) -> None:
    """A new file that only its owner can read."""
    with _writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "x", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())


def replace_private(path: Path, text: str) -> None:
    """Whoever reads it meanwhile finds the old one or the new, whole."""
    beside = path.with_name(f"{path.name}.new")
    with _writing_to(path), FileLock(f"{beside}.lock"):
        # A crash may have left one, with an old secret in it.
        beside.unlink(missing_ok=True)
        write_private(beside, text)
        beside.replace(path)


@contextmanager
def _writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TablekeeperError(_("Cannot write to {folder}: {cause}.", folder=path, cause=error.strerror)) from None
