"""A chart of horizontal bars."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.widget import Widget

from hangman_textual.core.validation import printable
from hangman_textual.tui.wrapping import clip


class Bar(NamedTuple):
    """One row of a chart. `share` is the part of the row that the bar fills, from 0 to 1."""

    label: str
    share: float
    figure: str
    colour: str = "$success"


class BarChart(Widget):
    """A row for each bar: its label, the bar and its figure."""

    def __init__(self, bars: Sequence[Bar], *, id: str) -> None:
        super().__init__(id=id)
        self._bars = bars
        self.styles.height = len(bars)

    def render(self) -> Content:
        width, rows = self.size.width, []
        label_width = min(max(cell_len(bar.label) for bar in self._bars), width * 2 // 5)
        figure_width = max(len(bar.figure) for bar in self._bars)
        length = max(0, width - label_width - figure_width - 2)
        for label, share, figure, colour in self._bars:
            filled = min(length, max(1, round(share * length))) if share else 0
            name = set_cell_size(clip(printable(label), label_width), label_width + 1)
            bar = ("■" * filled, colour), ("·" * (length - filled), "$panel")
            rows.append(Content.assemble(name, *bar, figure.rjust(figure_width + 1)))
        return Content("\n").join(rows)
