"""Crosses the stretch of a table's history that was played under older rules."""

from gm.base.codec import codec
from gm.base.errors import Conflict
from gm.base.language import _
from gm.table.arrangement import Arrangement
from gm.table.history import Carried
from gm.table.position import Position
from gm.table.table import Table


def position_after(table: Table, carried: Carried) -> Position:
    state = codec(table.kit.state_type).validate_python(carried.state)
    return Position(state, *carried.until, codec(Arrangement).validate_python(carried.arrangement))


def out_of_reach() -> Conflict:
    return Conflict("wrong_status", _("That was played under older rules, so the game cannot go back to it."))
