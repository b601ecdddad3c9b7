"""A scarecrow on the gallows. With over six lives, the first misses build it."""

from collections.abc import Callable

from hangman_textual.art import scenery
from hangman_textual.art.canvas import Canvas
from hangman_textual.art.scenery import Scene

DESCRIPTION = "A scarecrow, piece by piece"

WOOD, SHADE, ROPE = "#b97a42", "#7d4c26", "#ecd9a8"
SACK, BUTTON, SEAM = "#e6bd78", "#2e2018", "#7d4c26"
STRAW, NOSE = "#ffd23f", "#f2762e"
HAT, BAND, CROW = "#3f9a6b", "#ff9640", "#0c0c14"
SHIRT, CHECK, TROUSERS, PATCH = "#f2545f", "#b83545", "#4f8df0", "#9fd0ff"
_FIGURE_PARTS = 6
_FIGURE_X = 3


def draw(canvas: Canvas, scene: Scene) -> None:
    """Paints as much of the gallows and the scarecrow as the misses have built.

    After a win the scarecrow stands free, and after a loss a crow perches on it.
    """
    _backdrop(canvas, scene)
    frame = _frame(canvas)
    parts = len(frame) + _FIGURE_PARTS
    # Misses build the figure, and with more than six lives also the last parts of the frame.
    # The other parts stand from the start.
    to_build = min(max(scene.lives, _FIGURE_PARTS), parts)
    built = parts - to_build + scene.steps_shown(to_build)
    # After a win, neither the rope (the frame's last part) nor the hanging figure is painted.
    painters = frame[:-1] if scene.won else frame + _figure(canvas, scene)
    for paint in painters[:built]:
        paint()
    if scene.won:
        _set_free(canvas)
    elif scene.lost == scene.lives:
        _crow(canvas.with_origin(_FIGURE_X + 7, 11.5, 1))


def _backdrop(canvas: Canvas, scene: Scene) -> None:
    """Paints the sky and the ground: with stars and a moon by night, and a cloud by day."""
    if scene.night:
        canvas.sky("#141446", "#742f80")
        for x, y in scenery.sky_points(canvas)[::2]:
            canvas.dot(x, y, "#8f92c9")
        if canvas.has_detail:
            canvas.disc(12, 3, 2.4, "#f6efcf")
        canvas.dot(11, 3, "#d9d0a8")
        canvas.dot(13, 4, "#d9d0a8")
        scenery.ground(canvas, "#1f5a2e", "#2b2560")
    else:
        canvas.sky("#69b7f0", "#dff1fb")
        scenery.cloud(canvas, 13, 4)
        scenery.ground(canvas, "#4ea85a", "#9ed3a0")


def _frame(canvas: Canvas) -> list[Callable[[], None]]:
    """Gives a function to paint each part of the gallows, in building order. The rope is last."""

    def timber(left: int, top: int, right: int, bottom: int) -> None:
        """Paints a wooden post or beam, with a shadow on its right or lower edge."""
        canvas.box(left, top, right, bottom, SHADE)
        if bottom - top > right - left:
            canvas.box(left, top, right - 1, bottom, WOOD)
        else:
            canvas.box(left, top, right, bottom - 1, WOOD)

    return [
        lambda: timber(-13, 22, -2, 23),
        lambda: timber(-10, 0, -9, 21),
        lambda: canvas.line(-8.3, 16.7, -3.7, 21.3, WOOD),
        lambda: timber(-11, 0, 5, 1),
        lambda: canvas.line(-8.3, 6.3, -3.7, 1.7, WOOD),
        lambda: canvas.with_origin(_FIGURE_X, 0, -1, 1).line(0, 0, 0, 6, ROPE, 0.7),
    ]


def _figure(canvas: Canvas, scene: Scene) -> list[Callable[[], None]]:
    """Gives a function to paint each of the scarecrow's six parts, in the order of the misses."""
    mood = "asleep" if scene.lost == scene.lives else "worried"
    return [
        lambda: _head(canvas.with_origin(_FIGURE_X, 9.4, -1, 1), mood),
        lambda: _body(canvas.with_origin(_FIGURE_X, 14, -1, 1)),
        lambda: _arm(canvas.with_origin(_FIGURE_X, 14, -1)),
        lambda: _arm(canvas.with_origin(_FIGURE_X, 14, 1)),
        lambda: _leg(canvas.with_origin(_FIGURE_X, 14, -1)),
        lambda: _leg(canvas.with_origin(_FIGURE_X, 14, 1)),
    ]


