"""What a drawing is painted on: `PixelCanvas` for the terminal, `SvgCanvas` for a browser."""

from abc import ABC, abstractmethod
from typing import Self

# Shapes are given in units of about a pixel at 80x24. x is 0 in the middle, and y at the top.
WIDTH, HEIGHT = 29, 26


class Canvas(ABC):
    """`scale` is the pixels in a unit. `half_width` and `top` are the picture's edges, in units."""

    def __init__(self, scale: float, half_width: float, top: float) -> None:
        self.scale, self.half_width, self.top = scale, half_width, top
        self.has_detail = scale >= 0.7

    @abstractmethod
    def about(self, x: float, y: float, *sides: int) -> Self:
        """The same picture, measured from a point. Side 1 paints as usual, and -1 in a mirror."""

    @abstractmethod
    def sky(self, high: str, low: str) -> None: ...

    @abstractmethod
    def ellipse(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        """`across` and `down` are the radii."""

    @abstractmethod
    def box(
        self, left: float, top: float, right: float, bottom: float, colour: str, corner: float = 0.4
    ) -> None:
        """All four edges are inside. `corner` is a radius, which pixels are too coarse to show."""

    @abstractmethod
    def line(
        self, x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 1
    ) -> None: ...

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.ellipse(x, y, radius, radius, colour)

    def dot(self, x: float, y: float, colour: str) -> None:
        """A detail, which is left out when the picture is too small to hold it."""
        self.stroke(x, y, x, y, colour)

    def stroke(
        self, x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 0.85
    ) -> None:
        """A line of dots."""
        if self.has_detail:
            self.line(x, y, to_x, to_y, colour, width)


def mix(one: str, other: str, share: float) -> str:
    """The colour that lies `share` of the way from one #rrggbb to the other."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
