"""Painted widgets that follow the game screen's model."""

from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.geometry import Region
from textual.reactive import var

from hangman_textual.play.view import View
from hangman_textual.tui.motion import AT_REST, Motion
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget


class ViewWidget(PaintedWidget):
    """It is painted again only when what it shows changes."""

    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    _shown: object = None

    def shown(self) -> object:
        """All that the painting takes from `view` and `motion`."""
        return self.view

    def watch_view(self) -> None:
        if (shown := self.shown()) != self._shown:
            self._shown = shown
            self.repaint()

    def watch_motion(self, motion: Motion) -> None:
        # The first frame comes with its view.
        if motion.frame:
            self.watch_view()


class ScrollingWidget(ViewWidget):
    """Scrolls by the wheel, or by two arrows at its right edge, when its lines do not all fit."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"scroll--arrow"}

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
        """Returns the lines that are in sight in `rows`. Leave the last column free."""
        last = lines - len(rows)
        top = max(0, min(self.top, last))
        self.set_reactive(ScrollingWidget.top, top)
        arrows = {rows.start: "▲" * (top > 0)} | ({rows.stop - 1: "▼"} if top < last else {})
        for y, arrow in arrows.items():
            if arrow and rows:
                frame.put(frame.width - 1, y, arrow, self.style_of("scroll--arrow"))
                frame.targets[arrow] = Region(frame.width - 1, y, 1, 1)
        return range(top, min(lines, top + len(rows)))
