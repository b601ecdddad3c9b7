"""Reads the visible cells of a workbook (.xlsx, .xls or .ods), once it has been surveyed."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import BinaryIO

import python_calamine as calamine

from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.document import Document, Table
from hangman_textual.words.reader.files.survey import (
    COLUMN_LETTERS,
    MergedCell,
    SheetSurvey,
    Survey,
)
from hangman_textual.words.reader.punctuation import FORMULA_ERROR
from hangman_textual.words.reader.refusals import LibraryError
from hangman_textual.words.reader.row_store import FileSize, RowStore
from hangman_textual.words.text.cleaning import join_first_few, quoted
from hangman_textual.words.word_list import ListError

_MAX_UNFORMATTED = 100_000
_TO_SHOW = "To play them, show them and save the workbook again."


def read_workbook(file: BinaryIO, survey: Survey, kind: str, builder: ListBuilder) -> Document:
    """Reads a table from each visible sheet, and warns the builder of anything that is hidden.

    `kind` is how a message names the file, such as "an Excel workbook".
    """
    reader = _SheetReader()
    hidden_sheets = []
    tables = []
    with _calamine_errors_reported(), calamine.load_workbook(file) as book:
        for about in book.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                hidden_sheets.append(quoted(about.name))
            elif about.typ == calamine.SheetTypeEnum.WorkSheet:
                found = survey.sheets[about.name]
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=found.merges is None)
                if table := reader.read(sheet, found):
                    tables.append(table)
    if not tables and (hidden_sheets or reader.hidden_rows or reader.hidden_columns):
        raise ListError(
            "all its words are in hidden rows, columns or sheets. Show them and save it."
        )
    if hidden_sheets:
        builder.warn(f"Hidden sheets were not read: {join_first_few(hidden_sheets)}.")
    if reader.hidden_columns:
        places = join_first_few(reader.hidden_columns)
        builder.warn(f"Hidden columns were not read: {places}. {_TO_SHOW}")
    if reader.hidden_rows:
        places = join_first_few(reader.hidden_rows)
        builder.warn(f"Hidden or filtered-out rows were not read: {places}. {_TO_SHOW}")
    if survey.uncalculated_cell:
        builder.warn(
            f"Formulas with no saved result, such as the one in {survey.uncalculated_cell}, were "
            "read as empty. Open the workbook in a spreadsheet and save it again."
        )
    return Document(kind, tables, unformatted=frozenset(reader.unformatted))


@contextmanager
def _calamine_errors_reported() -> Iterator[None]:
    """Turns calamine's errors and panics into LibraryError, and lets any other error through."""
    try:
        yield
    except BaseException as error:
        # A panic in calamine's Rust arrives as a class that cannot be imported.
        is_panic = type(error).__name__ == "PanicException"
        if is_panic or isinstance(error, calamine.CalamineError | OSError):
            raise LibraryError("workbook", error) from error
        raise


class _SheetReader:
    """Turns the sheets of one workbook into tables, and remembers what it left out."""

    def __init__(self) -> None:
        self._size = FileSize()
        # For the warnings, such as '3 in "Sheet1"' and 'B in "Sheet1"'.
        self.hidden_rows: list[str] = []
        self.hidden_columns: list[str] = []
        # The text that was given for each date and fraction.
        self.unformatted: set[str] = set()

    def read(self, sheet: calamine.CalamineSheet, survey: SheetSurvey) -> Table | None:
        """Gives the visible cells of a sheet, or None if it has none.

        A hidden column is emptied, not removed, so that the others keep their numbers.
        """
        if sheet.end is None:
            return None
        merges = _merges_in(sheet) if survey.merges is None else survey.merges
        width = sheet.end[1] + 1
        hidden_columns = _indices_below(width, survey.hidden_columns)
        emptied_columns = set()
        hidden_row_count = 0
        store = RowStore(self._size)
        for number, cells in _with_merges_filled_down(self._text_rows(sheet), merges):
            if number in survey.hidden_rows:
                hidden_row_count += 1
                continue
            for column in hidden_columns:
                if cells[column].strip():
                    emptied_columns.add(column)
                    cells[column] = ""
            while cells and not cells[-1].strip():
                cells.pop()
            store.add(number, cells)
        name = quoted(sheet.name)
        if hidden_row_count:
            self.hidden_rows.append(f"{hidden_row_count:,} in {name}")
        for column in sorted(emptied_columns):
            self.hidden_columns.append(f"{COLUMN_LETTERS[column]} in {name}")
        if not store.width:
            return None
        merged_across = {each.first_row for each in merges if each.last_column > each.first_column}
        return Table(store.rows, name=sheet.name, merged_rows=frozenset(merged_across))

    def _text_rows(self, sheet: calamine.CalamineSheet) -> Iterator[tuple[int, list[str]]]:
        """Yields each row that is not empty, as its number and its texts from column A on."""
        left_margin = [""] * (sheet.start[1] if sheet.start else 0)
        for number, values in enumerate(sheet.iter_rows(), 1):
            if values.count("") < len(values):
                yield number, left_margin + [self._cell_text(value) for value in values]

    def _cell_text(self, value: object) -> str:
        """Gives a cell's value as text: 7.0 gives "7", and a formula's error gives "".

        A date or a fraction is noted in `unformatted`, as calamine does not say how it is shown.
        """
        if isinstance(value, str):
            return "" if FORMULA_ERROR.fullmatch(value) else value.replace("\r\n", "\n")
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, int | float):
            text = f"{value:.15g}"
        elif isinstance(value, timedelta):  # str() would give a word to play: "1 day, 12:00:00"
            hours, minutes = divmod(value // timedelta(minutes=1), 60)
            text = f"{hours}:{minutes:02}"
        else:
            text = str(value).removesuffix(" 00:00:00").removesuffix(":00")
        is_whole_number = text.lstrip("-").isdecimal()
        if not is_whole_number and len(self.unformatted) < _MAX_UNFORMATTED:
            self.unformatted.add(text)
        return text


def _indices_below(limit: int, runs: list[range]) -> list[int]:
    """Lists the indices below `limit` that are in any of the ranges."""
    return [index for index in range(limit) if any(index in run for run in runs)]


def _merges_in(sheet: calamine.CalamineSheet) -> list[MergedCell]:
    """Gives the merged cells of an Excel sheet. calamine does not give those of an .ods sheet."""
    return [
        MergedCell(first_row=top + 1, last_row=bottom + 1, first_column=left, last_column=right)
        for (top, left), (bottom, right) in sheet.merged_cell_ranges
    ]


def _with_merges_filled_down(
    rows: Iterator[tuple[int, list[str]]], merges: list[MergedCell]
) -> Iterator[tuple[int, list[str]]]:
    """Yields the rows, with a vertically merged cell's text copied into each row it covers."""
    by_first_row = defaultdict(list)
    for merge in merges:
        by_first_row[merge.first_row].append(merge)
    open_merges: list[tuple[MergedCell, str]] = []
    for number, cells in rows:
        open_merges = [(merge, text) for merge, text in open_merges if merge.last_row >= number]
        for merge, text in open_merges:
            cells[merge.first_column] = text
        for merge in by_first_row.get(number, ()):
            if merge.first_column < len(cells):
                open_merges.append((merge, cells[merge.first_column]))
        yield number, cells
