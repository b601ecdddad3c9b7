from textual.reactive import var

from hangman_textual.play.view import View
from hangman_textual.tui.art import Scene, picture
from hangman_textual.tui.widgets.painted import Frame, ViewWidget


class GallowsWidget(ViewWidget):
    """The drawing, be it the gallows or a gentler one."""

    art = var("gallows", init=False)
    _shown: Scene | None = None

    def watch_art(self) -> None:
        self.repaint()

    def watch_view(self) -> None:
        if self._scene(self.view) != self._shown:
            self.repaint()

    def paint(self, frame: Frame) -> None:
        self._shown = self._scene(self.view)
        for y, segments in enumerate(picture(self.art, self._shown, frame.width, frame.height)):
            x = 0
            for text, style, _ in segments:
                x = frame.put(x, y, text, style)

    def _scene(self, view: View) -> Scene:
        board = view.board
        return Scene(
            board.lives_lost,
            board.rules.lives,
            board.outcome == "won",
            self.app.current_theme.dark,
            confetti=1 if view.player_won else None,
        )
