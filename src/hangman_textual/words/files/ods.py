"""OpenDocument spreadsheets (.ods), which hold each cell's text as it is shown."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from hangman_textual.words.document import Document
from hangman_textual.words.files.archive import Archive
from hangman_textual.words.files.damage import damage_reported
from hangman_textual.words.files.markup import walk
from hangman_textual.words.files.rows import check_width
from hangman_textual.words.files.workbook import Merges, SheetRow, Workbook, unless_error
from hangman_textual.words.unsupported import password_refusal

# Shapes and links to other programs can hold tables of their own.
_WHOLE = ("table-row", "style", "shapes", "dde-links")
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}


def read_ods(archive: Archive) -> Document:
    book = Workbook("an OpenDocument spreadsheet")
    with damage_reported("OpenDocument spreadsheet"):
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise password_refusal()
        hidden_styles: set[str | None] = set()
        sheets = groupby(_sheet_rows(archive, hidden_styles), key=lambda each: each[0])
        for sheet, rows in sheets:
            if sheet.get("style-name", "") in hidden_styles:
                book.hidden_sheets.append(sheet.get("name", ""))
            else:
                merges: Merges = {}
                cells = _rows((row for _, row in rows), merges)
                book.add_sheet(sheet.get("name", ""), cells, merges)
    return book.document()


def _sheet_rows(archive: Archive, hidden: set[str | None]) -> Iterator[tuple[Element, Element]]:
    """Each row with its sheet. On the way, collects the styles that hide a sheet."""
    sheet = Element("table")
    for _, _, element in walk(archive.read("content.xml"), _WHOLE):
        if element.tag == "table-row":
            yield sheet, element
        elif element.tag == "table":
            sheet = element
        elif element.find("table-properties[@display='false']") is not None:
            hidden.add(element.get("name"))


def _rows(rows: Iterable[Element], merges: Merges) -> Iterator[SheetRow]:
    number = 1
    for row in rows:
        cells: list[str] = []
        column = 0
        for cell in row:
            repeats = _count(cell, "number-columns-repeated")
            if cell.tag == "table-cell" and len(cell) and (text := _cell_text(cell)):
                check_width(column + repeats)
                cells += [""] * (column - len(cells)) + [text] * repeats
                if (height := _count(cell, "number-rows-spanned")) > 1:
                    merges.setdefault(number, []).append((column, number + height - 1))
            column += repeats
        repeats = _count(row, "number-rows-repeated")
        for offset in range(repeats if cells else 0):
            yield number + offset, cells.copy(), row.get("visibility", "visible") != "visible"
        number += repeats


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _cell_text(cell: Element) -> str:
    """Only the cell's own paragraphs: a comment or a picture has its own inside it."""
    return unless_error("\n".join(_text(each) for each in cell if each.tag in ("p", "h")).strip())


def _text(element: Element) -> str:
    if element.tag in ("annotation", "ruby-text"):
        return ""
    inside = "".join(_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag) or (element.text or "") + inside
