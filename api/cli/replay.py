"""`replay`."""

import asyncio
from pathlib import Path

from api.terminal.terminal import open_terminal
from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.records import Differs, differs_in_words, public_story, read_record, verified_in_words, verify

DIFFERS = 1
DIFFERS_UNDER_OLDER_RULES = 3


def replay_file(file: Path, *, rerun_keeper: bool) -> int:
    if not file.suffix and not file.exists():
        message = _(
            "There is no file {file}. For a saved table, first run: tablekeeper export {file} > game.json", file=file
        )
        raise TablekeeperError(message)
    record, terminal = read_record(file), open_terminal()
    try:
        verified = asyncio.run(verify(record, rerun_keeper=rerun_keeper))
    except Differs as differs:
        terminal.say(differs_in_words(differs))
        return DIFFERS_UNDER_OLDER_RULES if differs.older else DIFFERS
    terminal.title(verified.table.kit.title(), [])
    for event in public_story(verified.events):
        terminal.event(event)
    terminal.say(verified_in_words(record, verified, rerun_keeper=rerun_keeper))
    return DIFFERS_UNDER_OLDER_RULES if verified.table.founding.carried else 0
