"""Runs the real command, as a person or a script would."""

import json
import os
import re
import signal
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from api.cli.main import main
from tests.forking import fork

COMMAND = str(Path(sys.executable).parent / "tablekeeper")
PATIENCE = 800

DEEDS = [
    "1 I tie the sheets into a rope and swing us over it",
    "I sang a lullaby until everything went quiet, and we tiptoed past",
    "2: we dig a tunnel under it with spoons",
    "c I offered my professional opinion, at length, until it let us through",
    "We disguised ourselves as furniture and were carried across",
    "3 I bribed it with a biscuit so we could slip away",
    "I drew a door in chalk and walked through",
]
# Whichever of these the table is not waiting for is refused, and changes nothing.
WHOLE_GAME = [line for deed in islice(cycle(DEEDS), 90) for line in (deed, "insist", "done")]


def tablekeeper(*arguments, lines=(), status=0, command=None):
    """With a `command`, such as COMMAND, Python starts from nothing. That takes seconds, so most runs are forked."""
    if command:
        done = subprocess.run(
            [command, *map(str, arguments)], input=_typed(lines), capture_output=True, timeout=PATIENCE, check=False
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    else:
        done = Forked(*arguments, lines=lines).finished()
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr + done.stdout[-2000:]
    return done


class Forked:
    """The command in a process of its own, with files for its input and output."""

    def __init__(self, *arguments, lines=()):
        self._arguments = list(map(str, arguments))
        self._folder = TemporaryDirectory()
        self._streams = [Path(self._folder.name, name) for name in ("in", "out", "errors")]
        for path, content in zip(self._streams, (_typed(lines), b"", b""), strict=True):
            path.write_bytes(content)
        self.process = fork(_run, self._arguments, self._streams)

    def finished(self):
        with self._folder:
            self.process.join(PATIENCE)
            self.process.kill()
            printed = (path.read_bytes().decode() for path in self._streams[1:])
            return subprocess.CompletedProcess(self._arguments, self.process.exitcode, *printed)


def _run(arguments, streams):
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR), number)
    run_as_the_command(arguments)


def run_as_the_command(arguments):
    """In a forked process, once its first three descriptors are in place."""
    sys.argv = ["tablekeeper", *arguments]
    sys.stdin, sys.stdout, sys.stderr = os.fdopen(0), os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    # A suite that was started in the background ignores Ctrl-C, and so would its children.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    main()


def _typed(lines):
    return lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()


def last_record():
    return json.loads(tablekeeper("export", "last").stdout)


def table_id(output):
    return re.search(r"Table (\w+)\.", output)[1]


def ends_shows_its_fallbacks_and_replays(played):
    """Returns the record."""
    record = last_record()
    fallbacks = [event for event in record["events"] if event["type"] == "fallback"]
    assert (record["status"], played.stderr) == ("over", "")
    assert len(re.findall(r"^\* .*so the house Keeper stepped in", played.stdout, re.MULTILINE)) == len(fallbacks)
    assert len(fallbacks) == sum(bool(move["fallback"]) for move in record["moves"])

    Path("record.json").write_text(json.dumps(record))
    replayed = tablekeeper("replay", "record.json", "--keeper").stdout
    told = [event["data"]["text"] for event in record["events"] if event["type"] in ("problem", "narration")]
    assert all(text in replayed for text in told)
    assert "would be worded differently" not in replayed
    return record
