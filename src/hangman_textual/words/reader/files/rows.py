"""Holds a file's rows in little memory, and within the limits."""

from array import array
from collections.abc import Iterator, Sequence

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.document import Row, Table

_BETWEEN = "\0"


class Tally:
    """What a file has come to so far. A few bytes can repeat a long text in a million cells."""

    tables = rows = cells = characters = 0

    def count(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self.rows += rows
        self.cells += cells
        self.characters += characters
        limits.ROWS.check(self.rows)
        limits.CELLS.check(self.cells)
        limits.UNPACKED.check(self.characters)


class Rows:
    """Keeps each row as one piece of UTF-8, since a string for each cell costs 50 bytes more."""

    def __init__(self, tally: Tally) -> None:
        tally.tables += 1
        limits.TABLES.check(tally.tables)
        self._tally, self.width = tally, 0
        self._numbers = array("q")
        self._texts: list[bytes] = []
        self.groups: list[str] = []

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        cells = (text.decode().split(_BETWEEN) for text in self._texts)
        return zip(self._numbers, cells, strict=True)

    def add(self, number: int, cells: Sequence[str], group: str = "") -> None:
        """An empty row only counts towards the limits."""
        text = _BETWEEN.join(cells)
        self._tally.count(1, len(cells), len(text) - len(cells) + 1)
        if text.count(_BETWEEN) >= len(cells):
            text = _BETWEEN.join(cell.replace(_BETWEEN, "") for cell in cells)
        if text.strip("\0 \t\n"):
            self.width = max(self.width, text.rstrip(_BETWEEN).count(_BETWEEN) + 1)
            limits.COLUMNS.check(self.width)
            self._numbers.append(number)
            self._texts.append(text.encode("utf-8", "ignore"))
            self.groups.append(group)

    def table(self, names: Sequence[str] | None, group_name: str) -> Table:
        """A table of even width. The rows' groups, if there are any, become its last column."""
        width, has_groups = self.width, any(self.groups)
        limits.CELLS.check(width * len(self.groups))
        blanks = [""] * width

        def rows() -> Iterator[Row]:
            for (number, cells), group in zip(self, self.groups, strict=True):
                cells = (cells + blanks)[:width]
                yield number, [*cells, group] if has_groups else cells

        last = [group_name] if has_groups else []
        heads = None if names is None else (*[*names, *blanks][:width], *last)
        return Table(rows, names=heads, group_column=width if has_groups else None)
