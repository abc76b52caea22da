"""A pack as it was written: text, lists and mappings, each knowing its file and line."""

from typing import Any, NamedTuple

from content.faults import Source, Trail

DEEPEST_NESTING = 12
# In one file, with each alias counted as all that it stands for.
MOST_VALUES = 50_000


class Node(NamedTuple):
    # None stands where something was written that could not be used, and has been reported.
    value: "str | list[Node] | dict[str, Node] | None"
    source: Source

    @property
    def items(self) -> "list[Node]":
        return self.value if isinstance(self.value, list) else []

    @property
    def fields(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def text_of(self, field: str) -> str:
        inner = self.fields.get(field)
        return inner.value if inner and isinstance(inner.value, str) else ""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value

    def along(self, trail: Trail) -> "Node":
        """As far down the trail as anything was written."""
        node = self
        for step in trail:
            if isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            elif str(step) in node.fields:
                node = node.fields[str(step)]
            else:
                break
        return node


def subject_of(data: Any, trail: Trail) -> str:
    """('heroes', 3, 'health') is 'heroes.elf.health', since nobody counts the cards in a file."""
    names = []
    for step in trail:
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
            id = data.get("id") if isinstance(data, dict) else None
            names.append(id[:40] if id and isinstance(id, str) else str(step + 1))
        else:
            data = data.get(str(step)) if isinstance(data, dict) else None
            names.append(str(step)[:40])
    return ".".join(names)
