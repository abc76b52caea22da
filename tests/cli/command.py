"""Runs the real command, as a person or a script would."""

import json
import re
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path

COMMAND = str(Path(sys.executable).parent / "tablekeeper")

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


def tablekeeper(*arguments, lines=(), status=0, command=COMMAND):
    typed = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
    done = subprocess.run([command, *map(str, arguments)], input=typed, capture_output=True, timeout=800, check=False)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr + done.stdout[-2000:]
    return done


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
