"""A pack while a model is writing it: what is still to be asked for, and which answers it takes."""

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import cycle, product
from string import ascii_uppercase
from typing import Any, NamedTuple

from content.care.passages import HEARD, is_prose
from content.loader import PLAIN
from content.own.documents import NOTHING
from content.yaml_text import parse_yaml
from gm.base.text import unaccented
from gm.catalog.founding import built_in_pack
from gm.drafting.patches import is_within, leaves, put, texts_in, value_at
from gm.kit.drafting import NewWorld, Reskin
from gm.kit.parts import Kit
from gm.kit.phrasing import capital
from prompts.quoting import quote
from rules.kernel.shapes import Json

HEAD = ("title", "setting")
# Of the standard pack's own words, in one call of several.
_MOST_WORDS = 2400
# So many words the same are the old passage, and no chance likeness.
_UNCHANGED_WORDS = 5
_LEFT_AT_MOST = 0.02
_LONGEST_NAME = 60


class Request(NamedTuple):
    template: str
    inputs: Mapping[str, object]
    # The keys that the answer should have.
    keys: Sequence[str]


class Manuscript(ABC):
    document: Json
    # How many calls it takes, without repairs.
    batches: int

    @abstractmethod
    def begin(self, batch: int) -> None: ...

    @abstractmethod
    def request(self) -> Request | None:
        """For what is still unwritten in this batch."""

    @abstractmethod
    def take(self, answer: Json) -> None: ...

    @property
    def will_do(self) -> bool:
        """When there are no more calls."""
        return not self.request()

    def names(self) -> list[str]:
        """Those that the model has written."""
        titles = (".name", ".title")
        return [
            text
            for path, text in texts_in(self.document)
            if path.endswith(titles) or (" " in text and len(text) <= _LONGEST_NAME)
        ]


def manuscript_for(kit: Kit, language: str, players: int, *, in_full: bool) -> Manuscript:
    head = {"game": kit.rules.id, "language": language}
    if isinstance(kit.drafting, NewWorld):
        return _World(kit, kit.drafting, head, players, in_full)
    return _Reskinned(kit, kit.drafting, head, in_full)


