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
    # A description for the user, such as "columns divided at tabs".
    layout: str = ""
    # What the lines were divided at, as --separator names it.
    separator: str = ""
    # How strongly the punctuation suggests this layout, from about 0 (not at all) to 1 (surely).
    evidence: float = 0
    # True if this layout is chosen only when its columns are in two different languages.
    needs_two_languages: bool = False
    # The text that rejoins a clue that had the separator in it, such as "," or " - ".
    joiner: str = ""

    # These are set only where the file's format states them.
    # The sheet's name, or the heading above the table.
    name: str = ""
    # If the columns have names, then no row is a header.
    column_names: tuple[str, ...] | None = None
    stated_use: ColumnUse | None = None
    group_column: int | None = None
    # Maps a column of words to its column of remarks, which make better clues than translations.
    remark_columns: Mapping[int, int] = {}
    # True if each clue is a sentence with a gap, and its word is exactly what fills the gap.
    has_clozes: bool = False
    # The numbers of the rows in which a cell is merged across several columns.
    merged_rows: frozenset[int] = frozenset()

    @property
    def has_typed_separator(self) -> bool:
        """True if the lines were divided at what a person types, such as ` - `, and not as CSV."""
        return self.joiner.startswith(" ")

    def lines(self, between: str = "") -> Iterator[NumberedLine]:
        """Yields each row that is not blank as a line, with `between` joining its filled cells."""
        for number, cells in self.rows():
            line = between.join(cell for cell in cells if cell)
            if line.strip():
                yield number, line


class Document(NamedTuple):
    """The content of a file, which is either `tables` or `lines`."""

    # The kind of file as a message names it, such as "an Anki deck". It is "" for plain text.
    kind: str
    tables: Sequence[Table] = ()
    lines: LineSource | None = None
    # From the top of a text, such as {"title": "Pets"}.
    settings: Mapping[str, str] = {}
    # A spreadsheet's single column is likelier to have a header than a typed list is.
    is_spreadsheet: bool = False
    # Our text for each date and fraction in a workbook, which may display them differently.
    unformatted: frozenset[str] = frozenset()
