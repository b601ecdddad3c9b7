"""Reads a list that we wrote ourselves, as text or as a table. Nothing in it is guessed."""

import csv
import io
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from hangman_textual.words.formats import export, list_format
from hangman_textual.words.formats.list_format import SavedLine
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.document import Document, NumberedRow, Table
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.word_list import ListError

_ROWS_SEARCHED = 10


def open_exported_csv(text: str) -> Document | None:
    """Opens a CSV text that `hangman words export` wrote. Gives None for any other text."""
    delimiter = export.csv_delimiter(text)
    if not delimiter:
        return None

    def rows() -> Iterator[NumberedRow]:
        """Yields each CSV row, with the number of its last line."""
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            for cells in reader:
                yield reader.line_num, cells
        except csv.Error:
            line = reader.line_num
            raise ListError(f"a cell runs on to line {line}. Look for a stray quote.") from None

    table = Table(rows)
    return Document("a saved list", [table]) if _find_header(table) else None


def own_format_lines(
    document: Document, builder: ListBuilder
) -> Callable[[], Iterator[SavedLine]] | None:
    """Gives a function that yields a document's entries, if we wrote that document ourselves.

    Gives None for any other document. For an exported table, it also sets the builder's language
    from the header, and reports any title above the header.
    """
    if lines := document.lines:
        if list_format.is_our_format(document.settings):
            return lambda: list_format.read_lines(lines(), document.settings)
        return None
    header = _find_header(document.tables[0]) if len(document.tables) == 1 else None
    if not header:
        return None
    table = document.tables[0]
    header_index, builder.language = header
    for number, cells in islice(table.rows(), header_index):
        text = " ".join(cells).strip()
        if text and not text.startswith(("#", "sep=")):
            builder.skip_once("title", number, text, "was read as a title")
    return partial(_lines_below, table, header_index)


def own_format_table(lines: Callable[[], Iterator[SavedLine]]) -> Table:
    """Turns a list in our own format into a table, so that options such as --swap can apply."""

    def rows() -> Iterator[NumberedRow]:
        """Yields the word, clue, note and group on each line that is no comment."""
        for number, _, fields in lines():
            if fields:
                yield number, (fields.word, fields.clue, fields.note, fields.group)

    return Table(
        rows,
        column_names=("Word", "Clue", "Note", "Group"),
        stated_use=ColumnUse(0, 1, notes=(2,)),
        group_column=3,
    )


def _find_header(table: Table) -> tuple[int, str] | None:
    """Finds the header of a table that we exported. Gives its index and its language, or None."""
    for header_index, (_, cells) in enumerate(islice(table.rows(), _ROWS_SEARCHED)):
        if language := export.language_in(cells):
            return header_index, language
    return None


def _lines_below(table: Table, header_index: int) -> Iterator[SavedLine]:
    """Yields the fields of each row below the header, leaving out empty rows."""
    for number, cells in islice(table.rows(), header_index + 1, None):
        if any(cell.strip() for cell in cells):
            yield number, "", export.fields_of(cells)
