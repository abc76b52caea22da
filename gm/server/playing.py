"""What a player does at a served table, other than in words."""

from gm.base.errors import Conflict, Invalid
from gm.base.language import _, speaking
from gm.base.text import one_line
from gm.play.open_table import OpenTable
from gm.server import feed, schemas
from gm.server.context import RequestContext
from gm.table import table_wording
from gm.table.asides import Returned
from gm.table.care import agreeing
from gm.table.corrections import correction
from gm.table.history import PlayedMove
from rules.kernel.asks import Refusal
from rules.kernel.shapes import Json

# Keeps a record within what `import` will read.
MOST_EVENTS_FOR_TALK = 10_000

_A_MATTER_OF_TIMING = ("not_started", "paused", "abandoned", "game_over", "ask_closed", "not_asked")


def move(context: RequestContext, table_id: str, ask: str, kind: str, args: Json) -> schemas.Changed:
    opened, access = context.table(table_id, "play")
    assert access.seat
    play_as_a_person(opened, access.seat, ask, kind, args)
    return feed.saved_changes(context, opened, access)


def play_as_a_person(opened: OpenTable, seat: str, ask: str, kind: str, args: Json) -> None:
    # A form's line breaks and stray spaces are no reason to refuse its words.
    tidied = {name: one_line(value) if isinstance(value, str) else value for name, value in args.items()}
    welcome_back(opened, seat)
    play(opened, PlayedMove(seat, ask, kind, tidied))


def play(opened: OpenTable, played: PlayedMove) -> None:
    opened.note(*agreeing.catching_up(opened.table))
    crossed = opened.table.line_crossed_by(played.move) if played.by == "person" else None
    change = crossed or opened.table.work_out(played)
    if isinstance(change, Refusal):
        with speaking(opened.table.founding.language):
            raise (Conflict if change.code in _A_MATTER_OF_TIMING else Invalid)(
                change.code, table_wording.refusal(change)
            )
    opened.take(change)
    opened.hosting.unfinished.pop(played.seat, None)


def welcome_back(opened: OpenTable, seat: str) -> None:
    if opened.table.playable and opened.table.arrangement.chair(seat).stand_in:
        opened.note(Returned(seat))


def correct(context: RequestContext, table_id: str, text: str, name: str, gone: bool | None) -> schemas.Changed:
    opened, access = context.table(table_id, "play")
    assert access.seat
    check_words(opened, f"{name} {text}")
    with speaking(opened.table.founding.language):
        opened.note(correction(opened.table.ledger(access.seat), access.seat, text, name, gone))
    return feed.saved_changes(context, opened, access)


def check_words(opened: OpenTable, text: str) -> None:
    """For all that a person adds to a table besides moves."""
    if crossed := opened.table.line_crossed(text):
        raise Invalid(crossed.code, table_wording.refusal(crossed))
    if opened.table.position.seq >= MOST_EVENTS_FOR_TALK:
        message = _("This table has passed {n:,} events, and now takes only moves.", n=MOST_EVENTS_FOR_TALK)
        raise Conflict("table_full", message)
