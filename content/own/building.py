"""Builds one pack from folders that extend each other, or finds all that is wrong with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from content.care.passages import holders
from content.care.subjects import subjects_in
from content.faults import Fault, PackError, Source, Trail, unknown
from content.loader import DEFAULTS, SUBJECTS, PackFormat, PinnedPack, pin
from content.nodes import Node, subject_of
from content.own.completing import Completion, default_faults
from content.own.folders import MANIFEST, NOTHING, Folder
from content.own.layering import merged, without
from content.own.layout import Layout, layout_of

MOST_CARDS = 3000

_NONE = Node({}, Source(MANIFEST))


def build(standard: Node, folders: Sequence[Folder], pack_format: PackFormat, faults: list[Fault]) -> PinnedPack:
    """`folders` run from the one nearest the standard pack. `faults` holds what is already known to be wrong."""
    layout = layout_of(pack_format.content_type)
    whole, defaults = _apart(standard)
    if folders[0].manifest.text_of("extends").casefold() == NOTHING:
        whole = _NONE
    tags: dict[str, Node] = {}
    for folder in folders:
        parts = folder.parts(layout)
        own, own_defaults = _apart(parts)
        tags |= parts.fields.get(SUBJECTS, _NONE).fields
        for key in ("replace", "remove"):
            for name in folder.manifest.fields.get(key, _NONE).items:
                whole = without(whole, name, faults, emptied=key == "replace") if name.value else whole
        whole = merged(whole, own, layout, faults)
        faults.extend(default_faults(own_defaults, layout))
        defaults = _over(defaults, own_defaults)
    if (cards := _cards_in(whole)) > MOST_CARDS:
        cause = f"with all that it extends it has {cards:,} cards, and the limit is {MOST_CARDS:,}"
        raise PackError(*faults, Fault(cause, "Use fewer cards.", source=Source(MANIFEST)))

    completion = Completion(pack_format.faults.ids[0], faults)
    whole = completion.completed(whole, layout, defaults)
    pinned, data = None, whole.plain()
    faults.extend(_tag_faults(tags, data))
    try:
        pinned = pin(data | ({SUBJECTS: Node(tags, whole.source).plain()} if tags else {}), pack_format)
    except PackError as error:
        faults.extend(_without_echoes(error.faults, completion.stood_in))
    if pinned and not faults:
        return pinned
    readable = all(folder.all_readable for folder in folders)
    raise PackError(*_placed([fault for fault in faults if readable or not fault.about_a_lack], whole))


def _apart(parts: Node) -> tuple[Node, Node]:
    content = Node(
        {name: part for name, part in parts.fields.items() if name not in (DEFAULTS, SUBJECTS)}, parts.source
    )
    return content, parts.fields.get(DEFAULTS, _NONE)


def _tag_faults(tags: dict[str, Node], data: dict[str, Any]) -> Iterator[Fault]:
    known, paths = subjects_in("en").subjects, holders(data) if tags else set()
    for path, subjects in tags.items():
        if path not in paths:
            yield replace(unknown("card or passage", path, sorted(paths)), source=subjects.source)
        for subject in subjects.items:
            if subject.value not in known:
                yield replace(unknown("subject", str(subject.value), list(known)), source=subject.source)


def _over(base: Node | None, own: Node) -> Node:
    if not (base and base.fields and isinstance(own.value, dict)):
        return own
    return Node(base.fields | {key: _over(base.fields.get(key), node) for key, node in own.value.items()}, own.source)


def _cards_in(node: Node) -> int:
    return sum(bool(item.fields) + _cards_in(item) for item in node.items) + sum(map(_cards_in, node.fields.values()))


def _without_echoes(faults: Sequence[Fault], stood_in: dict[Trail, Layout]) -> Iterator[Fault]:
    """Leaves out what is said of a stand-in, or of a card that has one among its numbers or choices."""
    holders = {
        trail[:end] for trail, layout in stood_in.items() if layout.kind != "text" for end in range(2, len(trail))
    }
    for fault in faults:
        if fault.trail not in holders and not any(fault.trail[:end] in stood_in for end in range(len(fault.trail) + 1)):
            yield fault


def _placed(faults: list[Fault], whole: Node) -> list[Fault]:
    """Each with its file and line, in the order of those."""
    data, placed = whole.plain(), []
    for fault in faults:
        source, subject = (
            fault.source or whole.along(fault.trail).source,
            fault.subject or subject_of(data, fault.trail),
        )
        placed.append(Fault(fault.cause, fault.fix, subject=subject, source=source))
    return sorted(dict.fromkeys(placed), key=lambda fault: fault.source or ())
