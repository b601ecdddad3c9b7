"""What moves after a guess. All of it follows from two views and the time between them."""

from math import inf
from typing import NamedTuple

from hangman_textual.play.view import View

# Twenty frames a second look smooth in a terminal, at a third of the cost of sixty.
FRAME_SECONDS = 0.05
TURN_FRAMES, GLOW_FRAMES = 3, 6
_LONGEST_RIPPLE = 14
_JOLT = (2, -2, 2, -1, 1, -1)
_COUNT_START, _COUNT_FRAMES = 4, 18
_CONFETTI_FRAMES = 32


class Motion(NamedTuple):
    """`before` is the view that the present one replaced, `frame` frames ago."""

    before: View = View()
    frame: float = inf

    def length(self, view: View) -> int:
        """The first frame in which everything is at rest."""
        if view.phase in ("over", "finished"):
            return _CONFETTI_FRAMES if view.phase != self.before.phase else 0
        if view.round_id != self.before.round_id:
            return 0
        ripple = max(self._delays(view).values(), default=-TURN_FRAMES)
        return ripple + TURN_FRAMES + GLOW_FRAMES

    def turns(self, view: View) -> dict[int, int]:
        """The own frame of each tile that still turns or glows: negative while it waits."""
        return {
            place: int(self.frame) - delay
            for place, delay in self._delays(view).items()
            if self.frame - delay < TURN_FRAMES + GLOW_FRAMES
        }

    def lit_key(self, view: View) -> str:
        is_new = self.frame < GLOW_FRAMES and view.feedback != self.before.feedback
        return view.feedback.key if is_new else ""

    def jolt(self, view: View) -> int:
        is_miss = self._same_round(view) and view.board.lives_lost > self.before.board.lives_lost
        return _JOLT[int(self.frame)] if is_miss and self.frame < len(_JOLT) else 0

    def confetti(self, view: View) -> float | None:
        """How far it has fallen, from 0 to 1."""
        return min(1, self.frame / _CONFETTI_FRAMES) if view.player_won else None

    def counted(self, start: int, end: int) -> int:
        """The number to show on the way up from start to end."""
        done = min(1, max(0, self.frame - _COUNT_START) / _COUNT_FRAMES)
        return end if end < start else round(start + (end - start) * (1 - (1 - done) ** 2))

    def _same_round(self, view: View) -> bool:
        before = self.before
        return view.round_id == before.round_id and len(view.board.tiles) == len(before.board.tiles)

    def _delays(self, view: View) -> dict[int, int]:
        """The tiles that changed turn from left to right, and a win turns them all."""
        if self.frame == inf or not self._same_round(view):
            return {}
        old, new = self.before.board, view.board
        is_win = new.outcome == "won" != old.outcome
        places = [
            place
            for place, tile in enumerate(new.tiles)
            if tile.state in ("found", "unfound") and (is_win or old.tiles[place].state == "hidden")
        ]
        step = min(2, _LONGEST_RIPPLE / max(1, len(places)))
        return {place: int(number * step) for number, place in enumerate(places)}


AT_REST = Motion()
