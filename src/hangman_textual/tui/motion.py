"""The animations after a guess, worked out from the old view, the new view and the time."""

from math import inf
from typing import NamedTuple

from hangman_textual.play.view import View

# Twenty frames a second look smooth in a terminal, at a third of the cost of sixty.
FRAME_SECONDS = 0.05
# A tile turns over, and then glows, for these numbers of frames.
TURN_FRAMES, GLOW_FRAMES = 3, 6
# The frames between one tile's turn and the next, and the most between the first and the last.
_RIPPLE_STEP, _LONGEST_RIPPLE = 2, 14
# The drawing's shift in pixels, in each frame after a miss.
_JOLT = (2, -2, 2, -1, 1, -1)
# The frame in which the score starts to count up, and the frames that it takes.
_COUNT_START, _COUNT_FRAMES = 4, 18
_CONFETTI_FRAMES = 32


class Motion(NamedTuple):
    """The animation that leads from the last view to the present one, at one moment.

    before: The view that the present one replaced.
    frame: The frames since then. It is infinite when everything is at rest.
    """

    before: View = View()
    frame: float = inf

    def length(self, view: View) -> int:
        """How many frames the animation from `before` to this view lasts."""
        if view.phase in ("over", "finished"):
            return _CONFETTI_FRAMES if view.phase != self.before.phase else 0
        if view.round_id != self.before.round_id:
            return 0
        ripple = max(self._delays(view).values(), default=-TURN_FRAMES)
        return ripple + TURN_FRAMES + GLOW_FRAMES

    def turns(self, view: View) -> dict[int, int]:
        """Maps the index of each tile that still turns over or glows to the frame it has reached.

        The frame is negative for a tile that is waiting for its turn.
        """
        return {
            place: int(self.frame) - delay
            for place, delay in self._delays(view).items()
            if self.frame - delay < TURN_FRAMES + GLOW_FRAMES
        }

    def lit_key(self, view: View) -> str:
        """The keyboard's key to highlight because it was just played, or "" for none."""
        is_new = self.frame < GLOW_FRAMES and view.feedback != self.before.feedback
        return view.feedback.key if is_new else ""

    def jolt(self, view: View) -> int:
        """Gives the pixels by which to shake the drawing sideways. It is 0 except after a miss."""
        is_miss = self._same_round(view) and view.board.lives_lost > self.before.board.lives_lost
        return _JOLT[int(self.frame)] if is_miss and self.frame < len(_JOLT) else 0

    def confetti(self, view: View) -> float | None:
        """How far the confetti has fallen, from 0 to 1, or None unless the player has won."""
        return min(1, self.frame / _CONFETTI_FRAMES) if view.player_won else None

    def counted(self, start: int, end: int) -> int:
        """Gives the score to show in this frame, as it counts up from `start` to `end`.

        A score that has gone down is shown at once.
        """
        done = min(1, max(0, self.frame - _COUNT_START) / _COUNT_FRAMES)
        # The count slows down as it nears the end.
        eased = 1 - (1 - done) ** 2
        return end if end < start else round(start + (end - start) * eased)

    def _same_round(self, view: View) -> bool:
        """Whether this view and the one before show the same round, with as many tiles."""
        before = self.before
        return view.round_id == before.round_id and len(view.board.tiles) == len(before.board.tiles)

    def _delays(self, view: View) -> dict[int, int]:
        """Maps the index of each tile that turns over to the frames that it waits first.

        Newly shown tiles turn from left to right, and a win turns them all.
        """
        if self.frame == inf or not self._same_round(view):
            return {}
        old, new = self.before.board, view.board
        is_win = new.outcome == "won" and old.outcome != "won"
        places = [
            place
            for place, tile in enumerate(new.tiles)
            if tile.state in ("found", "unfound") and (is_win or old.tiles[place].state == "hidden")
        ]
        step = min(_RIPPLE_STEP, _LONGEST_RIPPLE / max(1, len(places)))
        return {place: int(number * step) for number, place in enumerate(places)}


AT_REST = Motion()
