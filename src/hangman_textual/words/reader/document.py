"""What a file holds: tables of cells, or lines of text that have yet to be divided into one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hangman_textual.words.model import Choice

# A line's number, from 1, and its text. Empty lines are left out, and show as gaps in the numbers.
Line = tuple[int, str]
Lines = Callable[[], Iterator[Line]]
# A row's number, from 1, and its cells as plain text.
Row = tuple[int, Sequence[str]]


class Table(NamedTuple):
    """`rows()` starts afresh at each call, so that a large table is never held cell by cell."""

    rows: Callable[[], Iterator[Row]]
    # How lines of text became these rows, such as "columns divided at tabs", and at what.
    layout: str = ""
    separator: str = ""
    # How strongly the punctuation shows that layout: 0 is a word on each line, and 1 is sure.
    evidence: float = 0
    # Such a layout is used only if it divides two languages. Else it is asked about.
    is_tentative: bool = False
    # What joins the cells after a clue, where they may be more of it.
    joiner: str = ""
    # The rest are given only where the format states them. With `names`, no row is a header.
    name: str = ""
    names: tuple[str, ...] | None = None
    choice: Choice | None = None
    group_column: int | None = None
    # The column of remarks on each column of words. A remark is a better clue than a translation.
    remarks: Mapping[int, int] = {}
    # Each clue is a sentence with a gap, and its word is exactly what fills it.
    has_gaps: bool = False
    # The numbers of the rows in which a cell is merged across several columns.
    merged_rows: frozenset[int] = frozenset()

    def lines(self) -> Iterator[Line]:
        return ((number, text) for number, row in self.rows() if (text := "".join(row)).strip())


class Document(NamedTuple):
    """`kind` is for a sentence, such as "an Anki deck". It has either `tables` or `lines`."""

    kind: str
    tables: Sequence[Table] = ()
    lines: Lines | None = None
    settings: Mapping[str, str] = {}
    # A spreadsheet's single column is likelier to have a header than a typed list.
    is_spreadsheet: bool = False
    # The text given for a workbook's dates and fractions, which their cells may show otherwise.
    unformatted: frozenset[str] = frozenset()
