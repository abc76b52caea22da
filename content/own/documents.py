"""A pack as one document: what it says of itself, and beside that any of its game's parts."""

from dataclasses import dataclass
from typing import Any, Literal

from content.faults import Fault, Source, closest, instead, quoted, refusal
from content.loader import DEFAULTS, SUBJECTS
from content.nodes import DEEPEST_NESTING, MOST_VALUES, Node
from content.own.conforming import conformed
from content.own.layout import Layout, key_form, layout_of
from content.own.pasting import as_if_typed

STANDARD = "standard"
NOTHING = "nothing"
LONGEST_SETTING = 1000


@dataclass(frozen=True)
class Manifest:
    """What a pack says of itself, in pack.yaml."""

    game: str = ""
    title: str = ""
    about: str = ""
    setting: str = ""
    credit: str = ""
    language: str = ""
    extends: str = STANDARD
    order: Literal["shuffled", "written"] = "shuffled"
    replace: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    encoding: str = ""


class Document:
    """All that is wrong with it goes to `faults`, so that one slip does not hide the next."""

    def __init__(self, written: Node, faults: list[Fault]) -> None:
        self._faults, self.all_readable = faults, True
        layout = layout_of(Manifest)
        self._parts = {key: node for key, node in written.fields.items() if not closest(key_form(key), layout.fields)}
        said = {key: node for key, node in written.fields.items() if key not in self._parts}
        self.manifest = conformed(Node(said, written.source) if written.fields else written, layout, "", faults)

    def parts(self, layout: Layout) -> Node:
        found, known = dict[str, Node](), [name for name, part in layout.fields.items() if part.kind != "choice"]
        for typed, node in self._parts.items():
            if (name := key_form(typed)) in (*known, DEFAULTS, SUBJECTS):
                found |= {name: conformed_part(node, layout, name, self._faults)} if node.value else {}
            else:
                fix = instead(name, [*layout_of(Manifest).fields, *known])
                self._faults.append(Fault(f"there is no field {quoted(typed)}", fix, source=node.source))
        return Node(found, self.manifest.source)

    def unread(self) -> list[str]:
        """What an author may take to be part of the pack."""
        return []


def conformed_part(node: Node, whole: Layout, name: str, faults: list[Fault]) -> Node:
    if name == DEFAULTS:
        return node
    return conformed(
        node, layout_of(dict[str, tuple[str, ...]]) if name == SUBJECTS else whole.fields[name], name, faults
    )


def from_json(data: object) -> Node:
    """Each value's source is its path, such as `problems.3.scene`. Raises PackError past the limits of a file."""
    values = 0

    def node(value: Any, path: str, depth: int) -> Node:
        nonlocal values
        source, inner = Source(path), f"{path}." * bool(path)
        if depth > DEEPEST_NESTING:
            raise refusal(source, f"it is nested deeper than the limit of {DEEPEST_NESTING}", "Flatten it.")
        if (values := values + 1) > MOST_VALUES:
            raise refusal(Source(""), f"it passes the limit of {MOST_VALUES:,} values", "Use fewer cards.")
        if isinstance(value, dict):
            return Node({key: node(each, inner + key[:60], depth + 1) for key, each in value.items()}, source)
        if isinstance(value, list):
            return Node([node(each, f"{inner}{at}", depth + 1) for at, each in enumerate(value)], source)
        return Node("" if value is None else as_if_typed(str(value)).strip(), source)

    return node(data, "", 0)
