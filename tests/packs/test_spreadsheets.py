import csv
import unicodedata
from datetime import time
from io import StringIO

import pytest

from tests.packs.folders import KITCHEN, loaded, problems, report, workbook

CLEAN = (KITCHEN / "solutions.csv").read_text(encoding="utf-8")
HEADINGS, *ROWS = csv.reader(StringIO(CLEAN))
ONLY_MINE = "replace: [solutions]"
CARDS = [(text, int(number)) for text, number in ROWS]
ABOVE = "the headings are in row {}, so the cards above them would not be read."
POLISH_EXCEL = "encoding: windows-1250"


def saved(rows, **dialect):
    csv.writer(file := StringIO(), **dialect).writerows(rows)
    return file.getvalue()


def cards(files, manifest=ONLY_MINE):
    return [(card.text, card.number) for card in loaded(files, manifest).content.solutions]


AS_SAVED = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "pasted from a chat": f"```csv\n{CLEAN}```\n".replace(" ", "\xa0"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-16 with tabs": saved([HEADINGS, *ROWS], delimiter="\t").encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "semicolons": saved([HEADINGS, *ROWS], delimiter=";"),
    "excel's hint": "sep=;\n" + saved([HEADINGS, *ROWS], delimiter=";"),
    "all quoted": saved([HEADINGS, *ROWS], quoting=csv.QUOTE_ALL),
    "shouted headings": saved([[" TEXT ", "number"], *ROWS]),
    "title row": saved([["My cards, second try", ""], [], HEADINGS, *ROWS], delimiter=";"),
    "repeated headings": saved([HEADINGS, *ROWS[:9], HEADINGS, *ROWS[9:]]),
    "empty rows": saved([[""], HEADINGS, *(row for card in ROWS for row in (card, ["", ""]))]),
    "margins": saved(["", *row, "", ""] for row in [HEADINGS, *ROWS]),
    "stray spaces": saved([f" {cell}\xa0" for cell in row] for row in [HEADINGS, *ROWS]),
    "other order": saved(row[::-1] for row in [HEADINGS, *ROWS]),
    "decimals": saved([HEADINGS, *([text, f"{number},00"] for text, number in ROWS)], delimiter=";"),
    "wrapped cells": saved([HEADINGS, *([text.replace(" ", "\n", 1), number] for text, number in ROWS)]),
    "own columns": saved([[*HEADINGS, "Notes", "# drawn by"], *([*row, "fine", "me"] for row in ROWS)]),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_deck_is_the_same_however_it_was_saved(way):
    assert cards({"solutions.csv": AS_SAVED[way]}) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_yaml_gives_the_very_same_pack(encoding):
    quoted = {text: f"'{text.replace(chr(39), 2 * chr(39))}'" for text, _number in ROWS}
    written = "".join(f"- Text: {text if len(text) < 6 else quoted[text]}\r\n  NUMBER: {n}\r\n\r\n" for text, n in ROWS)
    from_yaml = loaded({"Solutions.YML": f"# My cards\r\n{written}".encode(encoding)}, ONLY_MINE)
    assert [card.text for card in from_yaml.content.solutions[2:5]] == ["No", "1.10", "12:30"]
    assert from_yaml.hash == loaded({"Solutions.YML": "", "solutions.csv": CLEAN}, ONLY_MINE).hash


@pytest.mark.parametrize("delimiter", ",;\t")
def test_one_column_is_a_deck_whatever_marks_its_cards_hold(delimiter):
    column = saved([["Text"], *([text] for text, _number in ROWS)], delimiter=delimiter)
    assert [text for text, _number in cards({"solutions.csv": column})] == [text for text, _number in ROWS]


def test_a_code_page_is_never_guessed_and_can_be_named():
    polish = {"solutions.csv": CLEAN.replace("Crème brûlée", "Gas").encode("windows-1250")}
    assert "solutions.csv: it is not UTF-8 text" in report(polish)
    assert ("A fridge magnet from Łódź", 9) in cards(polish, f"{ONLY_MINE}\nencoding: Windows-1250")
    assert "no code page 'unicode_escape'" in report(polish, "encoding: unicode_escape")


def test_a_named_encoding_wins_where_the_bytes_would_also_pass_for_utf_8():
    sheet = "Text\r\nKRÓŁ\r\nPÓŁ\r\n".encode("windows-1250")
    assert [text for text, _number in cards({"solutions.csv": sheet}, POLISH_EXCEL)[-2:]] == ["KRÓŁ", "PÓŁ"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("problems.yaml", each) for each in ("utf-8", "utf-8-sig", "utf-16", "windows-1250")]
    + [("problems.csv", each) for each in ("utf-8-sig", "utf-16", "utf-16-be", "windows-1250")],
)
def test_a_pack_that_names_a_code_page_may_also_have_unicode_files(name, encoding):
    written = ("- " if name.endswith("yaml") else "Text\n") + "Gęsta mgła nad łąką\n"
    assert loaded({name: written.encode(encoding)}, POLISH_EXCEL).content.problems[-1].text == "Gęsta mgła nad łąką"


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_is_the_same_deck(kind):
    rows = [[], ["", "My cards"], ["", *HEADINGS], *(["", text, number] for text, number in CARDS)]
    assert cards({f"solutions.{kind}": workbook(kind, Cards=rows, Empty=[], **{"# ideas": [["x"]]})}) == CARDS


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        (
            {"solutions.csv": "Text\nRope", "solutions.xlsx": workbook("xlsx", Cards=[["Text"], ["Hat"]])},
            "solutions.xlsx: solutions.csv is a sheet of the same deck.",
        ),
        (
            {"solutions.ods": workbook("ods", Old=[["Text"], ["Rope"]], New=[["Text"], ["Hat"]])},
            "solutions.ods: it has several sheets with something in them: 'Old', 'New'.",
        ),
        (
            {"solutions.xlsx": workbook("xlsx", Cards=[[], ["Text"], [time(12, 30)]])},
            "solutions.xlsx, row 3: a cell holds '12:30:00', which is a date, a time or a formula's error.",
        ),
        ({"solutions.xlsx": workbook("xlsx", Cards=[])}, "solutions.xlsx: it is empty."),
        ({"solutions.xls": "?"}, "solutions.xls: this kind of workbook is not read."),
        ({"solutoins.xlsx": "?"}, "solutoins.xlsx: no part of this game has that name."),
    ],
    ids=range(6),
)
def test_a_workbook_is_never_passed_over_or_half_read(files, problem):
    assert problems(files) == [problem]


