"""What a file holds: tables of cells, or lines of text that have yet to be divided into cells."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hangman_textual.words.reader.findings import ColumnUse

# A line's number, from 1, and its text. Empty lines are left out, and show as gaps in the numbers.
NumberedLine = tuple[int, str]
# Gives the lines of a text, from the start at each call.
LineSource = Callable[[], Iterator[NumberedLine]]
# A row's number, from 1, and its cells as plain text.
NumberedRow = tuple[int, Sequence[str]]


class Table(NamedTuple):
    """Rows of cells: a sheet, a table in a document, or one way to divide a text."""

    # Gives the rows from the start at each call, so that a large table is never held cell by cell.
    rows: Callable[[], Iterator[NumberedRow]]

    # These are set where the table was made by dividing lines of text.
    # How, in words, such as "columns divided at tabs".
    layout: str = ""
    # At what, as --separator names it.
    separator: str = ""
    # How strongly the punctuation shows this layout: 0 for a word on each line, about 1 if surely.
    evidence: float = 0
    # True of a layout that is used only if it divides two languages, and is else only offered.
    needs_two_languages: bool = False
    # What joins the cells after a clue, where they may be more of that clue.
    joiner: str = ""

    # These are set only where the file's format states them.
    # The sheet's name, or the heading above the table.
    name: str = ""
    # If the columns have names, then no row is a header.
    column_names: tuple[str, ...] | None = None
    stated_use: ColumnUse | None = None
    group_column: int | None = None
    # The column of remarks on each column of words. A remark is a better clue than a translation.
    remark_columns: Mapping[int, int] = {}
    # True if each clue is a sentence with a gap, and its word is exactly what fills the gap.
    has_clozes: bool = False
    # The numbers of the rows in which a cell is merged across several columns.
    merged_rows: frozenset[int] = frozenset()

    def lines(self, between: str = "") -> Iterator[NumberedLine]:
        """Each row that is not blank as one line, with `between` between its filled cells."""
        for number, cells in self.rows():
            line = between.join(cell for cell in cells if cell)
            if line.strip():
                yield number, line


class Document(NamedTuple):
    """The content of a file, which is either `tables` or `lines`."""

    # For a sentence, such as "an Anki deck". It is "" for plain text.
    kind: str
    tables: Sequence[Table] = ()
    lines: LineSource | None = None
    # From the top of a text, such as {"title": "Pets"}.
    settings: Mapping[str, str] = {}
    # A spreadsheet's single column is likelier to have a header than a typed list is.
    is_spreadsheet: bool = False
    # The text given for a workbook's dates and fractions, which their cells may show otherwise.
    unformatted: frozenset[str] = frozenset()
