from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rich.cells import cell_len, set_cell_size

from hangman_textual.core.validation import printable
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget
from hangman_textual.tui.wrapping import clip


class Bar(NamedTuple):
    """`share` runs from 0 to 1."""

    label: str
    share: float
    figure: str
    is_bad: bool = False


class BarChart(PaintedWidget):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"bar--filled", "bar--bad", "bar--empty"}

    def __init__(self, bars: Sequence[Bar], *, id: str) -> None:
        super().__init__(id=id)
        self._bars = bars
        self.styles.height = len(bars)

    def paint(self, frame: Frame) -> None:
        labels = min(max(cell_len(bar.label) for bar in self._bars), frame.width * 2 // 5)
        figures = max(len(bar.figure) for bar in self._bars)
        length = max(0, frame.width - labels - figures - 2)
        for y, (label, share, figure, is_bad) in enumerate(self._bars):
            filled = min(length, max(round(share * length), share > 0))
            x = frame.put(
                0, y, set_cell_size(clip(printable(label), labels), labels + 1), self.style_of()
            )
            x = frame.put(
                x, y, "■" * filled, self.style_of("bar--bad" if is_bad else "bar--filled")
            )
            x = frame.put(x, y, "·" * (length - filled), self.style_of("bar--empty"))
            frame.put(x, y, figure.rjust(figures + 1), self.style_of())
