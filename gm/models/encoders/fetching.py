"""Downloads just the parts of each model that the judge needs. It resumes, and checks every file's hash."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock

from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.models.encoders.sources import FILES, SOURCES, Source

# Each is a request of its own.
_PIECE = 1 << 24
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
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # It reads that as it is imported, which is slow, and is needed only once.
    from huggingface_hub import HfFileSystem

    hub = HfFileSystem(endpoint=os.environ.get("HF_ENDPOINT"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            for source in sources:
                for name, digest in zip(FILES, source.hashes, strict=True):
                    if not (path := folder / source.folder / name).is_file():
                        there = f"{source.repository}/{name}"
                        with hub.open(there, "rb", revision=source.revision, cache_type="none") as original:
                            _fetch_file(source, original, path, digest)
    except TablekeeperError:
        raise
    except Exception as error:  # The hub's client lets its own errors through, and those of its HTTP library.
        response = getattr(error, "response", getattr(error.__cause__, "response", None))
        if response is not None:
            raise TablekeeperError(_("the model hub answered {status}", status=response.status_code)) from None
        raise TablekeeperError(_("the download failed ({cause})", cause=error)) from None


def _fetch_file(source: Source, original: Any, path: Path, digest: str) -> None:
    def read(span: Span) -> Iterator[bytes]:
        start, length = span
        original.seek(start)
        for done in range(0, length, _PIECE):
            yield original.read(min(length - done, _PIECE))

    whole = (b"", [(0, original.size)])
    header, spans = _cut_down(source, lambda span: b"".join(read(span))) if path.name == FILES[1] else whole
    path.parent.mkdir(exist_ok=True)
    part = path.with_name(f"{path.name}.part")
    if _size(part) < len(header):
        part.write_bytes(header)
    held = _size(part) - len(header)
    with part.open("ab") as file:
        for start, length in spans:
            if held < length:
                file.writelines(read((start + held, length - held)))
            held = max(0, held - length)
    with part.open("rb") as written:
        sound = hashlib.file_digest(written, "sha256").hexdigest() == digest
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


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
