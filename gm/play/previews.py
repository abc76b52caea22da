"""How a line would be taken, while it is still being typed. No model is asked, and nothing changes."""

from typing import Literal, NamedTuple

from gm.base.language import _, speaking
from gm.kit.readings import Question, Reply, Speech
from gm.play.interpret import Typed, listening
from gm.reading.candidates import card_spent
from gm.reading.reader import Heard, hear
from rules.kernel.asks import Move
from rules.kernel.decision import Decision

Kind = Literal["move", "speech", "question", "talk", "command", "unclear"]


class Preview(NamedTuple):
    read_as: Kind
    text: str
    exact: bool
    # Of the move that the line is, word for word.
    kind: str | None


async def preview(typed: Typed) -> Preview:
    with speaking(typed.table.founding.language):
        heard = await hear(listening(typed), typed.text, None)
        kind = heard.reading.kind if heard.exact and isinstance(heard.reading, Move) else None
        return Preview(*_in_words(heard), heard.exact, kind)


def _in_words(heard: Heard) -> tuple[Kind, str]:
    match reading := heard.reading:
        case Move():
            return "speech" if reading.kind in heard.at.grammar.talks else "move", _terms(heard, reading)
        case Reply():
            return ("talk", "") if reading.read_as == "talk" else ("unclear", reading.text)
        case Speech():
            return "speech", ""
        case Question():
            return "question", ""
    return "command", ""


def _terms(heard: Heard, move: Move) -> str:
    at = heard.at
    if not at.situation or move.ask != at.turn.ask.id:
        return ""
    if card := card_spent(at, move):
        return _("It spends “{card}”.", card=card)
    wording = at.table.wording_at(at.turn.ask)
    for item in (item for listing in (wording.menu, wording.on_the_map) for item in listing(at.turn)):
        if item.decision == Decision(move.kind, move.args):
            return item.in_full
    return next((wording.label(at.turn, option) for option in at.turn.options if option.kind == move.kind), "")
