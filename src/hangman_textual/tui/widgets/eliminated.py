from typing import ClassVar

from hangman_textual.play.feedback import count
from hangman_textual.tui.widgets.painted import Frame, ViewWidget

_LABEL = "Eliminated"


class EliminatedWidget(ViewWidget):
    """The misses under their label, and the lives left. With one row, they share it."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"tally--{part}" for part in ("label", "miss", "life", "spent")
    }

    def paint(self, frame: Frame) -> None:
        board = self.view.board
        letters = list(map(board.alphabet.label, board.missed))
        label, miss, life = (self.style_of(f"tally--{part}") for part in ("label", "miss", "life"))
        x = frame.put(0, 0, _LABEL, label)
        if frame.height == 1:
            lives = f"♥{board.lives_left}"
            joint = " " if x + 2 * len(letters) + len(lives) < frame.width else ""
            frame.put(x + 1, 0, joint.join(letters), miss)
            frame.put(frame.width - len(lives), 0, lives, life)
            return
        joint = " " if 4 * board.rules.lives <= frame.width else ""
        frame.put(
            0,
            1,
            " ".join(letters) or "none yet",
            miss if letters else self.style_of("tally--spent"),
        )
        caption = f"{count(board.lives_left, 'life', 'lives')} left"
        frame.put(frame.width - len(caption), 0, caption, label)
        x = frame.width - len(joint + "♥") * board.rules.lives
        x = frame.put(x, 1, (joint + "♥") * board.lives_left, life)
        frame.put(x, 1, (joint + "♡") * board.lives_lost, self.style_of("tally--spent"))
