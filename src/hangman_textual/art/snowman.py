"""A snowman, who melts a little with each miss as the sun comes up."""

from hangman_textual.art import scenery
from hangman_textual.art.canvas import Canvas, mix
from hangman_textual.art.scenery import Scene

DESCRIPTION = "He melts as the sun comes up"

SNOW, SHADE, WATER = "#ffffff", "#c9dcf2", "#58a9e8"
COAL, CARROT, SCARF, TWIG = "#26262e", "#ff8a2b", "#e8434f", "#7a4626"
_SNOWMAN_X = -2


def draw(canvas: Canvas, scene: Scene) -> None:
    """Paints the snowman and his field. With each miss the sun is higher and he is smaller."""
    melt = scene.lost / scene.lives
    canvas.sky(mix("#2f4f8f", "#3f9be8", melt), mix("#7fa3d6", "#b5e0f7", melt))
    is_snowing = melt < 0.6
    if is_snowing:
        thinning = 1 + scene.steps_shown(3)
        for x, y in scenery.sky_points(canvas)[::thinning]:
            canvas.dot(x, y, "#dce8fa")
    canvas.disc(11, 9 - 5 * melt, 2 + 1.5 * melt, mix("#ffb347", "#ffe14d", melt))
    scenery.ground(canvas, mix("#b4cbe8", "#6fbf73", melt**2), mix("#93b0d9", "#9ed3a0", melt**2))
    if melt:
        canvas.ellipse(_SNOWMAN_X, 24, 5 + 7.5 * melt, 1.4, WATER)
    if scene.lost == scene.lives:
        _remains(canvas)
    else:
        _snowman(canvas, melt)


def _snowman(canvas: Canvas, melt: float) -> None:
    """Paints the snowman, who is whole when `melt` is 0, and shrinks and leans as it nears 1."""
    belly_height = 6.4 - 4.6 * melt
    belly_y = 24 - belly_height
    head_radius = 4.3 - 1.6 * melt
    head_y = round(belly_y - belly_height - head_radius + 2.4)
    head_x = _SNOWMAN_X + round(2 * melt)
    for side in (-1, 1):
        hand_y = min(belly_y - 5 + 9 * melt, 24)
        canvas.line(
            _SNOWMAN_X + 5 * side, belly_y - 2 + 2 * melt, _SNOWMAN_X + 9 * side, hand_y, TWIG
        )
        canvas.dot(_SNOWMAN_X + 8 * side, hand_y - 1, TWIG)
    _ball(canvas, _SNOWMAN_X, belly_y, 6.5 + melt, belly_height)
    buttons_left = 2 - round(2 * melt)
    for button in (0, 3)[:buttons_left]:
        canvas.dot(_SNOWMAN_X, belly_y + button, COAL)
    _ball(canvas, head_x, head_y, head_radius, head_radius)
    neck_y = head_y + int(head_radius)
    canvas.box(head_x - 3, neck_y, head_x + 3, neck_y, SCARF)
    canvas.box(head_x + 2, neck_y, head_x + 3, min(neck_y + 3, 23), SCARF)
    for side in (-1, 1):
        canvas.dot(head_x + side * (2 if melt < 0.4 else 1), head_y - 1, COAL)
    droop = 1 if melt > 0.45 else 0
    canvas.line(head_x, head_y + 1, head_x + 2, head_y + 1 + droop, CARROT)
    if melt < 0.6:
        _hat(canvas, head_x, head_y - int(head_radius))
    else:
        _hat(canvas, _SNOWMAN_X - 8, 24)


def _ball(canvas: Canvas, x: float, y: float, across: float, down: float) -> None:
    """Paints a ball of snow with these radii, shaded on its left."""
    canvas.ellipse(x, y, across, down, SHADE)
    canvas.ellipse(x + 0.6, y, across - 1, down, SNOW)


def _hat(canvas: Canvas, x: float, brim: float) -> None:
    """Paints a top hat whose brim is at height `brim`."""
    canvas.box(x - 2, brim - 3, x + 2, brim, COAL)
    canvas.box(x - 2, brim - 1, x + 2, brim - 1, SCARF)
    canvas.box(x - 3, brim, x + 3, brim, COAL)


def _remains(canvas: Canvas) -> None:
    """Paints what is left of the melted snowman: his nose, eyes, scarf, an arm and his hat."""
    canvas.ellipse(_SNOWMAN_X + 1, 23, 3.4, 1.1, SNOW)
    canvas.line(_SNOWMAN_X + 2, 22, _SNOWMAN_X + 4, 21, CARROT)
    canvas.dot(_SNOWMAN_X - 1, 23, COAL)
    canvas.dot(_SNOWMAN_X + 1, 23, COAL)
    canvas.line(_SNOWMAN_X + 3, 25, _SNOWMAN_X + 8, 25, SCARF)
    canvas.line(_SNOWMAN_X + 9, 23, _SNOWMAN_X + 13, 22, TWIG)
    _hat(canvas, _SNOWMAN_X - 8, 24)
