"""A QR code in half blocks."""

from collections.abc import Sequence
from typing import ClassVar

from hangman_textual.tui.widgets.painted import Frame, PaintedWidget

# Phones need a light margin around the code, and manage with two modules of it.
_MARGIN = 2
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


class QrCode(PaintedWidget):
    """Paints a QR code as large as it fits. `modules` are its rows of dark and light squares."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"qr--squares"}

    def __init__(self, modules: Sequence[Sequence[int]]) -> None:
        super().__init__()
        self._modules = modules
        # In modules, with the margin.
        self.side = len(modules) + 2 * _MARGIN

    def paint(self, frame: Frame) -> None:
        scale = max(1, min(frame.width // self.side, 2 * frame.height // self.side))
        side = self.side * scale
        left, top = max(0, frame.width - side) // 2, max(0, 2 * frame.height - side) // 4

        def is_dark(x: int, y: int) -> bool:
            column, row = x // scale - _MARGIN, y // scale - _MARGIN
            inside = range(len(self._modules))
            return column in inside and row in inside and bool(self._modules[row][column])

        for y in range(0, side, 2):
            line = "".join(_BLOCKS[is_dark(x, y), is_dark(x, y + 1)] for x in range(side))
            frame.put(left, top + y // 2, line, self.style_of("qr--squares"))
