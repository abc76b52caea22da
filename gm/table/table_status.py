"""Words for how a table is being run just now."""

from gm.base.language import _, listed
from gm.story.display import Sheet
from gm.table import aside_wording
from gm.table.arrangement import Chair
from gm.table.table import Table


def name_of(table: Table, chair: Chair) -> str:
    return chair.name or table.wording.nameless(chair.seat)


def waiting(table: Table) -> str:
    """Why there is nothing for someone to do."""
    if asks := table.asks():
        names = (name_of(table, table.arrangement.chair(seat)) for seat in asks[0].seats)
        return _("Waiting for {names}.", names=listed(names))
    return {
        "lobby": _("The game has not started."),
        "paused": _("The game is paused."),
        "abandoned": _("The game has been abandoned."),
        "over": _("The game is over."),
    }[table.status]


def summary(table: Table) -> str:
    now = table.arrangement
    away = [name_of(table, chair) for chair in now.chairs if chair.stand_in]
    more = [aside_wording.deadline(now.deadline_seconds)] if now.deadline_seconds else []
    more += [_("A stand-in plays for {names} until they are back.", names=listed(away))] if away else []
    return " ".join([waiting(table), *(more if table.status == "playing" else [])])


def sheet(table: Table) -> Sheet:
    now = table.arrangement
    rows = (
        (_("Now"), summary(table)),
        (_("Lines and veils"), aside_wording.care(now.care.listed.lines, now.care.listed.veils)),
        (_("A break"), _("Every move is saved. On a server, the host can pause the game and its deadline.")),
    )
    return Sheet(_("The table"), rows)
