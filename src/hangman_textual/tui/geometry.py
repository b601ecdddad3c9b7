"""The name of a window's shape. What each shape shows, and where, is in styles/game.tcss."""

from textual.geometry import Size

MIN_WIDTH, MIN_HEIGHT = 40, 12


def is_too_small(window: Size) -> bool:
    return window.width < MIN_WIDTH or window.height < MIN_HEIGHT


def shape_classes(window: Size) -> set[str]:
    width, height = window
    if is_too_small(window):
        return {"-too-small"}
    # A cell is twice as high as it is wide.
    if height >= 34 and width < 2 * height:
        return {"-tall", "-large"} if width >= 80 and height >= 56 else {"-tall"}
    if width >= 100 and height >= 30:
        return {"-broad", "-large"}
    return {"-broad"} if width >= 70 and height >= 22 else {"-compact"}
