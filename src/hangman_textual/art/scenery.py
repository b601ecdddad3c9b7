"""The scene that a drawing is asked to show, and the scenery that all the drawings share."""

from math import ceil, sin
from typing import NamedTuple

from hangman_textual.art.canvas import HEIGHT, Canvas

# The y at which the ground begins.
GROUND = 23
# The sky and the hills repeat sideways, in panels of these widths.
_SKY_PANEL, _HILLS_PANEL = 31, 44
_SKY_HEIGHT = 17
FESTIVE = ("#ff5d6c", "#ffd23f", "#3ecf8e", "#b78cff", "#ff9640", "#3f8cff")
_CONFETTI_PER_PIXEL = 1.1
# The shares of the whole animation for which a piece of confetti may wait, and then falls.
_LONGEST_DELAY, _FALL_TIME = 0.45, 0.55
_SKY_POINTS = ((-14, 3), (-11, 13), (-6, 1), (-4, 9), (0, 6), (4, 1), (9, 10), (11, 2), (13, 15))


class Scene(NamedTuple):
    """The state of a round, as far as a drawing shows it.

    lost: The lives lost. It equals `lives` once the round is lost, even by giving up.
    lives: The lives that the round began with.
    won: Whether the word was found.
    night: Whether to draw a night sky, for a dark theme.
    confetti: How far the confetti has fallen, from 0 to 1, or None if there is none.
    jolt: A shift sideways, in pixels, which shakes the picture after a miss.
    """

    lost: int
    lives: int
    won: bool
    night: bool
    confetti: float | None = None
    jolt: int = 0

    def steps_shown(self, total: int) -> int:
        """Gives how many of a drawing's `total` steps to show, in proportion to the lives lost.

        The last step is shown only when the last life is lost.
        """
        done = ceil(total * self.lost / self.lives)
        return done if self.lost == self.lives else min(done, total - 1)


def _panels(canvas: Canvas, width: int) -> range:
    """Gives the numbers of the panels of this width that cover the canvas.

    The scenery repeats sideways in panels. Panel 0 is in the middle, and panel -1 is to its left.
    """
    each_side = int(canvas.half_width // width) + 1
    return range(-each_side, each_side + 1)


def sky_points(canvas: Canvas) -> list[tuple[int, int]]:
    """Gives the (x, y) of points spread over the whole sky, for stars or snowflakes."""
    # Each panel's points are shifted down, so that the repetition does not show.
    return [
        (x + _SKY_PANEL * panel, (y + 5 * panel) % _SKY_HEIGHT)
        for panel in _panels(canvas, _SKY_PANEL)
        for x, y in _SKY_POINTS
    ]


def ground(canvas: Canvas, near: str, far: str) -> None:
    """Paints the ground in the colour `near`, and hills behind it in the colour `far`."""
    for panel in _panels(canvas, _HILLS_PANEL):
        canvas.ellipse(_HILLS_PANEL * panel - 13, GROUND + 2, 13.5, 5.4, far)
        canvas.ellipse(_HILLS_PANEL * panel + 12, GROUND + 2, 12.5, 4.4, far)
    canvas.box(-canvas.half_width - 1, GROUND, canvas.half_width + 1, HEIGHT, near)


def cloud(canvas: Canvas, x: float, y: float) -> None:
    """Paints a small cloud around (x, y), unless the picture is too small for details."""
    if canvas.has_detail:
        canvas.ellipse(x, y, 4.4, 1.3, "#eef7ff")
        canvas.ellipse(x - 1, y - 1, 2.4, 1.3, "#eef7ff")


def confetti(canvas: Canvas, progress: float) -> None:
    """Paints falling confetti. It is above the picture at `progress` 0, and on the ground at 1."""
    for number in range(round(_CONFETTI_PER_PIXEL * 2 * canvas.half_width * canvas.scale)):
        # Multiples of irrational numbers spread evenly, and are the same in every frame.
        across, delay, depth = (number * step % 1 for step in (0.6180, 0.4142, 0.7321))
        fallen = min(1, (progress - _LONGEST_DELAY * delay) / _FALL_TIME)
        # Only every other piece stays once it has landed.
        if fallen > 0 and (fallen < 1 or number % 2):
            x = (2 * across - 1) * canvas.half_width + 1.5 * sin(number + 7 * fallen)
            y = canvas.top + (GROUND + 2.4 * depth - canvas.top) * fallen
            canvas.line(x, y, x, y, FESTIVE[number // 2 % len(FESTIVE)], 0.8)
