"""A painted widget that can scroll."""

from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.geometry import Region
from textual.reactive import var

from hangman_textual.tui.widgets.painted import Frame, PaintedWidget


class ScrollingWidget(PaintedWidget):
    """Scrolls by the wheel, or by two arrows at its right edge, when its lines do not all fit."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"scroll--arrow"}

    # The first line that is in sight.
    top = var(0, init=False)

    def watch_top(self) -> None:
        self.repaint()

    def on_mouse_scroll_down(self) -> None:
        self.top += 1

    def on_mouse_scroll_up(self) -> None:
        self.top -= 1

    def clicked(self, target: Hashable, event: events.Click) -> None:
        self.top += 1 if target == "▼" else -1

    def paint_arrows(self, frame: Frame, rows: range, lines: int) -> range:
        """Paints an arrow for each way that there is more to see, in the frame's last column.

        `rows` are the rows that the `lines` lines scroll in. Gives the lines that are in sight.
        """
        last_top = lines - len(rows)
        top = max(0, min(self.top, last_top))
        self.set_reactive(ScrollingWidget.top, top)
        # With only one row, the two arrows would share a cell, so the down arrow replaces the up.
        arrows = {}
        if rows and top > 0:
            arrows[rows.start] = "▲"
        if rows and top < last_top:
            arrows[rows.stop - 1] = "▼"
        for y, arrow in arrows.items():
            frame.put(frame.width - 1, y, arrow, self.style_of("scroll--arrow"))
            frame.targets[arrow] = Region(frame.width - 1, y, 1, 1)
        return range(top, min(lines, top + len(rows)))
