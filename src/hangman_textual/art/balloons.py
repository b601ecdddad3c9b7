"""A bear in a basket, held up by a balloon for each life. It lands softly when all have popped."""

from math import copysign

from hangman_textual.art import scenery
from hangman_textual.art.canvas import Canvas, mix
from hangman_textual.art.scenery import FESTIVE, Scene

DESCRIPTION = "A bear floats until the last one pops"

FUR, MUZZLE, BLACK = "#c0834a", "#f3d5a8", "#28262c"
WICKER, RIM, STRING = "#d9a441", "#8a5a22", "#f4f9ff"
# The (x, y) of each balloon, for few lives and for many. The first is in front and pops last.
_FEW = ((0, 4), (-6, 5), (6, 5), (-3, 2), (3, 2), (-11, 4), (11, 4))
_MANY = (
    *((0, 6), (-5, 6), (5, 6), (-2, 2), (2, 2), (-7, 2)),
    *((7, 2), (-10, 6), (10, 6), (-12, 2), (12, 2), (-9, 10)),
    *((9, 10), (-13, 9), (13, 9), (-4, 10), (4, 10), (0, 10)),
)


def draw(canvas: Canvas, scene: Scene) -> None:
    """Paints the bear in its basket. With each miss a balloon pops, and the basket sinks."""
    canvas.sky("#58aef0", "#cdeafb")
    for x, y in ((-13, 15), (14, 13), (-30, 6), (31, 7)):
        scenery.cloud(canvas, x, y)
    scenery.ground(canvas, "#4ea85a", "#9ed3a0")
    drop = round(4 * scene.lost / scene.lives)
    places, radius = (_FEW, 2.9) if scene.lives <= len(_FEW) else (_MANY, 2.3)
    balloons = min(scene.lives, len(places))
    unpopped = balloons - scene.steps_shown(balloons)
    flying = [(x, y + 1 + drop) for x, y in places[:unpopped]]
    for x, y in flying:
        # A string is tied to the nearer end of the basket's rim, or to its middle.
        tied_at = 0 if x == 0 else copysign(4, x)
        canvas.line(x, y + 3, tied_at, 17 + drop, STRING, 0.3)
    for number, (x, y) in reversed(list(enumerate(flying))):
        _balloon(canvas, x, y, radius, FESTIVE[number % len(FESTIVE)])
    if scene.lost and not scene.won:
        # The scraps of the balloon that popped last.
        x, y = places[unpopped]
        for across, down in ((-2, -1), (2, -1), (0, -2), (-1, 2), (2, 1)):
            canvas.dot(x + across, y + 1 + drop + down, FESTIVE[unpopped % len(FESTIVE)])
    _bear(canvas, 15 + drop, waving=scene.won)


def _balloon(canvas: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    """Paints one balloon around this centre, with its knot and a highlight."""
    canvas.ellipse(x, y, radius, radius + 0.5, colour)
    canvas.dot(x, y + int(radius + 1.5), mix(colour, "#000000", 0.25))
    canvas.dot(x - 1, y - 1, mix(colour, "#ffffff", 0.7))


def _bear(canvas: Canvas, y: int, waving: bool) -> None:
    """Paints the bear and its basket, with the middle of its head at height `y`."""
    for side in (-1, 1):
        canvas.box(2.5 * side - 0.5, y - 3, 2.5 * side + 0.5, y - 2, RIM, corner=1)
        if waving:
            canvas.line(4 * side, y + 2, 6 * side, y - 1, FUR, 1.4)
    canvas.ellipse(0, y, 3.4, 2.6, FUR)
    canvas.box(-1, y + 1, 1, y + 2, MUZZLE, corner=1.2)
    for x, down in ((-1, -1), (1, -1), (0, 1)):
        canvas.dot(x, y + down, BLACK)
    canvas.box(-3, y + 3, 3, y + 6, WICKER, corner=0.8)
    canvas.box(-4, y + 3, 4, y + 3, RIM)
    for x in (-2, 0, 2):
        canvas.dot(x, y + 5, RIM)
