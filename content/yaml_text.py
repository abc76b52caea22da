"""Reads YAML as text: a card that says `No` or `1.10` stays as it was written."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

LARGEST_FILE = 2_000_000
DEEPEST_NESTING = 12
_MOST_FAULTS_SHOWN = 10

# libyaml reads our decks some twenty times faster than a pure-Python parser, and the first screen waits for them.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class PackError(Exception):
    def __init__(self, *faults: str) -> None:
        super().__init__("; ".join(faults[:_MOST_FAULTS_SHOWN]))
        self.faults = faults


def read_yaml(path: Path) -> Any:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise PackError(f"{path.name}: larger than the limit of {LARGEST_FILE:,} bytes")
        events = yaml.parse(path.read_bytes(), _Loader)
        documents = [_value(next(events), events, 0) for e in events if isinstance(e, yaml.DocumentStartEvent)]
    except OSError as error:
        raise PackError(f"{path.name}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise PackError(f"{path.name}{line}: {error.problem}") from error
    except yaml.YAMLError as error:
        raise PackError(f"{path.name}: not UTF-8 or UTF-16 text") from error
    if len(documents) != 1:
        raise PackError(f"{path.name}: expected one YAML document, found {len(documents)}")
    return documents[0]


def _value(event: Any, events: Iterator[Any], depth: int) -> Any:
    if isinstance(event, yaml.ScalarEvent):
        return event.value.strip()
    if isinstance(event, yaml.AliasEvent):
        raise _refuse(event, "aliases are not supported; write the value out")
    if depth >= DEEPEST_NESTING:
        raise _refuse(event, f"nested deeper than the limit of {DEEPEST_NESTING}")
    if isinstance(event, yaml.SequenceStartEvent):
        return [_value(item, events, depth + 1) for item in _until_end(events)]
    mapping: dict[str, Any] = {}
    for key in _until_end(events):
        if not isinstance(key, yaml.ScalarEvent):
            raise _refuse(key, "a key must be plain text; quote any value that starts with {")
        if key.value in mapping:
            raise _refuse(key, f"the key '{key.value}' appears twice")
        mapping[key.value] = _value(next(events), events, depth + 1)
    return mapping


def _until_end(events: Iterator[Any]) -> Iterator[Any]:
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        yield event


def _refuse(event: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
