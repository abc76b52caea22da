"""What a player does at a served table, other than in words."""

from gm.base.errors import Conflict, Invalid
from gm.base.language import _, speaking
from gm.base.text import one_line
from gm.play.open_table import Hosted
from gm.server import feed, schemas
from gm.server.context import Visit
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


def move(visit: Visit, table_id: str, ask: str, kind: str, args: Json) -> schemas.Changed:
    hosted, access = visit.table(table_id, "play")
    assert access.seat
    play_as_a_person(hosted, access.seat, ask, kind, args)
    return feed.saved_changes(visit, hosted, access)


def play_as_a_person(hosted: Hosted, seat: str, ask: str, kind: str, args: Json) -> None:
    # A form's line breaks and stray spaces are no reason to refuse its words.
    tidied = {name: one_line(value) if isinstance(value, str) else value for name, value in args.items()}
    welcome_back(hosted, seat)
    play(hosted, PlayedMove(seat, ask, kind, tidied))


def play(hosted: Hosted, played: PlayedMove) -> None:
    hosted.note(*agreeing.catching_up(hosted.table))
    crossed = hosted.table.line_crossed_by(played.move) if played.by == "person" else None
    change = crossed or hosted.table.work_out(played)
    if isinstance(change, Refusal):
        with speaking(hosted.table.founding.language):
            raise (Conflict if change.code in _A_MATTER_OF_TIMING else Invalid)(
                change.code, table_wording.refusal(change)
            )
    hosted.take(change)
    hosted.hosting.unfinished.pop(played.seat, None)


def welcome_back(hosted: Hosted, seat: str) -> None:
    if hosted.table.playable and hosted.table.arrangement.chair(seat).stand_in:
        hosted.note(Returned(seat))


def correct(visit: Visit, table_id: str, text: str, name: str, gone: bool | None) -> schemas.Changed:
    hosted, access = visit.table(table_id, "play")
    assert access.seat
    check_words(hosted, f"{name} {text}")
    with speaking(hosted.table.founding.language):
        hosted.note(correction(hosted.table.ledger(access.seat), access.seat, text, name, gone))
    return feed.saved_changes(visit, hosted, access)


def check_words(hosted: Hosted, text: str) -> None:
    """For all that a person adds to a table besides moves."""
    if crossed := hosted.table.line_crossed(text):
        raise Invalid(crossed.code, table_wording.refusal(crossed))
    if hosted.table.position.seq >= MOST_EVENTS_FOR_TALK:
        message = _("This table has passed {n:,} events, and now takes only moves.", n=MOST_EVENTS_FOR_TALK)
        raise Conflict("table_full", message)
