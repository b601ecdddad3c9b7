"""Surveys an OpenDocument spreadsheet (.ods): its size, its merged cells and what is hidden."""

import re
from xml.etree.ElementTree import Element

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.files.survey import (
    COLUMN_LETTERS,
    MAX_COPIED_CELLS,
    MergedCell,
    SheetSurvey,
    Survey,
)
from hangman_textual.words.reader.files.xml_walk import elements, whole_number
from hangman_textual.words.reader.refusals import PASSWORD, UnsupportedError
from hangman_textual.words.reader.row_store import FileSize


def survey_ods(archive: Archive) -> Survey:
    """Surveys every sheet. Raises ListError if the file has a password or is over a limit."""
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise UnsupportedError(PASSWORD)
    # calamine refuses a row with a line break between its cells.
    content = re.sub(rb">\s+<(?=/?table:)", b"><", archive.read("content.xml"))
    survey = Survey()
    size = FileSize()
    sheet = _SheetScanner(size)
    for element in elements(content, whole_tags=("table-row",)):
        if element.tag == "table":
            survey.check_extent(sheet.last_rows, MAX_COPIED_CELLS)
            sheet = _SheetScanner(size)
            survey.sheets[element.get("name", "")] = sheet.found
        elif element.tag == "table-column":
            sheet.scan_column(element)
        elif element.tag == "table-row":
            sheet.scan_row(element)
    survey.check_extent(sheet.last_rows, MAX_COPIED_CELLS)
    survey.parts = {
        "mimetype": b"application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": b"",
        "content.xml": content,
    }
    return survey


class _SheetScanner:
    """Follows the columns and rows of one sheet. One XML element may stand for many of either."""

    def __init__(self, size: FileSize) -> None:
        self._size = size
        self._next_column = 0
        self._next_row = 1
        self._merges: list[MergedCell] = []
        self.found = SheetSurvey(merges=self._merges)
        # The last filled row of each column, by the column's letters.
        self.last_rows: dict[str, int] = {}

    def scan_column(self, column: Element) -> None:
        """Notes whether the columns of a `table-column` element are hidden."""
        end = self._next_column + whole_number(column.get("number-columns-repeated"), 1)
        if _is_hidden(column):
            self.found.hidden_columns.append(range(self._next_column, end))
        self._next_column = end

    def scan_row(self, row: Element) -> None:
        """Notes the size and merged cells of a `table-row` element, and whether it is hidden."""
        row_count = whole_number(row.get("number-rows-repeated"), 1)
        numbers = range(self._next_row, self._next_row + row_count)
        self._next_row = numbers.stop
        column = 0
        is_filled = False
        for cell in row:
            self._note_merge(cell, numbers.start, column)
            column_count = whole_number(cell.get("number-columns-repeated"), 1)
            column += column_count
            if len(cell) or "value-type" in cell.attrib or "formula" in cell.attrib:
                is_filled = True
                characters = sum(len(text) for text in cell.itertext())
                self._size.add_characters(row_count * column_count * characters)
                limits.COLUMNS.check(column)
                self.last_rows[COLUMN_LETTERS[max(column - 1, 0)]] = numbers.stop - 1
        if is_filled and _is_hidden(row):
            limits.ROWS.check(len(self.found.hidden_rows) + row_count)
            self.found.hidden_rows.update(numbers)

    def _note_merge(self, cell: Element, row: int, column: int) -> None:
        """Records the cell at this row and column as merged, if it spans more than itself."""
        height = whole_number(cell.get("number-rows-spanned"), 1)
        width = whole_number(cell.get("number-columns-spanned"), 1)
        if height > 1 or width > 1:
            self._merges.append(MergedCell(row, row + height - 1, column, column + width - 1))


def _is_hidden(row_or_column: Element) -> bool:
    """Returns True if an OpenDocument row or column was hidden by hand or by a filter."""
    return row_or_column.get("visibility") in ("collapse", "filter")
