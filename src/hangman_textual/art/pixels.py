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
    def __init__(self, columns: int, rows: int, shift: int = 0) -> None:
        """`shift` moves the whole picture sideways, by so many pixels."""
        scale = min(columns / WIDTH, 2 * rows / HEIGHT)
        self._top = 2 * rows - HEIGHT * scale
        super().__init__(scale, (columns / 2 + abs(shift)) / scale, -self._top / scale)
        self._columns = columns
        self._middle = columns // 2 + shift
        self._sides: tuple[int, ...] = (1,)
        self._sky = ["#000000"] * rows
        self._pixels: list[list[str | None]] = [[None] * columns for _ in range(2 * rows)]

    def about(self, x: float, y: float, *sides: int) -> Self:
        other = copy(self)
        other._middle, row = self._pixel(x, y)
        other._top, other._sides = row + 0.5 - 0.5 * self.scale, sides
        return other

    def sky(self, high: str, low: str) -> None:
        self._sky = [mix(high, low, row / len(self._sky)) for row in range(len(self._sky))]

    def ellipse(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        column, row = self._pixel(x, y)
        # Radii of a whole number and a half give the roundest outline on a grid.
        across, down = floor(across * self.scale) + 0.49, floor(down * self.scale) + 0.49
        for offset in range(-floor(down), floor(down) + 1):
            reach = floor(across * sqrt(1 - (offset / down) ** 2))
            self._span(row + offset, column - reach, column + reach, colour)

    def box(
        self, left: float, top: float, right: float, bottom: float, colour: str, corner: float = 0.4
    ) -> None:
        margin = max(0, 0.45 - 0.4 / self.scale)
        first_column, first_row = self._pixel(left - margin, top - margin)
        last_column, last_row = self._pixel(right + margin, bottom + margin)
        for row in range(first_row, last_row + 1):
            self._span(row, first_column, last_column, colour)

    def line(
        self, x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 1
    ) -> None:
        (column, row), (to_column, to_row) = self._pixel(x, y), self._pixel(to_x, to_y)
        steps = max(abs(to_column - column), abs(to_row - row), 1)
        pen = max(1, round(width * self.scale))
        for step in range(steps + 1):
            left = column + round((to_column - column) * step / steps) - (pen - 1) // 2
            top = row + round((to_row - row) * step / steps) - (pen - 1) // 2
            for offset in range(pen):
                self._span(top + offset, left, left + pen - 1, colour)

    def rows(self) -> list[list[Segment]]:
        """Shapes are glyphs and the sky is background, so the picture survives as plain text."""
        rows = []
        for sky, upper, lower in zip(self._sky, self._pixels[::2], self._pixels[1::2], strict=True):
            runs = groupby(zip(upper, lower, strict=True))
            rows.append([_cells(*pair, sky, len(list(run))) for pair, run in runs])
        return rows

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return self._middle + round(x * self.scale), floor(self._top + (y + 0.5) * self.scale)

    def _span(self, row: int, first: int, last: int, colour: str) -> None:
        for side in self._sides if 0 <= row < len(self._pixels) else ():
            left, right = (
                (first, last) if side > 0 else (2 * self._middle - n for n in (last, first))
            )
            left, right = max(left, 0), min(right, self._columns - 1)
            if left <= right:
                self._pixels[row][left : right + 1] = [colour] * (right + 1 - left)


@lru_cache(maxsize=2048)
def _cells(upper: str | None, lower: str | None, sky: str, count: int) -> Segment:
    if upper is None:
        return Segment(("▄" if lower else " ") * count, Style(color=lower, bgcolor=sky))
    return Segment(
        ("█" if lower == upper else "▀") * count, Style(color=upper, bgcolor=lower or sky)
    )
