"""The checks that every game's pack needs, and a way to add a game's own."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass, field, fields, is_dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from content.faults import Fault, Trail, instead, quoted
from rules.kernel.shapes import UNPRINTABLE
from rules.kernel.slots import SLOT

_ANY_ID = re.compile(r"[\w-]+"), "letters, digits and hyphens, with no spaces"


@dataclass(frozen=True, eq=False)
class Checks:
    """A table's key is a field, or some that lie one in another: `story.finale`. The first that fits applies."""

    # Called with every part of the pack that is not text or a number, and the whole.
    own: Callable[[Any, Any], Iterable[Fault]] = lambda part, pack: ()
    longest: Mapping[str, int] = field(default_factory=dict)
    longest_otherwise: int = 440
    ranges: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    range_otherwise: tuple[int, int] = (0, 9999)
    # The fix, where it is not just to take the nearest number.
    out_of_range: Mapping[str, str] = field(default_factory=dict)
    # What fills the `{slot}` marks of a text. Where nothing is said, braces are only text.
    slots: Mapping[str, Collection[str]] = field(default_factory=dict)
    slots_otherwise: tuple[str, ...] | None = None
    # The fields whose lists may be empty, and whose texts may have several lines.
    may_be_empty: Collection[str] = ()
    paragraphs: Collection[str] = ()
    # A pattern, and the same in words.
    ids: tuple[re.Pattern[str], str] = _ANY_ID
    # Otherwise an id need differ only from those in its own list.
    ids_span_the_pack: bool = False

    def __call__(self, pack: Any) -> Iterator[Fault]:
        ids: dict[Trail, list[tuple[Trail, str]]] = {}
        for trail, name, part in parts_of(pack):
            for fault in self._faults(part, name, pack, trail):
                yield fault.at(*trail)
            if name.endswith(".id"):
                ids.setdefault(() if self.ids_span_the_pack else trail[:-2], []).append((trail, part))
        for group in ids.values():
            yield from repeats(group)

    def _faults(self, part: Any, name: str, pack: Any, trail: Trail) -> Iterator[Fault]:
        if isinstance(part, str):
            yield from self._text_faults(part, name)
        elif isinstance(part, int):
            least, most = _entry(self, "ranges", name) or self.range_otherwise
            if not least <= part <= most:
                fix = _entry(self, "out_of_range", name) or f"Try {max(least, min(part, most))}."
                yield Fault(f"it must be from {least} to {most}, not {part}", fix)
        elif part in ((), {}) and not any(fnmatchcase(name, f"*.{key}") for key in self.may_be_empty):
            in_a_card = any(isinstance(step, int) for step in trail)
            yield Fault("it is empty", "Give it at least one entry.", about_a_lack=not in_a_card)
        else:
            yield from self.own(part, pack)

    def _text_faults(self, text: str, name: str) -> Iterator[Fault]:
        longest, last = _entry(self, "longest", name) or self.longest_otherwise, name.rpartition(".")[2]
        if not text.strip():
            yield Fault("it is blank", "Write something, or remove it.")
        elif len(text) > longest:
            cause = f"it has {len(text):,} characters, and the limit is {longest}"
            yield Fault(cause, f"Shorten it by {len(text) - longest:,}.")
        elif "\n" in text and last not in self.paragraphs:
            yield Fault("it must be one line", "To wrap a long text in YAML, start it with >-")
        elif control := UNPRINTABLE.search(text.replace("\n", "")):
            yield Fault(f"it holds the control character U+{ord(control[0]):04X}", "Type it again.")
        elif last == "id" and not self.ids[0].fullmatch(text):
            yield Fault(f"{quoted(text)} cannot be an id", f"Use {self.ids[1]}.")
        if "{" in text and (slots := _entry(self, "slots", name, self.slots_otherwise)) is not None:
            yield from unfilled(text, slots)


def parts_of(part: Any, trail: Trail = (), name: str = "") -> Iterator[tuple[Trail, str, Any]]:
    """Itself and all that it holds, with the fields that lead there. A field left at its default is passed over."""
    waiting = [(trail, name, part)]
    while waiting:
        yield (found := waiting.pop())
        trail, name, part = found
        if isinstance(part, dict | tuple):
            items = part.items() if isinstance(part, dict) else enumerate(part)
            waiting += reversed([((*trail, key), name, item) for key, item in items])
        elif not isinstance(part, str | int):
            given = [(key, value) for key, usual in _defaults(part.__class__) if (value := getattr(part, key)) != usual]
            waiting += reversed([((*trail, key), f"{name}.{key}", value) for key, value in given])


def unfilled(text: str, slots: Collection[str]) -> Iterator[Fault]:
    for slot in dict.fromkeys(mark[1] for mark in SLOT.finditer(text)):
        if slot not in slots:
            yield Fault(f"nothing fills {{{slot[:40]}}}", instead(f"{{{slot}}}", (f"{{{s}}}" for s in sorted(slots))))


def repeats(named: Iterable[tuple[Trail, str]], what: str = "id") -> Iterator[Fault]:
    seen = set()
    for trail, name in named:
        if name in seen:
            yield Fault(f"the {what} {quoted(name)} is used twice", f"Give one of them another {what}.", trail)
        seen.add(name)


def shared_ids(*lists: Iterable[tuple[Trail, str]]) -> Iterator[Fault]:
    """Between lists whose cards are looked up together. A repeat within one list is found anyway."""
    return repeats(entry for named in lists for entry in {id: (trail, id) for trail, id in named}.values())


def each(cards: Iterable[Any], attribute: str, *trail: str | int) -> list[tuple[Trail, str]]:
    """For `repeats` and `shared_ids`."""
    return [((*trail, at, attribute), getattr(card, attribute)) for at, card in enumerate(cards)]


def at_least(fewest: int, cards: Sized, *trail: str) -> Iterator[Fault]:
    if len(cards) < fewest:
        cause = f"a game needs at least {fewest}, and it has {len(cards)}"
        yield Fault(cause, f"Add {fewest - len(cards)} more.", trail, about_a_lack=True)


def exactly(count: int, cards: Sized, *trail: str) -> Iterator[Fault]:
    if excess := len(cards) - count:
        fix = f"Remove {excess}." if excess > 0 else f"Add {-excess} more."
        yield Fault(f"there must be {count}, not {len(cards)}", fix, trail, about_a_lack=True)


@cache
def _defaults(kind: Any) -> list[tuple[str, Any]]:
    members = fields(kind) if is_dataclass(kind) else ()
    return [(m.name, m.default_factory() if callable(m.default_factory) else m.default) for m in members]


@cache
def _entry(checks: Checks, table: str, name: str, otherwise: Any = None) -> Any:
    return next((value for key, value in getattr(checks, table).items() if f".{key}." in f"{name}."), otherwise)
