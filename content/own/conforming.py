"""Puts what was typed into the form that a game's types expect, and reports what cannot be."""

import re

from content.faults import Fault, closest, instead, quoted
from content.nodes import Node
from content.own.layout import Layout, key_form

# Spreadsheets write 12 as 12.0 or 12,00 in some columns. 1,000 and 1.000 are left alone, since each could be 1.
_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2})?")
_FLAGS = dict.fromkeys(("yes", "y", "true", "1", "x"), "true") | dict.fromkeys(("no", "n", "false", "0"), "false")
# Any other list of texts may hold sentences, whose commas divide nothing.
_WORD_LISTS = ("cues", "called", "replace", "remove")
_WANTED = {"list": "a list", "table": "keys with values", "card": "fields with values"}
_EXAMPLES = {
    "list": "Start each entry with '- '.",
    "table": "Write each as 'key: value'.",
    "card": "Write each as '{field}: ...'.",
}
_IN_A_SHEET = "Give each a column, such as '{name}.{field}'."


def conformed(node: Node, layout: Layout, subject: str, faults: list[Fault]) -> Node:
    """Fields that are missing are no fault yet: the pack that this one extends may have them."""

    def spoilt(cause: str, fix: str) -> Node:
        faults.append(Fault(cause, fix, subject=subject, source=node.source))
        return Node(None, node.source)

    name = subject.rpartition(".")[2]
    match layout.kind, node.value:
        case _, None:
            return node
        case "text", str(text):
            # A break in a cell only wraps it.
            return Node(" ".join(text.split()), node.source) if node.source.unit == "row" else node
        case "number", str(text):
            if number := _NUMBER.fullmatch(text.replace("−", "-")):
                return Node(str(int(number[1])), node.source)
            return spoilt(f"{quoted(text)} is not a whole number", "Write it in digits alone, such as 3.")
        case "flag", str(text):
            if flag := _FLAGS.get(text.lower()):
                return Node(flag, node.source)
            return spoilt(f"{quoted(text)} is neither yes nor no", "Write yes or no.")
        case "choice", str(text):
            if choice := next((choice for choice in layout.choices if key_form(choice) == key_form(text)), None):
                return Node(choice, node.source)
            return spoilt(f"{quoted(text)} is not one of its choices", instead(text, layout.choices))
        case "list", str(text) if layout.item.kind not in _WANTED:
            by = "[|\n]" if layout.item.kind == "text" and name not in _WORD_LISTS else "[|\n,;]"
            items = [Node(item.strip(), node.source) for item in re.split(by, text) if item.strip()]
            return conformed(Node(items, node.source), layout, subject, faults)
        case "list", dict(numbered) if numbered and all(_NUMBER.fullmatch(key) for key in numbered):
            items = [numbered[key] for key in sorted(numbered, key=lambda key: (len(key), key))]
            return conformed(Node(items, node.source), layout, subject, faults)
        case "list", dict(headed) if [key_form(key) for key in headed] == [name]:
            # A file may open with its own deck's name.
            return conformed(next(iter(headed.values())), layout, subject, faults)
        case "list", list(items):
            if layout.length not in (None, len(items)):
                return spoilt(f"there must be {layout.length}, not {len(items)}", "Add or remove entries.")
            item, items = layout.item, [_titled(each, layout) for each in items]
            return Node([conformed(each, item, _with_id(subject, each), faults) for each in items], node.source)
        case "table" | "card", dict():
            return Node(_fields(node, layout, subject, faults), node.source)
        case "card", str() if layout.title_field:
            return Node({layout.title_field: node}, node.source)
        case "card", list() if decks := [f"'{key}:'" for key, inner in layout.fields.items() if inner.has_ids]:
            return spoilt("it does not say which deck this list is", f"Put it under one of: {', '.join(decks)}.")
        case "list" | "table" | "card", _:
            example = _IN_A_SHEET if node.source.unit == "row" else _EXAMPLES[layout.kind]
            field = next(iter(layout.fields), "key" if layout.kind == "table" else "1")
            return spoilt(f"it should be {_WANTED[layout.kind]}", example.format(name=name, field=field))
    return spoilt("it should be a single value", "Put it in quotes if it holds ': ', or starts with { or [.")


def _titled(entry: Node, deck: Layout) -> Node:
    """A card may be written as its title alone."""
    if isinstance(entry.value, str) and deck.has_ids and (title := deck.item.title_field):
        return Node({title: entry}, entry.source)
    return entry


def _fields(node: Node, layout: Layout, subject: str, faults: list[Fault]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for typed, value in node.fields.items():
        key = _key(Node(typed, value.source), layout, subject, faults)
        if key in found:
            faults.append(Fault(f"the key {quoted(typed)} appears twice", "Keep one.", (), subject, value.source))
        elif key is not None and value.value != "":
            found[key] = conformed(value, layout.under(key), f"{subject}.{key[:40]}".lstrip("."), faults)
    return found


def _key(typed: Node, layout: Layout, subject: str, faults: list[Fault]) -> str | None:
    if layout.kind == "table":
        key = conformed(typed, layout.key, subject, faults).value
        return key if isinstance(key, str) else None
    name = key_form(str(typed.value))
    if name in layout.fields:
        return name
    cause = f"there is no field {quoted(str(typed.value))}"
    faults.append(Fault(cause, instead(name, layout.fields), subject=subject, source=typed.source))
    # Going on as if it were spelt right saves reporting the same slip again, as a missing field.
    likely = closest(name, layout.fields)
    return likely if likely in layout.required else None


def _with_id(subject: str, card: Node) -> str:
    return f"{subject}.{card.text_of('id')[:40]}".rstrip(".")
