"""The bar that shows how far practice or a spelling test has got."""

from typing import ClassVar

from textual.reactive import var

from hangman_textual.play.view import View
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget

_WIDEST = 72


class ProgressLine(PaintedWidget):
    """A bar that shows how many words are done, how many are begun, and how many are left."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"progress--{part}" for part in ("done", "begun", "rest")
    }

    view: var[View] = var(View(), init=False)

    def watch_view(self, before: View, view: View) -> None:
        if view.progress != before.progress:
            self.repaint()

    def paint(self, frame: Frame) -> None:
        if not self.view.progress or not self.view.progress.total:
            return
        done, begun, total = self.view.progress
        figure = f"  {done:>{len(str(total))}} of {total}"
        width = min(_WIDEST, frame.width - 4) - len(figure)
        done_end, begun_end = (round(width * words / total) for words in (done, done + begun))
        pieces = [
            ("━" * done_end, self.style_of("progress--done")),
            ("╍" * (begun_end - done_end), self.style_of("progress--begun")),
            ("─" * (width - begun_end), self.style_of("progress--rest")),
            (figure, self.style_of()),
        ]
        frame.put_all((frame.width - width - len(figure)) // 2, frame.height - 1, pieces)
