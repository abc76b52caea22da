"""Answers the commands that look something up."""

from typing import Any

from gm.display import Board, Sheet
from gm.language import _
from gm.reading.readings import Lookup
from gm.table import Table
from rules.kernel.decision import Situation


def look_up(table: Table, situation: Situation[Any], name: Lookup) -> Sheet | Board:
    match name:
        case "rules":
            return table.guide.rules()
        case "recap":
            return table.guide.recap(situation.view)
        case "facts":
            return table.guide.facts(situation.view)
        case "board":
            return table.wording.board(situation.view, None)
        case "hint" if (hint := table.guide.hint(situation)).rows:
            return hint
    always = (
        (_("any question"), _("ask about the story or the rules; it never costs a turn")),
        (_("hint"), _("a suggestion, and another each time")),
        (_("rules, recap, facts, hand"), _("look things up")),
        (_("auto"), _("let the Keeper make this one move for you")),
        (_("quit"), _("leave; every move is already saved")),
    )
    return Sheet(_("What you can type"), (*table.wording.usage(situation), *always))
