from itertools import product
from typing import ClassVar

from hangman_textual.art.capitals import capitals
from hangman_textual.play.rounds.feedback import count
from hangman_textual.tui.widgets.painted import Frame, Piece, width_of
from hangman_textual.tui.widgets.view_widget import ViewWidget
from hangman_textual.tui.wrapping import clip


class EliminatedWidget(ViewWidget):
    """The misses under their label, and what is at stake: the lives and the points."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"tally--{part}" for part in ("label", "miss", "life", "spent", "figure")
    }

    def shown(self) -> object:
        view, board = self.view, self.view.board
        stakes = board.missed, board.lives_lost, board.rules, view.points, self._total()
        return stakes, view.phase, view.progress is None

    def paint(self, frame: Frame) -> None:
        board, points, total = self.view.board, self.view.points, self._total()
        if self.view.progress and not board.lives_lost:
            return  # A learner sees no stakes until something has gone wrong.
        label, life, spent = (
            self.style_of(f"tally--{part}") for part in ("label", "life", "spent")
        )
        lives = [(f"{count(board.lives_left, 'life', 'lives')} left", label)]
        hearts = [
            [(("♥" + gap) * board.lives_left, life), (("♡" + gap) * board.lives_lost, spent)]
            for gap in (" ", "")
        ]
        score = self._figure("Score", total)
        streak = self._figure("Streak", points.streak if points else None)
        worth = self._figure(
            "Worth", points.round if points and board.outcome == "playing" else None
        )
        if frame.height == 1:
            few = [(f" ♥{board.lives_left}", life)]
            most = [*hearts[0], *lives] if self.view.progress else score + few
            self._row(frame, 0, self._misses(), [most, few])
            return
        if frame.height >= 5:
            self._row(frame, 0, [lives], [self._figure("Score", None if total is None else "")])
            self._paint_large(frame, total)
        else:
            lefts = [[*each, (" ", label), *lives] for each in hearts] + hearts
            self._row(frame, 0, lefts, [score, []])
        self._row(frame, frame.height - 1, self._misses(), [worth + streak, worth, []])

    def _total(self) -> int | None:
        now, before = self.view.points, self.motion.before.points
        if now and before and now.total is not None and self.view.phase == "over":
            return self.motion.counted(before.total or 0, now.total)
        return now.total if now else None

    def _figure(self, name: str, value: int | str | None) -> list[Piece]:
        label, figure = self.style_of("tally--label"), self.style_of("tally--figure")
        return [] if value is None else [(f"  {name}", label), (f" {value}".rstrip(), figure)]

    def _misses(self) -> list[list[Piece]]:
        board, name = self.view.board, "Not in it" if self.view.progress else "Eliminated"
        label = (f"{name} ", self.style_of("tally--label"))
        if self.view.progress and not board.missed:
            return [[]]
        if not board.missed:
            return [[label, ("none", self.style_of("tally--spent"))]]
        letters, style = list(map(board.alphabet.label, board.missed)), self.style_of("tally--miss")
        tight = clip("".join(letters), self.size.width - len(f"{name}  ♥0"))
        return [[label, (text, style)] for text in (" ".join(letters), tight)]

    def _row(
        self, frame: Frame, y: int, lefts: list[list[Piece]], rights: list[list[Piece]]
    ) -> None:
        """The first pair that fits. The left side is squeezed before the right one is cut."""
        for right, left in product(rights, lefts):
            if width_of(left) + width_of(right) <= frame.width:
                break
        frame.put_all(0, y, left)
        frame.put_all(frame.width - width_of(right), y, right)

    def _paint_large(self, frame: Frame, total: int | None) -> None:
        board = self.view.board
        figure = capitals("" if total is None else str(total))
        room = frame.width - (len(figure[0]) + 2 if figure else 0)
        hearts = {"life": "♥" * board.lives_left, "spent": "♡" * board.lives_lost}
        if len(capitals("♥" * board.rules.lives)[0]) > room:
            hearts = {"life": f"♥ {board.lives_left}"}
        x = 0
        for part, text in hearts.items():
            for y, line in enumerate(capitals(text), 1):
                frame.put(x, y, line, self.style_of(f"tally--{part}"))
            x += len(capitals(text)[0]) + 1 if text else 0
        for y, line in enumerate(figure, 1):
            frame.put(frame.width - len(line), y, line, self.style_of("tally--figure"))
