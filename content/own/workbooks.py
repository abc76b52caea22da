"""Reads the rows of a deck that was saved as a workbook."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from content.faults import Source, quoted, refusal
from content.nodes import MOST_VALUES
from content.own.spreadsheets import Row, tidied
from content.text_files import LARGEST_FILE

# A workbook is compressed XML, several times as long as its cards.
LARGEST_UNPACKED = 10 * LARGEST_FILE


def workbook_rows(raw: bytes, file: str) -> list[Row]:
    sheet = _only_sheet(raw, file)
    if sheet is None:
        return []
    if sheet.height * sheet.width > MOST_VALUES:
        raise refusal(Source(file), f"it passes the limit of {MOST_VALUES:,} cells", "Use fewer cards.")
    first, _column = sheet.start or (0, 0)
    rows = []
    grid: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    for number, cells in enumerate(grid, first + 1):
        rows.append(Row(number, tidied([_as_typed(cell, Source(file, number, "row")) for cell in cells])))
    return [row for row in rows if row.cells]


def _only_sheet(raw: bytes, file: str) -> CalamineSheet | None:
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(raw)).infolist()) > LARGEST_UNPACKED:
            cause = f"unpacked, it is larger than the limit of {LARGEST_UNPACKED:,} bytes"
            raise refusal(Source(file), cause, "Use fewer cards, and no pictures.")
        book = CalamineWorkbook.from_filelike(BytesIO(raw))
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        names = [each.name for each in book.sheets_metadata if (each.typ, each.visible) == shown]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names if not name.startswith("#")]
    except (BadZipFile, CalamineError) as error:
        fix = "Save it again as .xlsx or .ods, with no password."
        raise refusal(Source(file), f"it cannot be read as a workbook ({error})", fix) from None
    filled = [sheet for sheet in sheets if sheet.start]
    if len(filled) > 1:
        cause = f"it has several sheets with something in them: {', '.join(quoted(each.name) for each in filled[:9])}"
        raise refusal(Source(file), cause, "Keep the deck on one, and start the others' names with #.")
    return next(iter(filled), None)


def _as_typed(cell: object, source: Source) -> str:
    """A date or a time is stored as a number, and what was typed for it is lost."""
    match cell:
        case bool():
            return "yes" if cell else "no"
        case str():
            return cell
        case int() | float():
            return f"{cell:.15g}"
    cause = f"a cell holds {quoted(str(getattr(cell, 'value', cell)))}, which is a date, a time or a formula's error"
    raise refusal(source, cause, "Format its column as text, and type it again.")