def _set_free(canvas: Canvas) -> None:
    """Paints the whole scarecrow standing on the ground, smiling, with its arms raised."""
    shoulders = canvas.with_origin(_FIGURE_X, 16.4, -1, 1)
    _leg(shoulders)
    _arm(shoulders, lift=1)
    _body(shoulders)
    _head(canvas.with_origin(_FIGURE_X, 11.8, -1, 1), "glad")


# Each function below paints only the right half of its part. The canvas mirrors it.


def _head(canvas: Canvas, mood: str) -> None:
    """Paints the scarecrow's head, straw hair and hat. `mood` is "worried", "asleep" or "glad"."""
    canvas.line(3, -2, 4.4, -0.6, STRAW)
    canvas.detail_line(4, -2, 5.4, -2, STRAW)
    canvas.ellipse(0, 0, 3.6, 3.6, SACK)
    canvas.box(0, -6.6, 1, -5, HAT)
    canvas.box(0, -5, 2, -4, HAT)
    canvas.box(0, -4.3, 2, -4.3, BAND)
    canvas.box(0, -3.2, 5.4, -3.2, HAT)
    if mood == "asleep":
        canvas.line(1.3, -0.6, 2, -0.6, SEAM, 0.5)
    else:
        canvas.line(1.3, -1, 1.3, -1, BUTTON, 0.9)
    if canvas.has_detail:
        canvas.line(0, 0, 0, 0.3, NOSE)
    if mood == "glad":
        canvas.detail_line(2, 1, 1, 2, SEAM, 0.5)
    mouth_y = 2 if canvas.has_detail else 1.2
    has_room_for_mouth = canvas.scale > 0.6
    if has_room_for_mouth:
        canvas.line(0, mouth_y, 0 if mood == "asleep" else 1, mouth_y, SEAM, 0.5)


def _body(canvas: Canvas) -> None:
    """Paints the scarecrow's neck, shirt and dungarees, measured from its shoulders."""
    canvas.box(0, -1, 0.7, 0, SACK)
    canvas.box(0, -0.4, 2, 2, SHIRT)
    canvas.box(0, 2, 2, 3.4, TROUSERS)
    canvas.detail_line(1, 0, 1, 2, TROUSERS)
    canvas.dot(1, 1, STRAW)


def _arm(canvas: Canvas, lift: int = 0) -> None:
    """Paints a sleeve with a tuft of straw for a hand. `lift` is 1 to raise it, and otherwise 0."""
    for spread in (-1.2, 0.4, 2):
        canvas.line(5.4, 0.4 - 1.6 * lift, 7.6 + lift, spread - 3 * lift, STRAW, 0.7)
    for row in (0, 0.5, 1):
        canvas.line(2.6, row, 5.4, row - 1.6 * lift, SHIRT)
    canvas.dot(4, 1 - lift, CHECK)


def _leg(canvas: Canvas) -> None:
    """Paints a patched trouser leg with straw for a foot, measured from the shoulders."""
    for toe in (1.2, 3.2):
        canvas.line(1.7, 5.4, toe, 7, STRAW, 0.7)
    canvas.box(1.2, 3.7, 2, 5, TROUSERS)
    canvas.dot(2, 4, PATCH)


def _crow(canvas: Canvas) -> None:
    """Paints the crow that perches on the scarecrow's arm after a loss, if there is room."""
    if canvas.has_detail:
        canvas.box(-1, -1, 2, 0, CROW, corner=1)
        canvas.box(1, -4, 3.2, -1, CROW, corner=1.5)
        canvas.detail_line(-1, 0, -2, -1, CROW)
        canvas.detail_line(2, -2.8, 2, -2.8, "#ffffff", 0.6)
        canvas.dot(4.2, -2.8, NOSE)
        canvas.detail_line(0.4, 0.8, 0.4, 1.6, NOSE, 0.6)
