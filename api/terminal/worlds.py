"""Before a game at a terminal: the cards that were brought, and a pack for the premise."""

import asyncio
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path

from platformdirs import user_data_path

from api.terminal.terminal import Terminal
from content.faults import PackError
from content.own.writing import as_files
from content.text_files import read_bytes
from gm.base.errors import TablekeeperError
from gm.base.files import write_new_folder
from gm.base.language import _
from gm.base.text import one_line, shortened, words
from gm.catalog import new_id
from gm.drafting import LARGEST_CARD, Brought, Drafted, Progress, Wanted, read_card
from gm.models import AvailableModels
from gm.play import SavedAccount, Store, draft_pack
from gm.reading import yes_or_no
from gm.story import Board, Sheet
from gm.table import LONGEST_PREMISE

# A line is printed each time that the draft has come this much further.
_PERCENT_A_LINE = 20
_LEAST_LORE = 40
_NO_BOARD = Board("", None, (), ())


def cards_in(paths: Sequence[Path], say: Callable[[str], None]) -> list[Brought]:
    cards = []
    for path in paths:
        try:
            cards.append(read_card(read_bytes(path, str(path), LARGEST_CARD), str(path)))
        except PackError as error:
            raise TablekeeperError(f"{error}.") from None
        if cards[-1].shortened:
            say(_("{file} has more than a game can hold, so only the first part of it is used.", file=path))
    return cards


def premise_with(premise: str | None, cards: Sequence[Brought]) -> str:
    """What was typed comes first, and is never cut."""
    lore = " ".join(card.premise for card in cards)
    room = LONGEST_PREMISE - len(typed := one_line(premise or "")) - 1
    return one_line(f"{typed} {shortened(lore, room) if room > _LEAST_LORE else ''}")


def drafted(wanted: Wanted, models: AvailableModels, store: Store, say: Callable[[str], None]) -> Drafted:
    told = Progress()

    async def report(now: Progress) -> None:
        nonlocal told
        if now.pitch and not told.pitch:
            say(f"{now.title}: {now.pitch}")
            told = told._replace(pitch=now.pitch)
        if now.percent >= told.percent + _PERCENT_A_LINE:
            say(_("{n}% written.", n=now.percent))
            told = told._replace(percent=now.percent)

    async def work() -> Drafted:
        try:
            return await draft_pack(wanted, models, SavedAccount(store, new_id()), report)
        finally:
            await models.close()

    say(_("The Keeper is writing your world. This takes a minute or two."))
    return asyncio.run(work())


def agreed_on(
    wanted: Wanted, models: Callable[[], AvailableModels], store: Store, terminal: Terminal
) -> tuple[str, Drafted]:
    """Drafts again for as long as the player wants changes. Returns the premise as it ended up, too."""
    while (made := drafted(wanted, models(), store, terminal.say)).pack:
        name = "-".join([*words(made.pack.title)[:5], made.pack.pinned.hash[:4]])
        if not (folder := user_data_path("tablekeeper") / "drafts" / name).exists():
            write_new_folder(folder, as_files(made.document))
        again = _("tablekeeper play --pack {folder}", folder=shlex.quote(str(folder)))
        terminal.show(Sheet(made.pack.title, (("", str(made.document["setting"])), (_("To play it again"), again))))
        try:
            change = terminal.ask(_NO_BOARD, _("Shall we begin? Type yes, or say what to change."), "")
        except EOFError:
            break
        while yes_or_no(change) is False:
            change = terminal.ask(_NO_BOARD, _("What should be different?"), "")
        if yes_or_no(change) or not words(change):
            break
        wanted = wanted.changed(change)
    return wanted.premise, made
