"""Reads what someone makes up: a word for what it is, its name, a colon, and the rest with semicolons between."""

from gm.kit import HelpRow, Read, _, after_phrase, folded, phrases
from rules.antiquarian.bot import Turn
from rules.kernel.decision import Decision
from rules.kernel.shapes import Text


def verbs() -> dict[str, tuple[str, ...]]:
    return {
        "place": phrases(_("place")),
        "scene": phrases(_("scene")),
        "rivals": phrases(_("rivals")),
        "peril": phrases(_("peril")),
    }


def usage() -> list[HelpRow]:
    return [
        HelpRow(_("place Kars: snow on black stone"), _("where the next clues point")),
        HelpRow(_("rivals NAME: leader; goal; resource, resource"), _("until they have made a move")),
        HelpRow(_("peril NAME: leader; goal"), _("the same, and it stays secret until it wakes")),
    ]


def read(turn: Turn, line: str) -> Read:
    head, _colon, rest = (part.strip() for part in line.partition(":"))
    if rest and folded(head) in turn.choices("own", "effect"):
        return Decision("own", {"effect": folded(head), "text": rest})
    for option in turn.options if rest else ():
        if name := (after_phrase(head, verbs().get(option.kind, ())) or "").strip():
            fields = [shape.name for shape in option.shapes if isinstance(shape, Text)]
            said = [name, *(part.strip() for part in rest.rsplit(";", len(fields) - 2))]
            return Decision(option.kind, dict(zip(fields, said, strict=False)))
    return None
