"""What a check found, in words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from content.care.passages import cards, passages
from content.faults import Fault
from content.loader import SETTING, PinnedPack, built_in
from gm.base.language import _, ngettext
from gm.base.text import shortened
from gm.catalog.own_pack import OwnPack
from gm.kit.drafting import Reskin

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


def showing_through(pack: OwnPack) -> list[str]:
    """For a pack in a world of its own: each part that still has passages of our setting, with one of them."""
    data, kit, plain = pack.pinned.data, pack.kit, pack.kit.pack_format.plain
    world = data.get(str(plain.world[0]), {}).get(plain.world[1]) if plain and plain.world else None
    if not (SETTING in data or world):
        return []

    def texts(*, plain: bool) -> set[str]:
        return {
            each.text for each in passages(built_in(kit.rules.id, kit.pack_format, pack.language, plain=plain).data)
        }

    ours, dealt = (
        texts(plain=False) - (texts(plain=True) if plain else set()),
        {card.data["id"] for card in cards(data)},
    )
    heard = data | {"speakers": [each for each in data.get("speakers", ()) if each.get("card") in dealt]}
    of_the_rules = kit.drafting.kept if isinstance(kit.drafting, Reskin) else ()
    found = defaultdict[str, list[str]](list)
    for passage in passages(heard):
        if passage.text in ours and " " in passage.text and passage.kind not in of_the_rules:
            found[passage.kind.partition(".")[0]].append(passage.text)
    return [
        ngettext(
            "{part}: {n} passage, “{text}”",
            "{part}: {n} passages, such as “{text}”",
            len(some),
            part=part,
            text=shortened(some[0], 70),
        )
        for part, some in found.items()
    ]


def _has_cards(deck: list[object]) -> bool:
    return any(isinstance(card, dict) and "id" in card for card in deck)
