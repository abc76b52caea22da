"""`replay`."""

import asyncio
from pathlib import Path

from api.terminal.screen import open_screen
from gm.errors import TablekeeperError
from gm.founding import built_in_pack
from gm.language import _, ngettext
from gm.records.record import Record, read_record
from gm.records.replay import Differs, Verified, verify
from gm.records.story import public_story

DIFFERS = 1
DIFFERS_UNDER_OLDER_RULES = 3


def replay_file(file: Path, *, rerun_keeper: bool) -> int:
    if not file.suffix and not file.exists():
        message = _(
            "There is no file {file}. For a saved table, first run: tablekeeper export {file} > game.json", file=file
        )
        raise TablekeeperError(message)
    record, screen = read_record(file), open_screen()
    try:
        verified = asyncio.run(verify(record, rerun_keeper=rerun_keeper))
    except Differs as differs:
        screen.say(_("The record does not verify. {why}", why=differs))
        if differs.older:
            screen.say(_("It was played under older rules, which may be the cause."))
        return DIFFERS_UNDER_OLDER_RULES if differs.older else DIFFERS
    screen.title(verified.table.kit.title(), [])
    for event in public_story(verified.events):
        screen.event(event)
    screen.say(" ".join(_summary(record, verified, rerun_keeper)))
    return 0


def _summary(record: Record, verified: Verified, rerun_keeper: bool) -> list[str]:
    lines = [
        ngettext(
            "Verified: the seed matches its hash, and its {n} move, with every draw and roll, follows from it.",
            "Verified: the seed matches its hash, and all {n} moves, with every draw and roll, follow from it.",
            len(record.moves),
        )
    ]
    if not verified.table.over:
        lines.append(_("The record stops before the end of the game."))
    if verified.table.pack.hash != built_in_pack(verified.table.kit).hash:
        lines.append(_("It was played with other cards than this release's."))
    if rerun_keeper:
        lines.append(
            _(
                "The Keeper made its {moves} moves again, word for word, from {calls} recorded calls.",
                moves=verified.keeper_moves,
                calls=verified.keeper_calls,
            )
        )
    if verified.reworded_prompts:
        lines.append(
            ngettext(
                "{n} prompt would be worded differently today.",
                "{n} prompts would be worded differently today.",
                verified.reworded_prompts,
            )
        )
    if verified.reworded_events:
        lines.append(
            ngettext(
                "{n} stored line is not worded as this release words its data; wording is not verified.",
                "{n} stored lines are not worded as this release words their data; wording is not verified.",
                verified.reworded_events,
            )
        )
    return lines
