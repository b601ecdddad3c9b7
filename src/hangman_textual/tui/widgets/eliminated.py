from typing import ClassVar

from hangman_textual.play.feedback import count
from hangman_textual.tui.widgets.drawn import Bound, Sheet

_LABEL = "Eliminated"


class EliminatedWidget(Bound):
    """The misses under their label, and the lives left. With one row, they share it."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"tally--{part}" for part in ("label", "miss", "life", "spent")
    }

    def paint(self, sheet: Sheet) -> None:
        board = self.view.board
        letters = list(map(board.alphabet.label, board.missed))
        label, miss, life = (self.ink(f"tally--{part}") for part in ("label", "miss", "life"))
        x = sheet.put(0, 0, _LABEL, label)
        if sheet.height == 1:
            lives = f"♥{board.lives_left}"
            joint = " " if x + 2 * len(letters) + len(lives) < sheet.width else ""
            sheet.put(x + 1, 0, joint.join(letters), miss)
            sheet.put(sheet.width - len(lives), 0, lives, life)
            return
        joint = " " if 4 * board.rules.lives <= sheet.width else ""
        sheet.put(
            0, 1, " ".join(letters) or "none yet", miss if letters else self.ink("tally--spent")
        )
        caption = f"{count(board.lives_left, 'life', 'lives')} left"
        sheet.put(sheet.width - len(caption), 0, caption, label)
        x = sheet.width - len(joint + "♥") * board.rules.lives
        x = sheet.put(x, 1, (joint + "♥") * board.lives_left, life)
        sheet.put(x, 1, (joint + "♡") * board.lives_lost, self.ink("tally--spent"))
