"""Reads a deck from a sheet: a row for each card, and a column for each field."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice
from string import whitespace
from typing import NamedTuple

from content.faults import Fault, PackError, Source, closest, instead, quoted, refusal
from content.nodes import DEEPEST_NESTING, MOST_VALUES, Node
from content.own.layout import Layout, key_form
from content.own.pasting import as_if_typed

_DELIMITERS = ",;\t"
_ROWS_SEARCHED_FOR_HEADINGS = 20
_FOR_THE_AUTHOR = ("note", "notes", "comment", "comments")

Keys = tuple[str, ...]


class Row(NamedTuple):
    # As the spreadsheet numbers it, which is not its line if a cell above holds a break.
    number: int
    cells: list[str]


def deck_of(rows: Sequence[Row], file: str, card: Layout, faults: list[Fault]) -> Node:
    named, headings = _likeliest_headings(rows, card)
    if not (named and headings):
        fix = f"Start it with a row of headings, from: {', '.join(card.fields)}."
        fix += f" The cards' titles go under '{card.title_field}'." if card.title_field else ""
        raise refusal(Source(file, 1, "row"), "no row of headings names a field of this deck", fix)
    columns = _columns(headings, file, card, faults)
    _check_the_rows_above(rows, headings, file, card)
    cards = []
    for row in rows:
        source = Source(file, row.number, "row")
        # A long sheet may repeat its headings.
        is_a_card = row.number > headings.number and (named == 1 or row.cells != headings.cells)
        if is_a_card and (fields := _card(row, columns, source, faults)):
            cards.append(Node(fields, source))
    return Node(cards, Source(file))


def csv_rows(text: str, file: str, card: Layout) -> list[Row]:
    if not text.strip(_DELIMITERS + whitespace):
        return []
    rows, values = [], 0
    for row in _rows(text, _delimiter(text, file, card), file):
        if (values := values + len(row.cells)) > MOST_VALUES:
            cause = f"it passes the limit of {MOST_VALUES:,} cells"
            raise refusal(Source(file, row.number, "row"), cause, "Use fewer cards.")
        rows.append(row)
    return rows


def tidied(row: Iterable[str]) -> list[str]:
    """Without its last, empty cells."""
    cells = [as_if_typed(cell).strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _rows(text: str, delimiter: str, file: str) -> Iterator[Row]:
    """Those with anything in them."""
    number = 0
    try:
        reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, row in enumerate(reader, 1):
            if cells := tidied(row):
                yield Row(number, cells)
    except csv.Error as error:
        fix = 'Put the whole cell in quotes, and write each " inside it as "". A spreadsheet does this when it saves.'
        raise refusal(Source(file, number + 1, "row"), f"it is not valid CSV: {error}", fix) from None


def _delimiter(text: str, file: str, card: Layout) -> str:
    """The one that finds the most headings. One column has none to go by, so the one that splits least wins."""

    def fit(delimiter: str) -> tuple[int, int]:
        rows: list[Row] = []
        # Quotes can be wrong by one delimiter and right by another. A real fault is met again, and reported.
        with suppress(PackError):
            rows.extend(islice(_rows(text, delimiter, file), _ROWS_SEARCHED_FOR_HEADINGS))
        return _likeliest_headings(rows, card)[0], -text.count(delimiter)

    return max(_DELIMITERS, key=fit)


def _likeliest_headings(rows: Sequence[Row], card: Layout) -> tuple[int, Row | None]:
    """The first row that names the most fields, and how many that is."""
    counted = [(_fields_named(row, card), row) for row in rows[:_ROWS_SEARCHED_FOR_HEADINGS]]
    return max(counted, key=lambda each: each[0], default=(0, None))


def _fields_named(row: Row, card: Layout) -> int:
    return sum(_keys(cell, card) is not None for cell in row.cells[:100])


def _check_the_rows_above(rows: Sequence[Row], headings: Row, file: str, card: Layout) -> None:
    """A title or a note may stand there. Cards would be lost."""
    above = [row for row in rows if row.number < headings.number]
    at = {column for column, cell in enumerate(headings.cells) if cell}
    for row in above:
        filled = {column for column, cell in enumerate(row.cells) if cell}
        headed = _fields_named(row, card) == len(filled) and row is not above[-1]
        if headed or (len(at) > 1 and filled == at and any(cell.isdecimal() for cell in row.cells)):
            cause = f"the headings are in row {headings.number}, so the cards above them would not be read"
            fix = "Keep one row of headings, and put every card beneath it."
            raise refusal(Source(file, row.number, "row"), cause, fix)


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


def _columns(headings: Row, file: str, card: Layout, faults: list[Fault]) -> list[Keys | None]:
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


def _card(row: Row, columns: list[Keys | None], source: Source, faults: list[Fault]) -> dict[str, Node]:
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
