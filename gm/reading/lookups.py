"""Answers the commands that look something up."""

from collections.abc import Sequence
from typing import Any

from gm.base.language import _
from gm.kit.commands import command_help
from gm.kit.parts import HelpRow
from gm.kit.readings import Lookup
from gm.story.display import Board, Sheet
from gm.table import campaign_sheet, table_status
from gm.table.table import Table
from rules.kernel.decision import Situation
from rules.kernel.ledger import Entry


def look_up(table: Table, situation: Situation[Any], name: Lookup) -> Sheet | Board:
    wording = table.wording_at(situation.ask)
    if name == "hint" and wording is table.wording and (hint := table.guide.hint(situation)).rows:
        return hint
    if name == "board" and (board := wording.board(situation.view, situation)).cards:
        return board
    if name == "table":
        return table_status.sheet(table)
    return _from_view(table, situation.seat, name) or _help(_ways_to_answer(table, situation))


def _ways_to_answer(table: Table, situation: Situation[Any]) -> list[HelpRow]:
    """That ask, and then any optional ones."""
    others = [each for each in table.put_to(situation.seat) if each.ask.id != situation.ask.id]
    return [row for each in (situation, *others) for row in table.wording_at(each.ask).usage(each)]


def look_up_while_waiting(table: Table, seat: str | None, name: Lookup) -> Sheet | Board:
    """A lobby has been dealt, and may not see its deal."""
    if name == "table":
        return table_status.sheet(table)
    dealt = table.arrangement.started or name == "rules"
    return (dealt and _from_view(table, seat, name)) or _help([])


def _from_view(table: Table, seat: str | None, name: Lookup) -> Sheet | Board | None:
    view = table.view(seat)
    match name:
        case "ledger":
            return _ledger(table.ledger(seat))
        case "campaign":
            return campaign_sheet.sheet(table, seat)
        case "rules":
            return table.guide.rules()
        case "recap":
            return table.guide.recap(view)
        case "facts":
            return table.guide.facts(view)
        case "characters":
            return table.guide.characters(view)
        case "board":
            return table.wording.board(view, None)
    return None


def _ledger(entries: Sequence[Entry]) -> Sheet:
    rows = [
        (
            _("{name} (gone)", name=entry.name) if entry.gone else entry.name,
            _("Corrected: {text}", text=entry.text) if entry.corrected else entry.text,
        )
        for entry in sorted(entries, key=lambda entry: entry.kind)
    ]
    return Sheet(
        _("The ledger"), (*rows, (_("Is it wrong?"), _("Type, for example: correct: the lantern is not lost")))
    )


def _help(usage: list[HelpRow]) -> Sheet:
    asking = (
        (_("anything else"), _("a deed, a question, or a word to someone; nothing is played on a guess")),
        (_("rules, recap, facts, sheet, look"), _("look things up")),
        (_("// anything"), _("table talk, which is never taken for a move")),
    )
    return Sheet(_("What you can type"), (*usage, *asking, *command_help()))
