"""Downloads just the parts of each model that the judge needs. It resumes, and checks every file's hash."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from filelock import FileLock

from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.models.encoders.sources import FILES, SOURCES, Source

_PIECE = 1 << 20
_PATIENCE = 120
_LONGEST_HEADER = 1 << 20

# A start and a length.
Span = tuple[int, int]


def is_complete(folder: Path) -> bool:
    return all((folder / source.folder / name).is_file() for source in SOURCES for name in FILES)


def bytes_held(folder: Path) -> int:
    """By this process or by another, which may be the one that is downloading."""
    paths = [folder / source.folder / f"{name}{end}" for source in SOURCES for name in FILES for end in ("", ".part")]
    return sum(map(_size, paths))


def fetch(folder: Path, sources: tuple[Source, ...] = SOURCES) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            for source in sources:
                for name, size, digest in zip(FILES, source.sizes, source.hashes, strict=True):
                    if not (path := folder / source.folder / name).is_file():
                        _fetch_file(source, path, size, digest)
    except HTTPError as error:
        raise TablekeeperError(_("the model hub answered {status}", status=error.code)) from None
    except (OSError, HTTPException, ValueError, LookupError) as error:
        raise TablekeeperError(_("the download failed ({cause})", cause=getattr(error, "reason", error))) from None


def _fetch_file(source: Source, path: Path, size: int, digest: str) -> None:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = f"{hub}/{source.repository}/resolve/main/{path.name}"
    header, spans = (
        _cut_down(source, lambda span: b"".join(_read(url, span))) if path.name == FILES[1] else (b"", [(0, size)])
    )
    path.parent.mkdir(exist_ok=True)
    part = path.with_name(f"{path.name}.part")
    if _size(part) < len(header):
        part.write_bytes(header)
    held = _size(part) - len(header)
    with part.open("ab") as file:
        for start, length in spans:
            if held < length:
                file.writelines(_read(url, (start + held, length - held)))
            held = max(0, held - length)
    with part.open("rb") as file:
        sound = hashlib.file_digest(file, "sha256").hexdigest() == digest
    if not sound:
        part.unlink()
        raise TablekeeperError(_("{model} is not the file that the judge was fitted on", model=source.repository))
    part.rename(path)


def _cut_down(source: Source, read: Callable[[Span], bytes]) -> tuple[bytes, list[Span]]:
    """The header of a safetensors file with a shorter vocabulary, and the spans of the original that fill it."""
    length = int.from_bytes(read((0, 8)), "little")
    if length > _LONGEST_HEADER:
        raise ValueError("not a safetensors file")
    tensors = {name: entry for name, entry in json.loads(read((8, length))).items() if name != "__metadata__"}
    spans: list[Span] = []
    written = 0
    for name, entry in sorted(tensors.items(), key=lambda item: item[1]["data_offsets"]):
        start, end = entry["data_offsets"]
        size = end - start
        if name == source.embeddings:
            size, entry["shape"][0] = size // entry["shape"][0] * source.vocabulary, source.vocabulary
        entry["data_offsets"], written, start = [written, written + size], written + size, 8 + length + start
        if spans and sum(spans[-1]) == start:
            spans[-1] = (spans[-1][0], spans[-1][1] + size)
        else:
            spans.append((start, size))
    header = json.dumps(tensors, sort_keys=True).encode()
    header += b" " * (-len(header) % 8)
    return len(header).to_bytes(8, "little") + header, spans


def _read(url: str, span: Span) -> Iterator[bytes]:
    start, left = span
    request = Request(url, headers={"Range": f"bytes={start}-{start + left - 1}", "User-Agent": "tablekeeper"})
    with urlopen(request, timeout=_PATIENCE) as response:
        if start and response.status != 206:
            raise ValueError("the server cannot send part of a file")
        while left:
            if not (piece := response.read(min(left, _PIECE))):
                raise ValueError("the connection was cut")
            left -= len(piece)
            yield piece


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
