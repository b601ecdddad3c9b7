"""What is shown in a window that is too small to play in."""

from hangman_textual.tui.geometry import MIN_HEIGHT, MIN_WIDTH
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget
from hangman_textual.tui.wrapping import wrap

_TEXT = f"Window too small. Make it {MIN_WIDTH}x{MIN_HEIGHT} or more."


class TooSmall(PaintedWidget):
    """Asks for a larger window. The stylesheet shows it in place of everything else."""

    def paint(self, frame: Frame) -> None:
        lines = wrap(_TEXT, frame.width)
        for y, line in enumerate(lines, max(0, frame.height - len(lines)) // 2):
            frame.centre(y, line, self.style_of())
