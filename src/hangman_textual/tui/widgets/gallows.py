from hangman_textual.art import Scene, picture
from hangman_textual.tui.widgets.painted import Frame
from hangman_textual.tui.widgets.view_widget import ViewWidget


class GallowsWidget(ViewWidget):
    """The drawing, be it the gallows or a gentler one."""

    def shown(self) -> tuple[str, Scene]:
        view, board = self.view, self.view.board
        art, spent = view.drawing or ("", 0)
        return art, Scene(
            spent + board.lives_lost,
            spent + board.rules.lives,
            safe=board.outcome == "won" if board.tiles else view.player_won,
            night=self.app.current_theme.dark,
            confetti=self.motion.confetti(view),
            jolt=self.motion.jolt(view),
        )

    def paint(self, frame: Frame) -> None:
        if not self.view.drawing:
            return
        for y, segments in enumerate(picture(*self.shown(), frame.width, frame.height)):
            x = 0
            for text, style, _ in segments:
                x = frame.put(x, y, text, style)
