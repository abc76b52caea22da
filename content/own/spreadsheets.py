"""Reads a deck from CSV, as spreadsheets save it: a row for each card, and a column for each field."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import NamedTuple

from content.faults import Fault, PackError, Source, closest, instead, quoted, refusal
from content.nodes import DEEPEST_NESTING, MOST_VALUES, Node
from content.own.layout import Layout, key_form

_DELIMITERS = ",;\t"
_ROWS_SEARCHED_FOR_HEADINGS = 20
_FOR_THE_AUTHOR = ("note", "notes", "comment", "comments")

Keys = tuple[str, ...]


class _Row(NamedTuple):
    # As the spreadsheet numbers it, which is not its line if a cell above holds a break.
    number: int
    cells: list[str]


def parse_csv(text: str, file: str, card: Layout, faults: list[Fault]) -> Node | None:
    if not text.strip():
        return None
    delimiter, headings = _headings(text, file, card)
    columns = _columns(headings, file, card, faults)
    cards, values = [], 0
    for row in _rows(text, delimiter, file):
        source = Source(file, row.number, "row")
        if (values := values + len(row.cells)) > MOST_VALUES:
            raise refusal(source, f"it passes the limit of {MOST_VALUES:,} cells", "Use fewer cards.")
        if row.number > headings.number and (fields := _card(row, columns, source, faults)):
            cards.append(Node(fields, source))
    return Node(cards, Source(file))


def _rows(text: str, delimiter: str, file: str) -> Iterator[_Row]:
    """Those with anything in them, each without its last, empty cells."""
    number = 0
    try:
        reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, row in enumerate(reader, 1):
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield _Row(number, cells)
    except csv.Error as error:
        fix = 'Put the whole cell in quotes, and write each " inside it as "". A spreadsheet does this when it saves.'
        raise refusal(Source(file, number + 1, "row"), f"it is not valid CSV: {error}", fix) from None


def _headings(text: str, file: str, card: Layout) -> tuple[str, _Row]:
    """The row that names the most fields. One column has no delimiter to go by, so the one that splits least wins."""
    candidates = []
    for delimiter in _DELIMITERS:
        rows: list[_Row] = []
        # Quotes can be wrong by one delimiter and right by another. A real fault is met again, and reported.
        with suppress(PackError):
            rows.extend(islice(_rows(text, delimiter, file), _ROWS_SEARCHED_FOR_HEADINGS))
        for row in rows:
            if named := sum(_keys(cell, card) is not None for cell in row.cells[:100]):
                candidates.append(((named, -text.count(delimiter), -row.number), delimiter, row))
    if not candidates:
        fix = f"Start it with a row of headings, from: {', '.join(card.fields)}."
        fix += f" The cards' titles go under '{card.title_field}'." if card.title_field else ""
        raise refusal(Source(file, 1, "row"), "no row of headings names a field of this deck", fix)
    return max(candidates)[1:]


def _keys(heading: str, card: Layout) -> Keys | None:
    """`Ideas.Being` and `ideas being` are the field `being` in the field `ideas`. A list's entries are numbered."""
    words = key_form(heading[:200].replace(".", " ").replace(":", " ")).split("_")
    keys: list[str] = []
    layout = card
    while words and len(keys) < DEEPEST_NESTING:
        starts = ["_".join(words[:count]) for count in range(len(words), 0, -1)]
        if layout.kind == "card":
            key = next((start for start in starts if start in layout.fields), None)
        elif layout.kind == "table":
            key = words[0] if layout.item.kind in ("card", "table") or words[-1].isdecimal() else starts[0]
        else:
            key = words[0] if layout.kind == "list" and words[0].isdecimal() else None
        if not key:
            return None
        keys.append(key)
        layout, words = layout.under(key), words[key.count("_") + 1 :]
    return None if words else tuple(keys)


def _columns(headings: _Row, file: str, card: Layout, faults: list[Fault]) -> list[Keys | None]:
    """Empty keys mark a column that is passed over, and None one that has no heading."""
    source, columns = Source(file, headings.number, "row"), list[Keys | None]()
    known = [f"{name}.{inner}" for name, layout in card.fields.items() for inner in layout.fields]
    known = [name for name, layout in card.fields.items() if not layout.fields] + known
    # With no column for ids or titles, a heading such as "Card" is most likely meant for the titles.
    taken = {_keys(heading, card) for heading in headings.cells[:200]}
    titles = None if taken & {("id",), (card.title_field,)} else card.title_field
    for heading in headings.cells[:200]:
        keys, fault = _keys(heading, card), None
        if heading.startswith("#") or (not keys and key_form(heading) in _FOR_THE_AUTHOR):
            keys = ()
        elif heading and not keys:
            meant = closest(heading, known) or (titles if (titles,) not in columns else None)
            fix = f"{instead(meant or heading, known)} To keep a column for yourself, start its heading with #."
            fault = Fault(f"there is no field {quoted(heading)}", fix, source=source)
            keys = _keys(meant or "", card) or ()
        if keys and any(keys[: len(other)] == other[: len(keys)] for other in columns if other):
            fault, keys = fault or Fault(f"the column {quoted(heading)} appears twice", "Keep one.", source=source), ()
        faults.extend(filter(None, [fault]))
        columns.append(keys)
    return columns


def _card(row: _Row, columns: list[Keys | None], source: Source, faults: list[Fault]) -> dict[str, Node]:
    card = Node({}, source)
    for at, cell in enumerate(row.cells):
        keys = columns[at] if at < len(columns) else None
        if cell and keys is None:
            fix = "Give its column a heading, or put quotes around a text that holds a comma or semicolon."
            faults.append(Fault(f"the cell {quoted(cell)} is under no heading", fix, source=source))
            break
        if cell and keys:
            holder = card
            for key in keys[:-1]:
                holder = holder.fields.setdefault(key, Node({}, source))
            holder.fields[keys[-1]] = Node(cell, source)
    return card.fields
