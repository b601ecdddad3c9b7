"""Reads a list that we wrote ourselves, as text or as a table. Nothing in it is guessed."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from hangman_textual.words import export, list_format
from hangman_textual.words.list_format import Fields
from hangman_textual.words.model import ListError
from hangman_textual.words.reader.document import Document, NumberedRow, Table
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.findings import ColumnUse

# A line's number, its text and its fields. It has no fields if it may be a comment.
SavedLine = tuple[int, str, Fields | None]


def open_exported_csv(text: str) -> Document | None:
    """The table in a CSV file that `words export` wrote. None for any other text."""
    header = export.find_csv_header(text)
    if not header:
        return None
    start, delimiter = header
    lines_above = text.count("\n", 0, start)

    def rows() -> Iterator[NumberedRow]:
        reader = csv.reader(io.StringIO(text[start:]), delimiter=delimiter)
        try:
            for cells in reader:
                yield lines_above + reader.line_num, list(map(export.unguarded, cells))
        except csv.Error:
            line = lines_above + reader.line_num
            raise ListError(f"a cell runs on to line {line}. Look for a stray quote.") from None

    return Document("a saved list", [Table(rows)])


def saved_lines(document: Document, draft: Draft) -> Callable[[], Iterator[SavedLine]] | None:
    """What gives the lines of a document in one of our formats. None for any other document.

    The draft is told the language that an exported table states.
    """
    if lines := document.lines:
        if list_format.is_our_format(document.settings):
            return lambda: list_format.read_lines(lines(), document.settings)
    elif len(document.tables) == 1:
        (table,) = document.tables
        _, header = next(table.rows(), (0, ()))
        if language := export.language_in(header):
            draft.language = language
            return partial(_lines_of_table, table)
    return None


def read_saved(lines: Iterable[SavedLine], draft: Draft) -> None:
    """Adds the entries on these lines to the draft."""
    for number, text, fields in lines:
        if fields:
            draft.add(number, *fields)
        else:
            draft.skip(number, text, "starts with #, so it was read as a comment")


def saved_table(lines: Callable[[], Iterator[SavedLine]]) -> Table:
    """The list as a table, for someone who wants it read another way, such as with --swap."""

    def rows() -> Iterator[NumberedRow]:
        for number, _, fields in lines():
            if fields:
                yield number, (fields.word, fields.clue, fields.note, fields.group)

    return Table(
        rows,
        column_names=("Word", "Clue", "Note", "Group"),
        stated_use=ColumnUse(0, 1, notes=(2,)),
        group_column=3,
    )


def _lines_of_table(table: Table) -> Iterator[SavedLine]:
    """The rows below an exported table's header, other than the empty ones."""
    for number, cells in islice(table.rows(), 1, None):
        if any(cell.strip() for cell in cells):
            yield number, "", export.fields_of(cells)
