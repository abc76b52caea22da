"""Builds one pack from folders that extend each other, or finds all that is wrong with them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from content.care.passages import holders
from content.care.subjects import subjects_in
from content.faults import Fault, PackError, Source, Trail, unknown
from content.loader import DEFAULTS, PLAIN, SETTING, SUBJECTS, PackFormat, PinnedPack, Plain, pin
from content.nodes import Node, subject_of
from content.own.completing import Completion, default_faults
from content.own.documents import LONGEST_SETTING, NOTHING, STANDARD, Document
from content.own.folders import MANIFEST
from content.own.layering import made_up_to, merged, without
from content.own.layout import Layout, layout_of

MOST_CARDS = 3000

_NONE = Node({}, Source(MANIFEST))


def build(
    ours: Callable[[bool], Node], folders: Sequence[Document], pack_format: PackFormat, faults: list[Fault]
) -> PinnedPack:
    """`ours` gives the plain pack or the standard one, and `folders` run from the one nearest it."""
    layout, plain = layout_of(pack_format.content_type), pack_format.plain
    base, written = _base(folders[0].manifest, plain, faults), [folder.parts(layout) for folder in folders]
    whole, defaults = _apart(ours(base == PLAIN))
    if base == NOTHING:
        whole = _NONE
    elif plain and plain.world and any(_names_a_world(parts, plain.world) for parts in written):
        whole = Node(whole.fields | {name: ours(True).fields[name] for name in plain.prose}, whole.source)
    beneath, tags = whole, dict[str, Node]()
    for folder, parts in zip(folders, written, strict=True):
        own, own_defaults = _apart(parts)
        tags |= parts.fields.get(SUBJECTS, _NONE).fields
        for key in ("replace", "remove"):
            for name in folder.manifest.fields.get(key, _NONE).items:
                whole = without(whole, name, faults, emptied=key == "replace") if name.value else whole
        whole = merged(whole, own, layout, faults)
        faults.extend(default_faults(own_defaults, layout))
        defaults = _over(defaults, own_defaults)
    said = {key: node for folder in folders for key, node in folder.manifest.fields.items()}
    for deck, fewest in plain.fewest.items() if plain and base == PLAIN else ():
        whole = made_up_to(fewest, deck, whole, beneath, always=False)
    if (order := said.get("order")) and order.value == "written":
        whole = _in_order(whole, beneath, order, plain, faults)
    if (cards := _cards_in(whole)) > MOST_CARDS:
        cause = f"with all that it extends it has {cards:,} cards, and the limit is {MOST_CARDS:,}"
        raise PackError(*faults, Fault(cause, "Use fewer cards.", source=Source(MANIFEST)))

    completion = Completion(
        pack_format.faults.ids[0], faults, _ids_in(whole) if pack_format.faults.ids_span_the_pack else None
    )
    whole = completion.completed(whole, layout, defaults)
    pinned, data = None, whole.plain()
    faults.extend(_tag_faults(tags, data))
    beside = _setting(said, faults) | ({SUBJECTS: Node(tags, whole.source).plain()} if tags else {})
    try:
        pinned = pin(data | beside, pack_format)
    except PackError as error:
        faults.extend(_without_echoes(error.faults, completion.stood_in))
    if pinned and not faults:
        return pinned
    readable = all(folder.all_readable for folder in folders)
    raise PackError(*_placed([fault for fault in faults if readable or not fault.about_a_lack], whole))


def _base(manifest: Node, plain: Plain | None, faults: list[Fault]) -> str:
    """A pack with a setting of its own takes nothing of ours, unless it asks to."""
    named = manifest.text_of("extends").casefold()
    if named == PLAIN and not plain:
        cause, source = "this game has no plain pack", manifest.fields["extends"].source
        faults.append(Fault(cause, f"Use {STANDARD}, and give its cards new words.", source=source))
        return STANDARD
    return named or (PLAIN if plain and manifest.text_of(SETTING) else STANDARD)


def _names_a_world(parts: Node, world: Trail) -> bool:
    return bool(parts.along(world[:-1]).text_of(str(world[-1])))


def _in_order(whole: Node, beneath: Node, order: Node, plain: Plain | None, faults: list[Fault]) -> Node:
    if not plain:
        faults.append(Fault("this game's cards are always shuffled", "Remove 'order'.", source=order.source))
        return whole
    for deck, needed in plain.in_order.items():
        whole = made_up_to(needed, deck, whole, beneath, always=True)
    return Node(whole.fields | {"order": order}, whole.source)


def _setting(said: dict[str, Node], faults: list[Fault]) -> dict[str, Any]:
    title, text = (" ".join(Node(said, _NONE.source).text_of(key).split()) for key in ("title", SETTING))
    if len(text) > LONGEST_SETTING:
        cause = f"the setting has {len(text):,} characters, and the limit is {LONGEST_SETTING:,}"
        faults.append(Fault(cause, "Shorten it.", source=said[SETTING].source))
    return {SETTING: {"title": title[:60], "text": text}} if text else {}


def _ids_in(node: Node) -> set[str]:
    return {node.text_of("id")}.union(*map(_ids_in, [*node.items, *node.fields.values()]))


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
