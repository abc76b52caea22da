"""What a check found, in words."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from content.faults import Fault
from content.loader import PinnedPack
from gm.base.language import _, ngettext

_ALIKE_SHOWN = 3
_MOST_SHOWN = 200


def problems_in(folder: Path, faults: Sequence[Fault]) -> str:
    faults = list(dict.fromkeys(faults))
    heading = ngettext("{folder} has a problem.", "{folder} has {n} problems.", len(faults), folder=folder)
    told = list(_told(faults))
    more = [_("There are more. Mend these first.")] if told[_MOST_SHOWN:] else []
    return "\n".join([heading, *told[:_MOST_SHOWN], *more])


def _told(faults: Sequence[Fault]) -> Iterator[str]:
    """One slip in a spreadsheet's column is the same slip in every row, and is told once."""
    alike: dict[tuple[object, ...], list[Fault]] = {}
    for fault in faults:
        field = fault.subject.rpartition(".")[2] if fault.subject.count(".") > 1 else ""
        cause = re.sub(r", not -?\d+$", "", fault.cause)
        alike.setdefault((fault.source and fault.source.file, field, cause, fault.fix), []).append(fault)
    later = {fault for first, *others in alike.values() if len(others) >= _ALIKE_SHOWN for fault in others}
    groups = {first: others for first, *others in alike.values()}
    for fault in faults:
        if fault not in later:
            lines = [str(other.source.line) for other in groups.get(fault, ()) if other in later and other.source]
            yield _one(fault, lines)


def _one(fault: Fault, also: list[str]) -> str:
    subject, part = fault.subject, Path(fault.source.file).stem.lower() if fault.source else ""
    # The file's name has said the start of it already.
    subject = "" if subject == part else subject.removeprefix(f"{part}.")
    lines = [": ".join(filter(None, (str(fault.source or ""), subject, fault.cause))) + "."]
    if also and fault.source:
        listed = ", ".join(also[:20]) + (", ..." if also[20:] else ".")
        lines.append(_("The same at {unit}s {numbers}", unit=fault.source.unit, numbers=listed))
    return "\n    ".join([*lines, fault.fix])


def decks_in(pack: PinnedPack) -> str:
    """So that an author can see that every row was read, and whether it joined a deck or replaced it."""
    decks: dict[str, object] = {}
    for name, part in pack.data.items():
        decks |= {f"{name}.{key}": deck for key, deck in part.items()} if isinstance(part, dict) else {name: part}
    counts = [f"{name} {len(deck)}" for name, deck in decks.items() if isinstance(deck, list) and _has_cards(deck)]
    return _("Its cards: {counts}.", counts=", ".join(counts))


def _has_cards(deck: list[object]) -> bool:
    return any(isinstance(card, dict) and "id" in card for card in deck)
