"""Reads what someone makes up: a word for what it is, its name, a colon, and the rest with semicolons between."""

from gm.kit import HelpRow, Read, _, after_phrase, folded, is_just, phrases
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import KEEPER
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
    # It may have a colon after its first word too.
    if ":" in rest and any(is_just(head, each) for each in verbs().values()):
        return read(turn, f"{head} {rest}")
    for kind, said in verbs().items() if rest else ():
        if not (name := (after_phrase(head, said) or "").strip()):
            continue
        if option := next((each for each in turn.options if each.kind == kind), None):
            fields = [shape.name for shape in option.shapes if isinstance(shape, Text)]
            parts = [name, *(part.strip() for part in rest.rsplit(";", len(fields) - 2))]
            # A faction with no leader named is its own.
            parts[1:1] = [name] if "leader" in fields and len(parts) == 2 else []
            if kind == "scene" and len(parts) == 2:
                return _("A scene needs its goal too: scene TITLE: what they find; their goal.")
            return Decision(kind, dict(zip(fields, parts, strict=False)))
        if turn.seat == KEEPER:
            return _("That cannot be made up just now. Type help for what can.")
    return None
