"""A picture of smooth shapes, for the pupil's page."""

from copy import copy
from typing import Self

from hangman_textual.art import Scene, drawing
from hangman_textual.art.canvas import HEIGHT, Canvas

# The picture is wider than any window, and the page crops its sides.
_HALF_WIDTH, _TOP, _SCALE = 70, -2, 10


class SvgCanvas(Canvas):
    """A canvas for a browser, which collects its shapes as SVG elements."""

    def __init__(self) -> None:
        super().__init__(_SCALE, _HALF_WIDTH, _TOP)
        self._shapes: list[str] = []
        self._transforms = [""]

    def with_origin(self, x: float, y: float, *sides: int) -> Self:
        """Gives a canvas that adds to this picture, with its origin at (x, y). Side -1 mirrors."""
        other = copy(self)
        other._transforms = [f' transform="matrix({side} 0 0 1 {x:g} {y:g})"' for side in sides]
        return other

    def sky(self, high: str, low: str) -> None:
        """Adds a background that fades from the colour `high` at the top to `low`."""
        self._shapes.append(
            f'<linearGradient id="sky" x2="0" y2="1"><stop stop-color="{high}"/>'
            f'<stop offset="1" stop-color="{low}"/></linearGradient>'
        )
        self.box(-_HALF_WIDTH, _TOP, _HALF_WIDTH, HEIGHT, "url(#sky)")

    def ellipse(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        """Adds a filled ellipse around (x, y), with the radii `across` and `down`."""
        # The radii are a little larger, to match the terminal, which fills the whole edge pixel.
        size = f'rx="{across + 0.25:g}" ry="{down + 0.25:g}"'
        self._add(f'ellipse cx="{x:g}" cy="{y:g}" {size} fill="{colour}"')

    def box(
        self, left: float, top: float, right: float, bottom: float, colour: str, corner: float = 0.4
    ) -> None:
        """Adds a filled rectangle, which reaches half a unit beyond each edge that is given."""
        size = f'width="{right - left + 1:g}" height="{bottom - top + 1:g}" rx="{corner:g}"'
        self._add(f'rect x="{left - 0.5:g}" y="{top - 0.5:g}" {size} fill="{colour}"')

    def line(
        self, x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 1
    ) -> None:
        """Adds a straight line from (x, y) to (to_x, to_y)."""
        path = f"M{x:g} {y:g}L{to_x:g} {to_y:g}"
        self._add(f'path d="{path}" stroke="{colour}" stroke-width="{width:g}"')

    def document(self) -> str:
        """Gives the finished picture, as the text of an SVG file."""
        width, height = 2 * _HALF_WIDTH, HEIGHT - _TOP
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" stroke-linecap="round" '
            f'width="{_SCALE * width}" height="{_SCALE * height}" '
            f'viewBox="{-_HALF_WIDTH} {_TOP} {width} {height}">{"".join(self._shapes)}</svg>'
        )

    def _add(self, shape: str) -> None:
        """Adds an element, given as its name and attributes, once for each side being painted."""
        self._shapes += [f"<{shape}{transform}/>" for transform in self._transforms]


def svg_picture(name: str, scene: Scene) -> str:
    """Gives the named drawing of this scene, as the text of an SVG file."""
    canvas = SvgCanvas()
    drawing(name).draw(canvas, scene)
    return canvas.document()
