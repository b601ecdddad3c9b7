"""Aligns rows in columns. Each row is a separate line, so that remarks can go between rows."""

from collections.abc import Collection, Sequence

from textual.content import Content


def table(
    header: Sequence[str], rows: Sequence[Sequence[Content]], figures: Collection[str], gap: int
) -> list[Content]:
    """Gives the header and each row as a line. The columns named in `figures` are right-aligned."""
    rows = [[Content(name) for name in header], *rows]
    widths = [max(cell.cell_length for cell in column) for column in zip(*rows, strict=True)]
    return [
        Content(" " * gap).join(
            (cell.pad_left if name in figures else cell.pad_right)(width - cell.cell_length)
            for name, cell, width in zip(header, row, widths, strict=True)
        )
        for row in rows
    ]
