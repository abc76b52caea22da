"""Gives cards the ids and fields that their author left out, and reports what nothing can supply."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, product
from string import ascii_lowercase

from content.faults import Fault, PackError, Source, Trail, instead, quoted
from content.nodes import MOST_VALUES, Node
from content.own.conforming import conformed
from content.own.layout import NAMING, Layout
from content.text_files import LARGEST_FILE

_OWN_FIELD = re.compile(r"\{(\w+)\}(\.?)")
# Longer than any field may be, so cutting there hides no fault.
_LONGEST_FILLED = 2000
_STAND_INS = {"text": "?", "number": "1", "flag": "false"}


@dataclass
class Completion:
    """What is spoilt or missing gets a stand-in, so that the rest of the pack can still be checked."""

    id_pattern: re.Pattern[str]
    faults: list[Fault]
    # Every id in the pack, in a game where each must differ from all the others.
    ids: set[str] | None = None
    stood_in: dict[Trail, Layout] = field(default_factory=dict)
    _within_cards: Counter[Layout] = field(default_factory=Counter)
    _names: dict[Trail, Node | None] = field(default_factory=dict)
    _values: int = 0
    _characters: int = 0

    def completed(self, node: Node, layout: Layout, defaults: Node | None, trail: Trail = (), turn: int = 0) -> Node:
        """`turn` says which to take, of a default that lists several."""
        if node.value is None:
            self.stood_in[trail] = layout
            return _stand_in(layout, node.source)
        if layout.kind == "list":
            return Node(list(self._entries(node, layout, defaults, trail, turn)), node.source)
        if layout.kind not in ("card", "table"):
            return node
        if "id" in layout.fields:
            (node,) = self._with_ids([node])
        # A card that has no name, such as a foe's fight, takes that of the card that it is in.
        self._names[trail] = node.fields.get("name") or next(
            (self._names[trail[:n]] for n in reversed(range(len(trail))) if trail[:n] in self._names), None
        )
        inner = _picked(defaults, layout, turn).fields if defaults and defaults.items else defaults and defaults.fields
        inner = inner or {}
        given = node.fields | (self._supplied(node, layout, inner, trail, turn) if layout.kind == "card" else {})
        whole = {k: self.completed(n, layout.under(k), inner.get(k), (*trail, k), turn) for k, n in given.items()}
        return Node(whole, node.source)

    def _entries(self, node: Node, layout: Layout, defaults: Node | None, trail: Trail, turn: int) -> Iterator[Node]:
        """Where the default is a whole list, each entry is completed from the one in its place."""
        usual = _picked(defaults, layout, turn).items if defaults else []
        for at, item in enumerate(self._with_ids(node.items) if layout.has_ids else node.items):
            if not any(isinstance(step, int) for step in trail):
                turn = at
            elif layout.has_ids and not usual:
                turn = self._within_cards[layout]
                self._within_cards[layout] += 1
            yield self.completed(item, layout.item, usual[at % len(usual)] if usual else defaults, (*trail, at), turn)

    def _supplied(
        self, card: Node, layout: Layout, defaults: dict[str, Node], trail: Trail, turn: int
    ) -> dict[str, Node]:
        lacking = [name for name in layout.required if name not in card.fields]
        if needed := [name for name in lacking if name not in defaults]:
            names = " or ".join(filter(None, (", ".join(needed[:-1]), needed[-1])))
            them = "them" if needed[1:] else "it"
            fix = f"Add {them}." if trail else f"Add a file for each part, such as {needed[0]}.yaml."
            if card.source.unit == "row":
                fix = f"Fill {them} in, under {'those headings' if needed[1:] else 'that heading'}."
            self.faults.append(Fault(f"it has no {names}", fix, trail, source=card.source, about_a_lack=not trail))
            return {name: Node(None, card.source) for name in lacking}
        picked = {name: _picked(defaults[name], layout.fields[name], turn) for name in lacking}
        if known_as := self._names[trail]:
            card = Node(card.fields | {"name": known_as}, card.source)
        return {
            name: self._made_for(card, conformed(node, layout.fields[name], name, self.faults))
            for name, node in picked.items()
        }

    def _made_for(self, card: Node, default: Node) -> Node:
        """`{text}` is the card's own text. Any fault in the result is then the card's."""
        value = default.value
        if isinstance(value, str):
            value = _with_its_own(card, value)
            self._characters += len(value)
        elif isinstance(value, list):
            value = [self._made_for(item if item.text_of("name") else card, item) for item in value]
        elif isinstance(value, dict):
            value = {key: self._made_for(card, inner) for key, inner in value.items()}
        self._values += 1
        # Like an alias, a default is written once and stands in many places.
        if self._values > MOST_VALUES or self._characters > LARGEST_FILE:
            cause = (
                f"what the defaults fill in passes the limit of {MOST_VALUES:,} values or {LARGEST_FILE:,} characters"
            )
            raise PackError(*self.faults, Fault(cause, "Use shorter defaults, or fewer cards.", source=default.source))
        return Node(value, card.source)

    def _with_ids(self, cards: list[Node]) -> list[Node]:
        taken = {card.text_of("id") for card in cards} if self.ids is None else self.ids
        fresh: dict[str, Iterator[str]] = {}
        named = []
        for card in cards:
            if card.value is not None and not card.text_of("id"):
                stem = self._stem(next(filter(None, map(card.text_of, NAMING)), ""))
                id = next(id for id in fresh.setdefault(stem, _numbered(stem)) if id not in taken)
                taken.add(id)
                card = Node(card.fields | {"id": Node(id, card.source)}, card.source)
            named.append(card)
        return named

    def _stem(self, text: str) -> str:
        """The card's first words. Each leaves room for the letters that tell two such cards apart."""
        plain = (
            unicodedata.normalize("NFKD", text[:100].casefold().replace("ł", "l")).encode("ascii", "ignore").decode()
        )
        words = re.findall("[a-z]+", plain) or ["card"]
        phrase = "-".join(words)[:20].rstrip("-")
        return phrase if self.id_pattern.fullmatch(phrase) else max(words, key=len)[:8]


