"""The drawings. Each paints a Canvas for a Moment, at any size."""

from collections.abc import Callable

from hangman_textual.tui.art import balloons, gallows, snowman
from hangman_textual.tui.art.canvas import Canvas
from hangman_textual.tui.art.scenery import Moment

DRAWINGS: dict[str, Callable[[Canvas, Moment], None]] = {
    "gallows": gallows.draw,
    "snowman": snowman.draw,
    "balloons": balloons.draw,
}
