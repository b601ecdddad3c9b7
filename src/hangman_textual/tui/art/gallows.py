"""The gallows. With over six lives, the first misses build it."""

from collections.abc import Callable

from hangman_textual.tui.art import scenery
from hangman_textual.tui.art.canvas import Canvas
from hangman_textual.tui.art.scenery import Moment

WOOD, SHADE, ROPE = "#b97a42", "#7d4c26", "#ecd9a8"
SKIN, HAIR, INK = "#ffd0a1", "#7a3c1e", "#28262c"
BLUSH, MOUTH, SHUT = "#ffa38f", "#b5484a", "#b9835c"
SHIRT, TROUSERS = "#f2545f", "#4f8df0"
_FIGURE_PARTS = 6
_X = 4  # Where the figure is.


def draw(canvas: Canvas, moment: Moment) -> None:
    _backdrop(canvas, moment)
    frame = _frame(canvas)
    if moment.lives >= _FIGURE_PARTS:
        built = len(frame) + _FIGURE_PARTS - moment.lives + moment.lost
    else:
        built = len(frame) + moment.steps(_FIGURE_PARTS)
    if moment.won:
        scenery.confetti(canvas)
    # The rope is the frame's last part, and a winner sees no more of it.
    for part in (frame[:-1] if moment.won else frame + _figure(canvas, moment))[:built]:
        part()
    if moment.won:
        _set_free(canvas)


def _backdrop(canvas: Canvas, moment: Moment) -> None:
    if moment.night:
        canvas.sky("#141446", "#742f80")
        for x, y in scenery.scatter(canvas)[::2]:
            canvas.dot(x, y, "#8f92c9")
        if canvas.has_detail:
            canvas.disc(12, 4, 2, "#f6efcf")
        canvas.dot(11, 4, "#d9d0a8")
        canvas.dot(13, 5, "#d9d0a8")
        scenery.ground(canvas, "#1f5a2e", "#2b2560")
    else:
        canvas.sky("#69b7f0", "#dff1fb")
        scenery.cloud(canvas, 13, 7)
        scenery.ground(canvas, "#4ea85a", "#9ed3a0")


def _frame(canvas: Canvas) -> list[Callable[[], None]]:
    def timber(left: int, top: int, right: int, bottom: int) -> None:
        canvas.box(left, top, right, bottom, SHADE)
        is_upright = bottom - top > right - left
        canvas.box(left, top, right - is_upright, bottom - (not is_upright), WOOD)

    return [
        lambda: timber(-13, 22, -2, 23),
        lambda: timber(-10, 1, -9, 21),
        lambda: canvas.line(-8.3, 16.7, -3.7, 21.3, WOOD),
        lambda: timber(-11, 1, 6, 2),
        lambda: canvas.line(-8.3, 7.3, -3.7, 2.7, WOOD),
        lambda: canvas.line(_X, 1, _X, 6, ROPE),
    ]


def _figure(canvas: Canvas, moment: Moment) -> list[Callable[[], None]]:
    def arm(side: int) -> None:
        canvas.line(_X + 2 * side, 12, _X + 4 * side, 14, SHIRT)
        canvas.dot(_X + 4 * side, 15, SKIN)

    def leg(side: int) -> None:
        canvas.line(_X + side, 17, _X + 2 * side, 19, TROUSERS)
        canvas.line(_X + 2 * side, 20, _X + 3 * side, 20, ROPE)

    return [
        lambda: _head(canvas, 8, "out" if moment.lost == moment.lives else "worried"),
        lambda: _body(canvas, 12),
        lambda: arm(-1),
        lambda: arm(1),
        lambda: leg(-1),
        lambda: leg(1),
    ]


def _head(canvas: Canvas, y: int, mood: str) -> None:
    canvas.disc(_X, y, 3.3, HAIR)
    canvas.ellipse(_X, y + 1, 3.3, 2.4, SKIN)
    for side in (-1, 1):
        canvas.dot(_X + side, y, SHUT if mood == "out" else INK)
        if mood == "out":
            canvas.dot(_X + 2 * side, y, SHUT)
        if mood == "glad":
            canvas.dot(_X + 2 * side, y + 1, BLUSH)
            canvas.dot(_X + side, y + 2, MOUTH)
    canvas.dot(_X, y + 2, MOUTH)


def _body(canvas: Canvas, y: int) -> None:
    canvas.box(_X - 1, y - 0.3, _X + 1, y + 3, SHIRT)
    canvas.box(_X - 1, y + 4, _X + 1, y + 4, TROUSERS)


def _set_free(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.line(_X + 2 * side, 16, _X + 5 * side, 14, SHIRT)
        canvas.dot(_X + 6 * side, 13, SKIN)
        canvas.line(_X + side, 20, _X + side, 22, TROUSERS)
        canvas.box(_X + 1.5 * side - 0.5, 23, _X + 1.5 * side + 0.5, 23, ROPE)
    _body(canvas, 15)
    _head(canvas, 11, "glad")
