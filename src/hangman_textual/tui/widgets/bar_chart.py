from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rich.cells import cell_len, set_cell_size

from hangman_textual.tui.widgets.drawn import Drawn, Sheet
from hangman_textual.tui.wrapping import clip


class Bar(NamedTuple):
    """`share` runs from 0 to 1."""

    label: str
    share: float
    figure: str


class BarChart(Drawn):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"bar--filled", "bar--empty"}

    def __init__(self, bars: Sequence[Bar], *, id: str) -> None:
        super().__init__(id=id)
        self._bars = bars
        self.styles.height = len(bars)

    def paint(self, sheet: Sheet) -> None:
        labels = min(max(cell_len(bar.label) for bar in self._bars), sheet.width * 2 // 5)
        figures = max(len(bar.figure) for bar in self._bars)
        length = max(0, sheet.width - labels - figures - 2)
        for y, (label, share, figure) in enumerate(self._bars):
            filled = min(length, max(round(share * length), share > 0))
            x = sheet.put(0, y, set_cell_size(clip(label, labels), labels + 1), self.ink())
            x = sheet.put(x, y, "■" * filled, self.ink("bar--filled"))
            x = sheet.put(x, y, "·" * (length - filled), self.ink("bar--empty"))
            sheet.put(x, y, figure.rjust(figures + 1), self.ink())
