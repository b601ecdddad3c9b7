"""The drawing."""

from textual.reactive import var

from hangman_textual.art import Scene, picture
from hangman_textual.play.view import View
from hangman_textual.tui.motion import AT_REST
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget


class GallowsWidget(PaintedWidget):
    """Draws the lives that are lost, as the gallows or as another drawing."""

    # The game screen binds these.
    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    # These are derived from those, and painted. `art` is empty where there is no drawing.
    art = var("", init=False)
    scene = var(Scene(lost=0, lives=1, won=False, night=True), init=False)

    def watch_view(self, view: View) -> None:
        self.art = view.drawing.art if view.drawing else ""
        self._update_scene()

    def watch_motion(self) -> None:
        self._update_scene()

    def watch_art(self) -> None:
        self.repaint()

    def watch_scene(self) -> None:
        self.repaint()

    def _update_scene(self) -> None:
        view, board = self.view, self.view.board
        spent = view.drawing.lives_spent if view.drawing else 0
        self.scene = Scene(
            spent + board.lives_lost,
            spent + board.rules.lives,
            won=board.outcome == "won" if board.tiles else view.player_won,
            night=self.app.current_theme.dark,
            confetti=self.motion.confetti(view),
            jolt=self.motion.jolt(view),
        )

    def paint(self, frame: Frame) -> None:
        if not self.art:
            return
        # The theme may have changed since the view did.
        scene = self.scene._replace(night=self.app.current_theme.dark)
        for y, segments in enumerate(picture(self.art, scene, frame.width, frame.height)):
            x = 0
            for segment in segments:
                x = frame.put(x, y, segment.text, segment.style)
