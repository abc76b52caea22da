from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, table, text

from gm.base.errors import TablekeeperError
from gm.catalog.packs import load_pack

KITCHEN = Path(__file__).parents[1] / "fixtures" / "format-1-pack"


def write(files, manifest="", game="dark-amulet", folder="mine"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, content in ({"pack.yaml": f"game: {game}\n{manifest}"} | files).items():
        (Path(folder) / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def loaded(files, manifest="", game="dark-amulet", installed=()):
    return load_pack(write(files, manifest, game), {name: Path(name) for name in installed}).pinned


def report(*arguments, **named):
    with pytest.raises(TablekeeperError) as refused:
        loaded(*arguments, **named)
    return str(refused.value)


def problems(*arguments, **named):
    return [line for line in report(*arguments, **named).splitlines()[1:] if not line.startswith(" ")]


def workbook(kind, **sheets):
    book = (_xlsx if kind == "xlsx" else _ods)(sheets)
    book.save(file := BytesIO())
    return file.getvalue()


def _xlsx(sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def _ods(sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(cells := table.TableRow())
            for value in row:
                kind = {"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"}
                cells.addElement(cell := table.TableCell(**kind))
                cell.addElement(text.P(text=str(value)))
    return book