def test_headings_reach_inner_fields():
    sheet = "Name;Cost;Target;Effects 1 do;effects.1.amount;Effects.2.Do;Text\nItch;1;Hero;WOUND;2;exhaust all;Ow."
    spell = loaded({"cards.spells.csv": sheet}, game="dark-rituals").content.cards.spells[-1]
    assert (spell.id, spell.target) == ("itch", "hero")
    assert [(effect.do, effect.amount) for effect in spell.effects] == [("wound", 2), ("exhaust_all", 0)]


def test_a_cell_holds_a_list():
    sheet = 'text,setbacks,cues\nFog,"No, not that. | Nor that.\nWorse.","mist, cloud; haze"'
    problem = loaded({"problems.csv": sheet}).content.problems[-1]
    assert (problem.setbacks, problem.cues) == (("No, not that.", "Nor that.", "Worse."), ("mist", "cloud", "haze"))


def test_cards_with_the_same_text_are_copies_and_change_no_standard_card():
    deck = loaded({"solutions.csv": "text\nHouse keys\nHouse keys\n鍵"}).content.solutions
    assert len({card.id for card in deck}) == 113
    assert next(card.text for card in deck if card.id == "house-keys") == "Your own front door key"


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [
        ("Text,text\nA,B", "solutions.csv, row 1: the column 'text' appears twice."),
        ("Text,Nubmer\nA,1", "solutions.csv, row 1: there is no field 'Nubmer'."),
        ("Text,Number\nRope,1,long", "solutions.csv, row 2: the cell 'long' is under no heading."),
        ('Text,Number\n"Two\nlines",1\n\nRope,ten', "solutions.csv, row 4: number: 'ten' is not a whole number."),
        ("Text;Number\nRope;1,000", "solutions.csv, row 2: number: '1,000' is not a whole number."),
        ("Text,Number\nRope,21", "solutions.csv, row 2: rope.number: it must be from 1 to 20, not 21."),
        ("Id,Text\nrope,Rope\nrope,Cord", "solutions.csv, row 3: rope.id: the id 'rope' is used twice."),
        ("Id,Number\nrope,1", "solutions.csv, row 2: rope: it has no text."),
        ('Text,Number\n"Rope,1\nCord,2', "solutions.csv, row 2: it is not valid CSV: unexpected end of data."),
        ("Rope,1\nCord,2", "solutions.csv, row 1: no row of headings names a field of this deck."),
        ("", "solutions.csv: it is empty."),
        (" ,\n,\n", "solutions.csv: it is empty."),
        ("Text,\nA duck,\nA hat,\n,\nText,Number\nA spoon,3", f"solutions.csv, row 1: {ABOVE.format(5)}"),
        ("A duck,4\nText,Number\nA spoon,3", f"solutions.csv, row 1: {ABOVE.format(2)}"),
        (b"PK\x03\x04\xff", "solutions.csv: it is a workbook, not text."),
    ],
)
def test_a_slip_is_one_problem_with_its_row(sheet, problem):
    assert problems({"solutions.csv": sheet}) == [problem]


def test_a_slip_in_every_row_is_told_once():
    said = report({"solutions.csv": "Number\n" + "4\n" * 6})
    assert said.count("it has no text") == 1
    assert "The same at rows 3, 4, 5, 6, 7." in said
