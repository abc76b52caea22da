"""Reads YAML as text: a card that says `No` or `1.10` stays as it was written."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from content.faults import Fault, PackError, Source, quoted, refusal
from content.nodes import DEEPEST_NESTING, MOST_VALUES, Node
from content.text_files import LARGEST_FILE

# libyaml reads our decks some twenty times faster than a pure-Python parser, and the first screen waits for them.
TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_QUOTE = "Put the whole text in quotes if it holds ': ' or ' #', or starts with a mark such as { [ * & ! @ or %."
_FIXES = {
    "mapping values": _QUOTE,
    "end of stream": "Close the quotation that was opened there.",
    "expected ','": "Close the bracket that was opened there.",
    "expected ':'": "Write it as 'key: value', with a space after the colon, or indent it if it continues a text.",
    "escape": "Use single quotes around text with a backslash.",
    "tab": "Indent with spaces, not tabs.",
    "cannot start": f"Indent with spaces, not tabs. {_QUOTE}",
}
# A comment has a space after its mark. "Room #5" has none, and "Room # 5" has a number there.
_CUT_SHORT = re.compile(r" #(?:[^\s#]| \d)")
_USUAL_FIX = f"Indent it like its neighbours. {_QUOTE}"


def parse_yaml(text: str, file: str, faults: list[Fault]) -> Node | None:
    """None for a file with nothing in it. What spoils only one value goes to `faults`; the rest raises PackError."""
    try:
        events = yaml.parse(text, TextLoader)
        reader = _Reader(events, text.split("\n"), file, faults)
        documents = [reader.node(next(events), 0) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        problem = error.problem or ""
        if "nesting depth" in problem:
            raise _too_deep(Source(file, error.problem_mark.line + 1 if error.problem_mark else 0)) from None
        unclosed = any(cue in problem for cue in ("end of stream", "expected ','", "expected ':'"))
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        fix = next((fix for cue, fix in _FIXES.items() if cue in problem), _USUAL_FIX)
        raise refusal(Source(file, mark.line + 1 if mark else 0), f"it is not valid YAML: {problem}", fix) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(int(error.character))), 0)) + 1
        raise refusal(Source(file, line), "it holds a control character", "Type that line again.") from None
    written = [document for document in documents if document.value != ""]
    if len(written) > 1:
        raise refusal(written[1].source, "a second YAML document starts here", "Remove the --- above it.")
    return written[0] if written else None


def _too_deep(source: Source) -> PackError:
    return refusal(source, f"it is nested deeper than the limit of {DEEPEST_NESTING}", "Close the brackets.")


class _Anchored(NamedTuple):
    node: Node
    values: int
    characters: int
    height: int


class _Reader:
    def __init__(self, events: Iterator[Any], lines: list[str], file: str, faults: list[Fault]) -> None:
        self._events, self._lines, self._file, self._faults = events, lines, file, faults
        self._anchors: dict[str, _Anchored] = {}
        self._values = self._characters = self._deepest = 0

    def node(self, event: Any, depth: int) -> Node:
        source = Source(self._file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), source, depth)
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        self._spend(source, 1, len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value.strip(), source) if event.style else self._unquoted(event, source)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self.node(item, depth + 1) for item in self._until_end()], source)
        else:
            node = Node(self._mapping(depth + 1), source)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            node = self._spoilt(source, f"a pack is only data, so it cannot use the tag {quoted(event.tag)}")
        if event.anchor:
            spent = self._values - values, self._characters - characters, self._deepest - depth
            self._anchors[event.anchor] = _Anchored(node, *spent)
        self._deepest = max(deepest, self._deepest)
        return node

    def _unquoted(self, event: Any, source: Source) -> Node:
        """YAML reads some slips as something else, and says nothing."""
        lines = self._lines[event.start_mark.line : event.end_mark.line + 1]
        if event.value and lines and _CUT_SHORT.match(lines[-1], event.end_mark.column):
            cause = f"the text stops at {quoted(event.value)}, since ' #' starts a comment"
            fix = "Put the whole text in quotes, or a space after the # of a comment."
            self._faults.append(Fault(cause, fix, source=source))
        if joined := [number for number, line in enumerate(lines[1:], source.line + 1) if line.lstrip()[:2] == "- "]:
            fix = "Start it right under the entry above, or put the whole text in quotes."
            self._faults.append(
                Fault("this entry would join the text above it", fix, source=Source(self._file, joined[0]))
            )
        return Node(event.value.strip(), source)

    def _mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self._until_end():
            key, value = self.node(event, depth), self.node(next(self._events), depth)
            if not isinstance(key.value, str):
                self._spoilt(key.source, "a key must be plain text")
            elif key.value == "<<":
                for other in reversed(value.items or [value]):
                    merged |= other.fields
            elif key.value in own:
                fix = f"Keep either this one or the one on line {own[key.value].source.line}."
                self._faults.append(Fault(f"the key {quoted(key.value)} appears twice", fix, source=key.source))
            else:
                # A list or a block starts on the line after its key, and people look for the key.
                own[key.value] = Node(value.value, key.source)
        return merged | own

    def _alias(self, name: str, source: Source, depth: int) -> Node:
        if not (anchored := self._anchors.get(name)):
            return self._spoilt(source, f"no anchor {quoted('&' + name)} comes before this alias")
        self._spend(source, anchored.values, anchored.characters, depth + anchored.height)
        return anchored.node

    def _spend(self, source: Source, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST_NESTING:
            raise _too_deep(source)
        if self._values > MOST_VALUES or self._characters > LARGEST_FILE:
            limit = f"{MOST_VALUES:,} values or {LARGEST_FILE:,} characters"
            cause = f"it passes the limit of {limit}, counting all that each alias stands for"
            raise refusal(source, cause, "Use fewer cards or aliases.")

    def _spoilt(self, source: Source, cause: str) -> Node:
        self._faults.append(Fault(cause, _QUOTE, source=source))
        return Node(None, source)

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event