class _World(Manuscript):
    def __init__(self, kit: Kit, plan: NewWorld, head: Json, players: int, in_full: bool) -> None:
        self.document = head | ({} if in_full else {"order": "written"})
        self._plan, self._inputs = plan, plan.inputs(built_in_pack(kit, plain=True).content)
        self._batches = plan.in_full if in_full else (plan.one_game(players),)
        self.batches = len(self._batches)
        self._unwritten: dict[str, int] = {}

    def begin(self, batch: int) -> None:
        self._unwritten = dict(self._batches[batch])

    def request(self) -> Request | None:
        inputs = {"parts": self._unwritten, "in_order": "order" in self.document, **self._inputs}
        return Request(self._plan.template, inputs, list(self._unwritten)) if self._unwritten else None

    def take(self, answer: Json) -> None:
        parts = [*HEAD, *(part for batch in self._batches for part in batch)]
        changes = [(path, value) for path, value in leaves(answer) if any(is_within(path, each) for each in parts)]
        # Removals go last, and from the end, so that no place moves before it is used.
        for path, value in [*(c for c in changes if c[1] is not None), *(c for c in changes[::-1] if c[1] is None)]:
            if path in self._unwritten and isinstance(value, list):
                put(self.document, path, [*(value_at(self.document, path) or ()), *value])
                self._unwritten[path] -= len(value)
            else:
                put(self.document, path, value)
                self._unwritten |= {part: 0 for part in self._unwritten if is_within(path, part)}
        # A deck that is a few cards short is made up from the plain pack.
        asked = {part: number for batch in self._batches for part, number in batch.items()}
        self._unwritten = {part: left for part, left in self._unwritten.items() if left > asked[part] // 4}


class _Old(NamedTuple):
    """A passage of the standard pack."""

    path: str
    text: str
    # The path of the card that it belongs to.
    card: str


class _Reskinned(Manuscript):
    def __init__(self, kit: Kit, plan: Reskin, head: Json, in_full: bool) -> None:
        self._plan, self._data = plan, deepcopy(built_in_pack(kit).data)
        self._data.pop("speakers", None)
        file = kit.pack_format.home(kit.rules.id) / PLAIN / "lines.yaml"
        written = parse_yaml(file.read_text("utf-8"), file.name, []) if file.is_file() and not in_full else None
        self._lines: dict[str, list[str]] = written.plain() if written else {}
        self._plain: list[tuple[str, str]] = []
        if not in_full:
            plan.trim(self._data)
        self._batches = _in_batches(list(self._asked(self._data, "", "", "", in_full)), in_full)
        self.document, self.batches = head | {"extends": NOTHING} | self._data, len(self._batches)
        self._allowed = {each.path: each.text for batch in self._batches for each in batch}
        self._unwritten: list[_Old] = []

    def begin(self, batch: int) -> None:
        self._unwritten = self._batches[batch]

    def request(self) -> Request | None:
        cards = defaultdict[str, dict[str, str]](dict)
        for path, text, card in self._unwritten:
            cards[card][path.removeprefix(f"{card}.")] = quote(text)[1:-1]
        rows = [f'"{card}": {json.dumps(fields, ensure_ascii=False)}' for card, fields in cards.items()]
        return Request("reskin", {"rows": rows, "advice": self._plan.advice}, list(cards)) if cards else None

    def take(self, answer: Json) -> None:
        new = {
            path: text
            for path, text in leaves(answer)
            if isinstance(text, str) and text.strip() and (path in HEAD or path in self._allowed)
            if text != self._allowed.get(path) or len(text.split()) < _UNCHANGED_WORDS
        }
        for path, text in new.items():
            put(self.document, path, text)
        self._unwritten = [each for each in self._unwritten if each.path not in new]
        self._fill_in_the_plain_lines()
        _retag(self.document.get("characters", ()))

    @property
    def will_do(self) -> bool:
        """A model may think that a few old passages fit its world."""
        return len(self._unwritten) <= len(self._allowed) * _LEFT_AT_MOST

    def names(self) -> list[str]:
        now = (
            (str(value_at(self.document, path)), old) for path, old in self._allowed.items() if path.endswith(".name")
        )
        return [name for name, old in now if name != old]

    def _asked(self, holder: Any, path: str, kind: str, card: str, in_full: bool) -> Iterator[_Old]:
        for key, value in list(holder.items() if isinstance(holder, dict) else enumerate(holder)):
            here = f"{path}.{key}".lstrip(".")
            its_kind = f"{kind}.{key}".lstrip(".") if isinstance(holder, dict) else kind
            if key in HEARD:
                del holder[key]
            elif its_kind in self._lines:
                self._plain.append((here, its_kind))
            elif isinstance(value, dict | list):
                if not in_full and isinstance(value, list) and value and is_prose(value[0], its_kind):
                    del value[1:]
                is_a_card = isinstance(holder, list) and isinstance(value, dict)
                yield from self._asked(value, here, its_kind, card or here * is_a_card, in_full)
            elif its_kind in self._plan.also or (
                is_prose(value, its_kind) and key != "credit" and its_kind not in self._plan.kept
            ):
                yield _Old(here, value, card or here.partition(".")[0])

    def _fill_in_the_plain_lines(self) -> None:
        turns = {kind: cycle(lines) for kind, lines in self._lines.items()}
        for path, kind in self._plain:
            card = ".".join(path.split(".")[: next((n for n, s in enumerate(path.split("."), 1) if s.isdecimal()), 2)])
            name = str(value_at(self.document, f"{card}.name") or "")
            whole = isinstance(value_at(self.document, path), list)
            lines = [
                capital(each.replace("{name}", name)) for each in (self._lines[kind] if whole else [next(turns[kind])])
            ]
            put(self.document, path, lines if whole else lines[0])


def _in_batches(passages: list[_Old], in_full: bool) -> list[list[_Old]]:
    """No card is split between two."""
    batches, words = [list[_Old]()], 0
    for passage in passages:
        if in_full and words > _MOST_WORDS and passage.card != batches[-1][-1].card:
            batches, words = [*batches, []], 0
        batches[-1].append(passage)
        words += len(passage.text.split())
    return batches


def _retag(pieces: Sequence[Json]) -> None:
    """A piece's letters on the map come from its name, and no two may start alike."""
    taken = set[str]()
    for piece in (each for each in pieces if "tag" in each):
        own = [c for c in unaccented(piece["name"]).upper().removeprefix("THE ") if c in ascii_uppercase] or ["X"]
        start = next(
            a + b for a, b in product([own[0], *ascii_uppercase], [*own[1:], *ascii_uppercase]) if a + b not in taken
        )
        taken.add(start)
        piece["tag"] = start + [*own, "X", "X"][2]
