"""What a drawing is painted on: `PixelCanvas` for the terminal, `SvgCanvas` for a browser."""

from abc import ABC, abstractmethod
from typing import Self

# Shapes are given in units of about a pixel at 80x24. x is 0 in the middle, and y at the top.
WIDTH, HEIGHT = 29, 26
# With fewer pixels to a unit than this, details would blot out the shapes under them.
_LEAST_SCALE_FOR_DETAIL = 0.7


class Canvas(ABC):
    """A surface on which shapes are painted, in units that scale to the window.

    scale: The pixels in one unit.
    half_width: The distance in units from the middle to each side.
    top: The y of the top edge, which is negative in a tall picture.
    has_detail: Whether the picture is large enough for small details.
    """

    def __init__(self, scale: float, half_width: float, top: float) -> None:
        self.scale, self.half_width, self.top = scale, half_width, top
        self.has_detail = scale >= _LEAST_SCALE_FOR_DETAIL

    @abstractmethod
    def with_origin(self, x: float, y: float, *sides: int) -> Self:
        """Gives a canvas that paints on this same picture, with (x, y) as its origin.

        Each shape is painted once for each of `sides`: as it is for 1, and mirrored for -1.
        """

    @abstractmethod
    def sky(self, high: str, low: str) -> None:
        """Fills the background, fading from the colour `high` at the top to `low`."""

    @abstractmethod
    def ellipse(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        """Paints a filled ellipse around (x, y). `across` and `down` are its radii."""

    @abstractmethod
    def box(
        self, left: float, top: float, right: float, bottom: float, colour: str, corner: float = 0.4
    ) -> None:
        """Paints a filled rectangle that includes all four edges.

        `corner` is the radius of its corners, which a terminal's pixels are too coarse to show.
        """

    @abstractmethod
    def line(
        self, x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 1
    ) -> None:
        """Paints a straight line from (x, y) to (to_x, to_y)."""

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        """Paints a filled circle around (x, y)."""
        self.ellipse(x, y, radius, radius, colour)

    def dot(self, x: float, y: float, colour: str) -> None:
        """Paints a dot, unless the picture is too small for details."""
        self.detail_line(x, y, x, y, colour)

    def detail_line(
        self, x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 0.85
    ) -> None:
        """Paints a thin line, unless the picture is too small for details."""
        if self.has_detail:
            self.line(x, y, to_x, to_y, colour, width)


def mix(one: str, other: str, share: float) -> str:
    """Gives the colour that lies `share` of the way from one #rrggbb to the other."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
