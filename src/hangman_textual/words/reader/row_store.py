"""Holds a file's rows in little memory, and within the limits."""

from array import array
from collections.abc import Iterator, Sequence

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.document import NumberedRow, Table

_BETWEEN_CELLS = "\0"


class FileSize:
    """How much has been read from one file, which may be far more than its bytes.

    In a workbook, a few bytes can repeat a long text in a million cells.
    """

    def __init__(self) -> None:
        self._tables = 0
        self._rows = 0
        self._cells = 0
        self._characters = 0

    def add_table(self) -> None:
        """Counts one more table. Raises TooBigError if the file has too many."""
        self._tables += 1
        limits.TABLES.check(self._tables)

    def add_row(self, cells: int, characters: int) -> None:
        """Counts one more row. Raises TooBigError if the file is then over a limit."""
        self._rows += 1
        self._cells += cells
        limits.ROWS.check(self._rows)
        limits.CELLS.check(self._cells)
        self.add_characters(characters)

    def add_characters(self, characters: int) -> None:
        """Counts more text. Raises TooBigError if the file is then over the limit."""
        self._characters += characters
        limits.UNPACKED.check(self._characters)


class RowStore:
    """The rows of one table.

    Each row is packed as UTF-8, since a str for each cell costs 50 bytes.
    """

    def __init__(self, size: FileSize) -> None:
        size.add_table()
        self._size = size
        self._numbers = array("q")
        self._packed_rows: list[bytes] = []
        # The number of cells in the widest row, which is 0 if there are no rows.
        self.width = 0
        # The group of each row, or "" for a row that has none.
        self.groups: list[str] = []

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yields each row's number and cells, in the order in which they were added."""
        cells = (packed.decode().split(_BETWEEN_CELLS) for packed in self._packed_rows)
        return zip(self._numbers, cells, strict=True)

    def add(self, number: int, cells: Sequence[str], group: str = "") -> None:
        """Stores a row. A blank row counts towards the limits, but is not stored."""
        text = _BETWEEN_CELLS.join(cells)
        self._size.add_row(cells=len(cells), characters=len(text) - len(cells) + 1)
        if text.count(_BETWEEN_CELLS) >= len(cells):  # a cell holds that character itself
            text = _BETWEEN_CELLS.join(cell.replace(_BETWEEN_CELLS, "") for cell in cells)
        if not text.strip(f"{_BETWEEN_CELLS} \t\n"):
            return
        width = text.rstrip(_BETWEEN_CELLS).count(_BETWEEN_CELLS) + 1
        limits.COLUMNS.check(width)
        self.width = max(self.width, width)
        self._numbers.append(number)
        self._packed_rows.append(text.encode("utf-8", "ignore"))
        self.groups.append(group)

    def as_table(self, column_names: Sequence[str] | None, group_column_name: str) -> Table:
        """Gives the rows as a table of even width. Their groups, if any, become one more column.

        `column_names` is None if the first row may be a header.
        """
        width = self.width
        has_groups = any(self.groups)
        limits.CELLS.check(width * len(self.groups))

        def padded(cells: Sequence[str], group: str) -> list[str]:
            """Cuts or pads a row to the table's width, and appends its group if any row has one."""
            even = [*cells[:width], *[""] * (width - len(cells))]
            return [*even, group] if has_groups else even

        def padded_rows() -> Iterator[NumberedRow]:
            """Yields each stored row's number and its padded cells."""
            for (number, cells), group in zip(self.rows(), self.groups, strict=True):
                yield number, padded(cells, group)

        names = None if column_names is None else tuple(padded(column_names, group_column_name))
        return Table(padded_rows, column_names=names, group_column=width if has_groups else None)
