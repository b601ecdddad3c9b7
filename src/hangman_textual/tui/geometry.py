"""Sorts windows by size and shape. The layout for each shape is in styles/game.tcss."""

from textual.geometry import Size

MIN_WIDTH, MIN_HEIGHT = 40, 12
# The smallest window of each shape.
_TALL_HEIGHT = 34
_LARGE_TALL = Size(80, 56)
_BROAD = Size(70, 22)
_LARGE_BROAD = Size(100, 30)


def is_too_small(window: Size) -> bool:
    """Whether the window has too few columns or rows to play in."""
    return window.width < MIN_WIDTH or window.height < MIN_HEIGHT


def shape_classes(window: Size) -> set[str]:
    """The CSS classes for a window of this size, by which the stylesheet lays out the game."""

    def is_at_least(least: Size) -> bool:
        """Whether the window is at least as wide and as high as `least`."""
        return window.width >= least.width and window.height >= least.height

    if is_too_small(window):
        return {"-too-small"}
    # A cell is twice as high as it is wide.
    if window.height >= _TALL_HEIGHT and window.width < 2 * window.height:
        return {"-tall", "-large"} if is_at_least(_LARGE_TALL) else {"-tall"}
    if is_at_least(_LARGE_BROAD):
        return {"-broad", "-large"}
    return {"-broad"} if is_at_least(_BROAD) else {"-compact"}
