"""The drawings. Each name in `ARTS` is a module here, with a `DESCRIPTION` and a `draw`."""

from importlib import import_module
from types import ModuleType

from rich.segment import Segment

from hangman_textual.art import scenery
from hangman_textual.art.pixels import PixelCanvas
from hangman_textual.art.scenery import Scene

__all__ = ["Scene", "drawing", "picture"]


def drawing(name: str) -> ModuleType:
    """Gives the module that paints the drawing with this name, such as "gallows"."""
    return import_module(f"{__name__}.{name}")


def picture(name: str, scene: Scene, columns: int, rows: int) -> list[list[Segment]]:
    """Gives the named drawing of this scene, as rows of coloured text for a terminal."""
    canvas = PixelCanvas(columns, rows, shift=scene.jolt)
    drawing(name).draw(canvas, scene)
    if scene.confetti is not None:
        scenery.confetti(canvas, scene.confetti)
    return canvas.rows()
