"""A picture of square pixels, two to a terminal cell, painted with shapes that scale."""

from copy import copy
from functools import lru_cache
from itertools import groupby
from math import floor, sqrt
from typing import Self

from rich.segment import Segment
from rich.style import Style

from hangman_textual.art.canvas import HEIGHT, WIDTH, Canvas, mix


class PixelCanvas(Canvas):
    """A canvas for the terminal, on which each cell is two pixels, one above the other."""

    def __init__(self, columns: int, rows: int, shift: int = 0) -> None:
        """`shift` moves the whole picture sideways, by so many pixels."""
        scale = min(columns / WIDTH, 2 * rows / HEIGHT)
        self._top = 2 * rows - HEIGHT * scale
        half_width = (columns / 2 + abs(shift)) / scale
        super().__init__(scale, half_width, top=-self._top / scale)
        self._columns = columns
        self._middle = columns // 2 + shift
        self._sides: tuple[int, ...] = (1,)
        self._sky = ["#000000"] * rows
        self._pixels: list[list[str | None]] = [[None] * columns for _ in range(2 * rows)]

    def with_origin(self, x: float, y: float, *sides: int) -> Self:
        """Gives a canvas that shares these pixels, with its origin at (x, y). Side -1 mirrors."""
        other = copy(self)
        other._middle, row = self._pixel(x, y)
        other._top, other._sides = row + 0.5 - 0.5 * self.scale, sides
        return other

    def sky(self, high: str, low: str) -> None:
        """Gives each row a background colour, fading from `high` at the top to `low`."""
        self._sky = [mix(high, low, row / len(self._sky)) for row in range(len(self._sky))]

    def ellipse(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        """Colours the pixels of an ellipse around (x, y), with the radii `across` and `down`."""
        column, row = self._pixel(x, y)
        # Radii of a whole number and a half give the roundest outline on a grid.
        across, down = floor(across * self.scale) + 0.49, floor(down * self.scale) + 0.49
        for offset in range(-floor(down), floor(down) + 1):
            reach = floor(across * sqrt(1 - (offset / down) ** 2))
            self._span(row + offset, column - reach, column + reach, colour)

    def box(
        self, left: float, top: float, right: float, bottom: float, colour: str, corner: float = 0.4
    ) -> None:
        """Colours the pixels of a rectangle. Its corners are always square."""
        # An edge is the middle of a unit. In a large picture, the box covers the rest of that unit.
        margin = max(0, 0.45 - 0.4 / self.scale)
        first_column, first_row = self._pixel(left - margin, top - margin)
        last_column, last_row = self._pixel(right + margin, bottom + margin)
        for row in range(first_row, last_row + 1):
            self._span(row, first_column, last_column, colour)

    def line(
        self, x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 1
    ) -> None:
        """Colours the pixels along a straight line, with a square pen `width` units wide."""
        (column, row), (to_column, to_row) = self._pixel(x, y), self._pixel(to_x, to_y)
        steps = max(abs(to_column - column), abs(to_row - row), 1)
        pen = max(1, round(width * self.scale))
        for step in range(steps + 1):
            left = column + round((to_column - column) * step / steps) - (pen - 1) // 2
            top = row + round((to_row - row) * step / steps) - (pen - 1) // 2
            for offset in range(pen):
                self._span(top + offset, left, left + pen - 1, colour)

    def rows(self) -> list[list[Segment]]:
        """Gives the finished picture, as a list of coloured segments for each row of the terminal.

        Shapes are block characters and the sky is background, so the picture shows without colour.
        """
        rows = []
        for sky, upper, lower in zip(self._sky, self._pixels[::2], self._pixels[1::2], strict=True):
            runs = groupby(zip(upper, lower, strict=True))
            rows.append([_cells(*pair, sky, len(list(run))) for pair, run in runs])
        return rows

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        """Gives the column and row of the pixel at a point that is given in units."""
        return self._middle + round(x * self.scale), floor(self._top + (y + 0.5) * self.scale)

    def _span(self, row: int, first: int, last: int, colour: str) -> None:
        """Colours one row of pixels from column `first` to `last`, on each side being painted.

        Whatever falls outside the picture is left out.
        """
        if not 0 <= row < len(self._pixels):
            return
        for side in self._sides:
            if side > 0:
                left, right = first, last
            else:
                left, right = 2 * self._middle - last, 2 * self._middle - first
            left, right = max(left, 0), min(right, self._columns - 1)
            if left <= right:
                self._pixels[row][left : right + 1] = [colour] * (right + 1 - left)


@lru_cache(maxsize=2048)
def _cells(upper: str | None, lower: str | None, sky: str, count: int) -> Segment:
    """Gives `count` terminal cells with these upper and lower colours. None shows the sky."""
    if upper is None:
        return Segment(("▄" if lower else " ") * count, Style(color=lower, bgcolor=sky))
    return Segment(
        ("█" if lower == upper else "▀") * count, Style(color=upper, bgcolor=lower or sky)
    )