def default_faults(defaults: Node, layout: Layout) -> Iterator[Fault]:
    """A default under a name that no card has would silently do nothing."""
    card = layout.item if layout.is_deck else layout
    for name, inner in defaults.fields.items() if card.kind == "card" else ():
        if name in card.fields:
            yield from default_faults(inner, card.fields[name])
        else:
            yield Fault(f"there is no field {quoted(name)}", instead(name, card.fields), source=inner.source)


def _numbered(stem: str) -> Iterator[str]:
    """By letters, since some games' ids have no digits."""
    return (stem + "".join(letters) for size in count() for letters in product(ascii_lowercase, repeat=size))


def _picked(default: Node, layout: Layout, turn: int) -> Node:
    """Where one value is wanted and the default lists several, cards take them in turn."""
    if default.items and (layout.kind != "list" or (default.items[0].items and layout.item.kind != "list")):
        return _picked(default.items[turn % len(default.items)], layout, turn)
    if layout.kind == "card" and default.fields:
        known = {key: node for key, node in default.fields.items() if key in layout.fields}
        return Node({key: _picked(node, layout.fields[key], turn) for key, node in known.items()}, default.source)
    return default


def _with_its_own(card: Node, text: str) -> str:
    def own(mark: re.Match[str]) -> str:
        words = card.text_of(mark[1])[:_LONGEST_FILLED]
        if not mark.start() or mark.string[: mark.start()].endswith(". "):
            words = words[:1].upper() + words[1:]
        return (words if words.endswith((".", "!", "?", "…")) else words + mark[2]) if words else mark[0]

    return _OWN_FIELD.sub(own, text[:_LONGEST_FILLED])


def _stand_in(layout: Layout, source: Source) -> Node:
    match layout.kind:
        case "list":
            return Node([_stand_in(layout.item, source)] * (layout.length or 0), source)
        case "table":
            return Node({}, source)
        case "card":
            return Node({name: _stand_in(layout.fields[name], source) for name in layout.required}, source)
        case "choice":
            return Node(layout.choices[0], source)
    return Node(_STAND_INS[layout.kind], source)
