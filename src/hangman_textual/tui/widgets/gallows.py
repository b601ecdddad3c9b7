from textual.reactive import var

from hangman_textual.play.view import View
from hangman_textual.tui.art import DRAWINGS
from hangman_textual.tui.art.canvas import Canvas
from hangman_textual.tui.art.scenery import Moment
from hangman_textual.tui.widgets.painted import Frame, ViewWidget


class GallowsWidget(ViewWidget):
    """The drawing, be it the gallows or a gentler one."""

    art = var("gallows", init=False)
    _shown: Moment | None = None

    def watch_art(self) -> None:
        self.repaint()

    def watch_view(self) -> None:
        if self._moment(self.view) != self._shown:
            self.repaint()

    def paint(self, frame: Frame) -> None:
        self._shown = self._moment(self.view)
        canvas = Canvas(frame.width, frame.height)
        DRAWINGS[self.art](canvas, self._shown)
        for y, segments in enumerate(canvas.rows()):
            x = 0
            for text, style, _ in segments:
                x = frame.put(x, y, text, style)

    def _moment(self, view: View) -> Moment:
        board = view.board
        return Moment(
            board.lives_lost, board.rules.lives, board.outcome == "won", self.app.current_theme.dark
        )
