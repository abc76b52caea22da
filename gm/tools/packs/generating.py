"""Writes a pack of cards that a game has generated, and that bots have tried."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from content.own.writing import as_files
from gm.base.errors import TablekeeperError
from gm.base.files import write_new_folder
from gm.base.language import _
from gm.catalog.founding import built_in_pack
from gm.kit.parts import Kit


def generate_pack(kit: Kit, folder: Path, count: int, seed: str, games: int, say: Callable[[str], None]) -> None:
    """It is written again after each that is kept, since this takes minutes and may be stopped."""
    if not kit.generate:
        raise TablekeeperError(_("{game} generates no cards.", game=kit.title()))
    document: dict[str, Any] = {"game": kit.rules.id}
    write_new_folder(folder, as_files(document))
    for report, cards in kit.generate(built_in_pack(kit).content, seed, games):
        say(report)
        for deck, new in cards.items():
            document.setdefault(deck, []).extend(json.loads(json.dumps(new), object_hook=_without_blanks))
        for name, text in as_files(document).items():
            (folder / name).write_text(text, encoding="utf-8")
        if not (count := count - bool(cards)):
            return


def _without_blanks(card: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in card.items() if value}
