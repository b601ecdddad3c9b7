"""What the three kinds of workbook share: hidden sheets and rows, merged cells and errors."""

import re
from collections.abc import Iterable, Sequence

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.document import Document, Table
from hangman_textual.words.files.rows import Rows, Tally
from hangman_textual.words.model import ListError, TooBigError

LAST_ROW = 1_048_576
# A row's number, its cells, and whether it is hidden.
SheetRow = tuple[int, list[str], bool]
# By its first row, each merged cell's column and last row.
Merges = dict[int, list[tuple[int, int]]]

# Some programs save an error as text. Excel's end in ! or ?, and LibreOffice has Err:502.
_ERROR = re.compile(r"#(?:[A-Z][A-Z/0_]+[!?]|N/A|GETTING_DATA)|Err:\d{3}")
_MOST_NAMED = 5


def unless_error(text: str) -> str:
    return "" if _ERROR.fullmatch(text) else text


class Workbook:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.tally = Tally()
        self.tables: list[Table] = []
        self.hidden_sheets: list[str] = []
        self.warnings: list[str] = []
        self._hidden_rows: list[str] = []

    def add_sheet(self, name: str, rows: Iterable[SheetRow], merges: Merges) -> None:
        """A cell merged downwards is repeated in each row. One merged across is a heading."""
        kept = Rows(self.tally)
        hidden = 0
        merged: dict[int, tuple[int, str]] = {}
        for number, cells, is_hidden in rows:
            if not any(map(str.strip, cells)):
                self.tally.count(cells=len(cells) + 1)
                continue
            if number > LAST_ROW:
                raise TooBigError(f"{LAST_ROW:,} rows")
            if merged:
                merged = {column: each for column, each in merged.items() if each[0] >= number}
                for column, (_, text) in merged.items():
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = text
            for column, last in merges.pop(number, ()):
                if 0 <= column < len(cells) and last > number:
                    merged[column] = last, cells[column]
            if is_hidden:
                hidden += 1
                self.tally.count(cells=len(cells))
            else:
                kept.add(number, cells)
        if kept:
            self.tables.append(kept.table(name))
        if hidden:
            self._hidden_rows.append(f"{hidden:,} in {quoted(name)}")

    def document(self) -> Document:
        warnings = []
        if self.hidden_sheets:
            names = _listed([quoted(name) for name in self.hidden_sheets])
            warnings.append(f"Hidden sheets were not read: {names}.")
        if self._hidden_rows:
            warnings.append(
                f"Hidden or filtered-out rows were not read: {_listed(self._hidden_rows)}. "
                "To play them, show them and save the workbook again."
            )
        if warnings and not self.tables:
            raise ListError("all its words are in hidden rows or sheets. Show them and save it.")
        return Document(self.kind, tuple(self.tables), warnings=(*warnings, *self.warnings))


def _listed(items: Sequence[str]) -> str:
    more = f" and {len(items) - _MOST_NAMED:,} more" if len(items) > _MOST_NAMED else ""
    return ", ".join(items[:_MOST_NAMED]) + more
