import datetime
import io
import zipfile

import openpyxl
import pytest

from hangman_textual.words.model import MAX_BYTES, ListError
from hangman_textual.words.reader import read_bytes

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return data.getvalue()


def edited(old, new):
    with zipfile.ZipFile(io.BytesIO(workbook(A=[["cat", "pet"], ["owl", "bird"]]))) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_cells_of_every_type():
    rows = [
        ["Word", "Clue"],
        ["seven", 7.0],
        ["leap day", datetime.date(2024, 2, 29)],
        [True, "not_x000D_\nfalse"],
        [1066, "a number"],
        ["owl", "#N/A"],
        ["=A2", "a formula"],
    ]
    listed = read_bytes(workbook(A=rows), "test")
    assert listed.entries == (
        ("seven", "7"),
        ("leap day", "2024-02-29"),
        ("TRUE", "not false"),
        ("owl", None),
    )
    assert [line for line, _ in listed.skipped] == [1, 5, 7]
    assert "the one in A7" in listed.warnings[0]


@pytest.mark.parametrize(
    "rows",
    [
        [[], [None, None, "cat", "pet"], [None, None, "owl", "bird"]],
        [["Pets"], [None, "Clue", "Word"], [1, "pet", "cat"], [2, "bird", "owl"]],
        [[1, "cat", "pet"], [2, "owl", "bird"]],
        [["1. cat - pet"], ["2. owl - bird"]],
    ],
)
def test_layouts(rows):
    assert read_bytes(workbook(A=rows), "test").entries == (("cat", "pet"), ("owl", "bird"))


def test_words_across_a_row():
    listed = read_bytes(workbook(A=[["cat", "owl", "ox"]]), "test")
    assert [entry.word for entry in listed.entries] == ["cat", "owl", "ox"]


def test_every_sheet_is_read_or_named():
    data = workbook(
        Notes=[["Print this"]],
        One=[["Word", "Clue"], ["cat", "pet"]],
        Empty=[],
        Two=[["Clue", "Word"], ["bird", "owl"]],
        Hidden=[["secret"]],
    )
    listed = read_bytes(data, "test")
    assert listed.entries == (("cat", "pet"), ("owl", "bird"))
    hidden, read, unread = listed.warnings
    assert '"Hidden"' in hidden
    assert '"One", "Two" were read' in read
    assert 'not read: "Notes"' in unread


def test_a_wrong_stated_size_loses_no_row():
    assert len(read_bytes(edited(b'ref="A1:B2"', b'ref="A1"'), "test").entries) == 2


def test_a_formula_gives_its_saved_result():
    formula = b'<row r="3"><c r="A3" t="str"><f>LOWER("OX")</f><v>ox</v></c></row></sheetData>'
    listed = read_bytes(edited(b"</sheetData>", formula), "test")
    assert (listed.entries[-1].word, listed.warnings) == ("ox", ())


def test_workbooks_that_expand_are_refused():
    with pytest.raises(ListError, match="50 MB once it is unpacked"):
        read_bytes(edited(b"</sheetData>", b" " * MAX_BYTES + b"</sheetData>"), "test")
    with pytest.raises(ListError, match="entities"):
        read_bytes(edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet'), "test")
    with pytest.raises(ListError, match="16,384 columns"):
        read_bytes(edited(b"</row>", b"<c/>" * 20_000 + b"</row>"), "test")
    with pytest.raises(ListError, match="1,048,576 rows"):
        read_bytes(edited(b'<row r="2"', b'<row r="2000000000"'), "test")


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"word/document.xml": ""}, r"\.docx.*plain text"),
        ({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, r"\.ods.*CSV"),
        ({"collection.anki2": ""}, r"\.apkg.*Notes in Plain Text"),
        ({"words.txt": "cat"}, "zip archive"),
        ({"xl/workbook.xml": "<"}, "damaged"),
    ],
)
def test_other_zip_files(parts, message):
    with pytest.raises(ListError, match=message):
        read_bytes(zipped(parts), "test")
