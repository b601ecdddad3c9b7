from hangman_textual.tui.widgets.drawn import Drawn, Sheet
from hangman_textual.tui.wrapping import wrap

MIN_WIDTH, MIN_HEIGHT = 40, 12
_TEXT = f"Window too small. Make it {MIN_WIDTH}x{MIN_HEIGHT} or more; your round is kept."


class TooSmall(Drawn):
    """Every screen has one, which the stylesheet shows in place of the rest."""

    def paint(self, sheet: Sheet) -> None:
        lines = wrap(_TEXT, sheet.width)
        for y, line in enumerate(lines, max(0, sheet.height - len(lines)) // 2):
            sheet.centre(y, line, self.ink())
