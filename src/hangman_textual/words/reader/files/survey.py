"""Holds what is found out about a workbook before the calamine library reads its cells.

calamine does not say which rows and columns are hidden. It also lays a sheet out densely, and
aborts the process if it runs out of memory, so a sheet's extent is checked first. `xlsx.py`,
`xls.py` and `ods.py` each survey one format.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from hangman_textual.words.word_list import ListError

# calamine holds up to three copies of an .xls or .ods sheet, so these have a lower limit.
MAX_COPIED_CELLS = 8_000_000
# "A", "B" ... "ZZZ", by the column's index from 0.
COLUMN_LETTERS = [
    "".join(letters) for length in (1, 2, 3) for letters in product(ascii_uppercase, repeat=length)
]


class MergedCell(NamedTuple):
    """A merged cell. Rows count from 1 and columns from 0, and the last of each is included."""

    first_row: int
    last_row: int
    first_column: int
    last_column: int


@dataclass
class SheetSurvey:
    """What calamine does not report about one sheet. Rows count from 1, and columns from 0."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    # None where calamine reports the merged cells itself, as it does for all formats but .ods.
    merges: list[MergedCell] | None = None


@dataclass
class Survey:
    """What is known about a workbook before its cells are read."""

    # By the sheet's name.
    sheets: dict[str, SheetSurvey] = field(default_factory=lambda: defaultdict(SheetSurvey))
    # The parts of a zipped workbook that were checked against the limits. calamine gets no others.
    parts: dict[str, bytes] = field(default_factory=dict)
    # Where the first formula with no saved result is, such as 'B1 of "Sheet1"'.
    uncalculated_cell: str = ""
    # How many cells the sheets so far take up, empty ones included.
    cells: int = 0

    def check_extent(self, last_rows: Mapping[str, int], max_cells: int) -> None:
        """Counts the cells of one more sheet, and raises ListError if the workbook has too many.

        `last_rows` has the last filled row of each column, such as {"A": 20, "B": 18}.
        """
        if not last_rows:
            return
        columns = sorted(last_rows, key=lambda letters: (len(letters), letters), reverse=True)
        rightmost = columns[0]
        longest = max(columns, key=lambda letters: last_rows[letters])
        self.cells += last_rows[longest] * (COLUMN_LETTERS.index(rightmost) + 1)
        if self.cells > max_cells:
            far_columns = dict.fromkeys((longest, rightmost))
            far_cells = " and ".join(f"{letters}{last_rows[letters]}" for letters in far_columns)
            raise ListError(
                f"a sheet reaches as far as {far_cells}, which is over the limit of {max_cells:,} "
                "cells. Delete any stray cell there, or copy the words to a new workbook."
            )
