"""The misses, the lives and the points."""

from itertools import product
from typing import ClassVar

from textual.reactive import var

from hangman_textual.art.capitals import capitals
from hangman_textual.core import Board
from hangman_textual.play.view import Points, View
from hangman_textual.play.wording import count
from hangman_textual.tui.motion import AT_REST
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget, Piece, width_of
from hangman_textual.tui.wrapping import clip

# With this many rows, the hearts and the score are drawn large.
_LARGE_HEIGHT = 5
_SHORTEST_STREAK_SHOWN = 2
# The ways to write one side of a row, from the longest to the shortest.
_Wordings = list[list[Piece]]


class EliminatedWidget(PaintedWidget):
    """Shows the letters that were missed, the lives that are left, and the points."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"tally--{part}" for part in ("label", "miss", "life", "spent", "figure")
    }

    # The game screen binds these.
    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    # These are derived from those, and painted.
    board = var(Board(), init=False)
    points = var(Points(), init=False)
    is_for_a_learner = var(False, init=False)

    def watch_view(self, view: View) -> None:
        self.board = view.board
        self.is_for_a_learner = view.progress is not None
        self._update_points()

    def watch_motion(self) -> None:
        self._update_points()

    def watch_board(self) -> None:
        self.repaint()

    def watch_points(self) -> None:
        self.repaint()

    def watch_is_for_a_learner(self) -> None:
        self.repaint()

    def _update_points(self) -> None:
        """Sets the points to paint. When a round ends, the total counts up from its old value."""
        points, before = self.view.points or Points(), self.motion.before.points
        if self.view.ending and before and points.total is not None:
            points = points._replace(total=self.motion.counted(before.total or 0, points.total))
        self.points = points

    def paint(self, frame: Frame) -> None:
        """Paints the lives, the score and the misses, in as much detail as the height allows."""
        board = self.board
        if self.is_for_a_learner and not board.lives_lost:
            return  # A learner is shown no lives until they have lost one.
        lives = self._piece(f"{count(board.lives_left, 'life', 'lives')} left", "label")
        spaced, tight = self._hearts(gap=" "), self._hearts(gap="")
        score = self._figure("Score", self.points.total)
        streak = self._streak()
        if frame.height == 1:
            shortest = [self._piece(f" ♥{board.lives_left}", "life")]
            longest = [*spaced, lives] if self.is_for_a_learner else score + shortest
            self._paint_row(frame, 0, self._misses(), [longest, shortest])
            return
        if frame.height >= _LARGE_HEIGHT:
            label = [self._piece("  Score", "label")] if score else []
            self._paint_row(frame, 0, [[lives, *streak], [lives]], [label])
            self._paint_large(frame)
        else:
            gap = self._piece(" ", "label")
            number = self._piece(f"{board.lives_left} left", "label")
            lefts = [[*spaced, gap, lives], [*tight, gap, lives], [*tight, gap, number]]
            lefts += [spaced, tight]
            self._paint_row(frame, 0, lefts, [streak + score, score, []])
        self._paint_row(frame, frame.height - 1, self._misses(), [*self._worth(), []])

    def _piece(self, text: str, part: str) -> Piece:
        return text, self.style_of(f"tally--{part}")

    def _hearts(self, gap: str) -> list[Piece]:
        return [
            self._piece(f"♥{gap}" * self.board.lives_left, "life"),
            self._piece(f"♡{gap}" * self.board.lives_lost, "spent"),
        ]

    def _figure(self, name: str, value: int | None) -> list[Piece]:
        """Gives a number after its label, or nothing if it is 0, which would puzzle a newcomer."""
        if not value:
            return []
        return [self._piece(f"  {name} ", "label"), self._piece(f"{value:,}", "figure")]

    def _streak(self) -> list[Piece]:
        streak = self.points.streak or 0
        if streak < _SHORTEST_STREAK_SHOWN:
            return []
        return [self._piece(f"  {streak:,}", "figure"), self._piece(" in a row", "label")]

    def _worth(self) -> _Wordings:
        """Gives the ways to say what a right answer would earn now, longest first."""
        if not self.points.round or self.board.outcome != "playing":
            return []
        figure = self._piece(f"{self.points.round:,}", "figure")
        unit = self._piece(" points", "label")
        return [
            [self._piece("  Solve it for ", "label"), figure, unit],
            [self._piece("  Win ", "label"), figure, unit],
        ]

    def _misses(self) -> _Wordings:
        """Gives the ways to write the missed letters after their label, longest first."""
        board = self.board
        name = "Not in it" if self.is_for_a_learner else "Eliminated"
        label = self._piece(f"{name} ", "label")
        if not board.missed:
            return [[]] if self.is_for_a_learner else [[label, self._piece("none", "spent")]]
        letters = [board.alphabet.label(key) for key in board.missed]
        tight = clip("".join(letters), self.size.width - len(f"{name}  ♥0"))
        return [[label, self._piece(text, "miss")] for text in (" ".join(letters), tight)]

    def _paint_row(self, frame: Frame, y: int, lefts: _Wordings, rights: _Wordings) -> None:
        """Paints one of `lefts` at the left of row y, and one of `rights` at the right.

        Both lists go from longest to shortest. Every left text is tried before the right one is
        shortened.
        """
        for right, left in product(rights, lefts):
            if width_of(left) + width_of(right) <= frame.width:
                break
        frame.put_all(0, y, left)
        frame.put_all(frame.width - width_of(right), y, right)

    def _paint_large(self, frame: Frame) -> None:
        """Draws the hearts and the score large. Hearts that do not all fit become a number."""
        board = self.board
        score = capitals(str(self.points.total or ""))
        room = frame.width - (len(score[0]) + 2 if score else 0)
        hearts = {"life": "♥" * board.lives_left, "spent": "♡" * board.lives_lost}
        if len(capitals("♥" * board.rules.lives)[0]) > room:
            hearts = {"life": f"♥ {board.lives_left}"}
        x = 0
        for part, text in hearts.items():
            lines = capitals(text)
            for y, line in enumerate(lines, 1):
                frame.put(x, y, line, self.style_of(f"tally--{part}"))
            x += len(lines[0]) + 1 if lines else 0
        for y, line in enumerate(score, 1):
            frame.put(frame.width - len(line), y, line, self.style_of("tally--figure"))
