"""What the drawings share."""

from math import ceil, sin
from typing import NamedTuple

from hangman_textual.art.canvas import HEIGHT, Canvas

GROUND = 23
FESTIVE = ("#ff5d6c", "#ffd23f", "#3ecf8e", "#b78cff", "#ff9640", "#3f8cff")
_CONFETTI_PER_PIXEL = 1.1
_SCATTER = ((-14, 3), (-11, 13), (-6, 1), (-4, 9), (0, 6), (4, 1), (9, 10), (11, 2), (13, 15))


class Scene(NamedTuple):
    """What a drawing shows. `lost` equals `lives` once the round is lost, however it was.

    `safe`: the word was found, by whoever. `confetti`: how far it has fallen, from 0 to 1, if
    there is any. `jolt`: a shift sideways, in pixels.
    """

    lost: int
    lives: int
    safe: bool
    night: bool
    confetti: float | None = None
    jolt: int = 0

    def steps(self, of: int) -> int:
        """How many of so many steps are done: more with each miss, and all only with the last."""
        done = ceil(of * self.lost / self.lives)
        return done if self.lost == self.lives else min(done, of - 1)


def scatter(canvas: Canvas) -> list[tuple[int, int]]:
    """Points spread over the sky, however wide it is."""
    panels = range(-int(canvas.half_width // 31) - 1, int(canvas.half_width // 31) + 2)
    return [(x + 31 * panel, (y + 5 * panel) % 17) for panel in panels for x, y in _SCATTER]


def ground(canvas: Canvas, near: str, far: str) -> None:
    for panel in range(-int(canvas.half_width // 44) - 1, int(canvas.half_width // 44) + 2):
        canvas.ellipse(44 * panel - 13, GROUND + 2, 13.5, 5.4, far)
        canvas.ellipse(44 * panel + 12, GROUND + 2, 12.5, 4.4, far)
    canvas.box(-canvas.half_width - 1, GROUND, canvas.half_width + 1, HEIGHT, near)


def cloud(canvas: Canvas, x: float, y: float) -> None:
    if canvas.has_detail:
        canvas.ellipse(x, y, 4.4, 1.3, "#eef7ff")
        canvas.ellipse(x - 1, y - 1, 2.4, 1.3, "#eef7ff")


def confetti(canvas: Canvas, progress: float) -> None:
    """It starts above the picture at 0, and at 1 it lies on the ground."""
    for number in range(round(_CONFETTI_PER_PIXEL * 2 * canvas.half_width * canvas.scale)):
        # Multiples of irrational numbers spread evenly, and are the same in every frame.
        across, delay, depth = (number * step % 1 for step in (0.6180, 0.4142, 0.7321))
        fallen = min(1, (progress - 0.45 * delay) / 0.55)
        if fallen > 0 and (fallen < 1 or number % 2):
            x = (2 * across - 1) * canvas.half_width + 1.5 * sin(number + 7 * fallen)
            y = canvas.top + (GROUND + 2.4 * depth - canvas.top) * fallen
            canvas.line(x, y, x, y, FESTIVE[number // 2 % len(FESTIVE)], 0.8)
