"""Runs the timer that steps an animation through its frames."""

from collections.abc import Callable
from time import monotonic

from textual.timer import Timer
from textual.widget import Widget

from hangman_textual.play.view import View
from hangman_textual.tui.motion import AT_REST, FRAME_SECONDS, Motion


class Animator:
    """Calls `show` with each frame of an animation. Its timer runs only while one lasts."""

    def __init__(self, owner: Widget, show: Callable[[Motion], None]) -> None:
        self._owner = owner
        self._show = show
        self._timer: Timer | None = None

    def start(self, before: View, view: View) -> None:
        """Starts the animation from one view to the next. The last one must have been stopped."""
        motion, started = Motion(before, 0), monotonic()
        length = motion.length(view)

        def tick() -> None:
            frame = round((monotonic() - started) / FRAME_SECONDS)
            if frame < length:
                self._show(Motion(before, frame))
            else:
                self.stop()

        if length:
            self._show(motion)
            self._timer = self._owner.set_interval(FRAME_SECONDS, tick)

    def stop(self) -> None:
        """Skips to the end of any animation."""
        if self._timer:
            self._timer.stop()
        self._show(AT_REST)
        self._timer = None
