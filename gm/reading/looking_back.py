"""What a player has missed, and whether they are asking about an earlier game."""

from collections.abc import Sequence

from gm.base.language import ENGLISH, _, phrases, spoken
from gm.base.stems import spoken_stemmer
from gm.base.text import one_line, shortened
from gm.models.encoders.loader import shared_encoders
from gm.story.display import Sheet
from gm.story.events import ToldEvent

_MOST_WHOLE = 12
_MOST_ROWS = 20
_LONGEST_ROW = 200
_EARLIER = ("What happened in our last game?", "What did we do last week?", "Remind me of the previous session.")
_NOT_EARLIER = (
    "What just happened?",
    "What has happened so far?",
    "What did we do last turn?",
    "What are the rules of this game?",
    "Who was that person we met last time?",
)
_NEAR_ENOUGH = 0.55


def digest(events: Sequence[ToldEvent], seat: str) -> Sheet:
    """From the events since their own last move. A long stretch is cut down to its turns, and to what touched them."""
    told = [each for each in events if each.visible_to(seat) and each.tone not in ("bookkeeping", "notice")]
    if len(told) <= _MOST_WHOLE:
        return Sheet(_("What has just happened"), tuple(("", one_line(each.text)) for each in told))
    rows = [_row(event, seat, after=before) for before, event in zip([told[0], *told], told[:-1], strict=False)]
    kept = [row for row in rows if row][-_MOST_ROWS:]
    return Sheet(_("What you missed"), (*kept, (_("Now"), one_line(told[-1].text.replace("\n", ": ", 1)))))


def _row(event: ToldEvent, seat: str, after: ToldEvent) -> tuple[str, str] | None:
    title, _break, text = event.text.partition("\n")
    if (
        event.tone in ("scene", "problem")
        or event.type == "deed"
        or (event.tone == "speech" and event.data.get("by") == "person")
    ):
        return title, shortened(one_line(text), _LONGEST_ROW)
    if event.type == "offer":
        return "", shortened(title, _LONGEST_ROW)
    outcome = event.tone == "story" and after.tone in ("dice", "mechanic") and event.type == "narration"
    theirs = event.data.get("seat") == seat and event.tone in ("mechanic", "dice")
    return ("", shortened(one_line(event.text), _LONGEST_ROW)) if outcome or theirs else None


def asks_about_earlier_games(line: str) -> bool:
    encoders = shared_encoders().loaded() if spoken() == ENGLISH else None
    if not encoders:
        return bool(spoken_stemmer().find(phrases(_("last time|last game|last week|previous game")), line))
    asked = encoders.encode(line).whole
    earlier, other = (
        max(float(asked @ encoders.encode(each).whole) for each in some) for some in (_EARLIER, _NOT_EARLIER)
    )
    return earlier > max(other, _NEAR_ENOUGH)
