"""How one tile is painted, at each of the sizes in `tiling`."""

from rich.style import Style
from textual.geometry import Region

from hangman_textual.art import lettering
from hangman_textual.art.capitals import capitals, doubled
from hangman_textual.tui.tiling import TileSize
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget, centred

LOOKS = ("given", "hidden", "found", "fresh", "won", "unfound", "marked", "hover")
# A tile of one cell has no room for brackets.
_MARKED_INSTEAD = {"": Style(), "[]": Style(reverse=True), "()": Style(underline=True)}


def paint_tile(
    widget: PaintedWidget,
    frame: Frame,
    region: Region,
    size: TileSize,
    text: str,
    look: str,
    marks: str,
) -> None:
    """`marks` are two brackets to go round the letter, or none."""
    component, is_blank = f"tile--{look}", look in ("hidden", "hover")
    label = text.join(marks) if marks else text
    if size.scale:
        large = (None if is_blank else lettering.large(text)) or ("",) * lettering.ROWS
        lines = [*(doubled(large)[:-1] if size.scale == 2 else large), label]
        if size.width == lettering.WIDTH and not is_blank:
            # A dark letter would run into the background, with no margin on its tile.
            style = widget.style_of("tile--hidden") + Style(color=widget.edge_of(component).color)
            for y, line in enumerate(lines, region.y):
                frame.put(region.x, y, centred(line, size.width), style)
        else:
            widget.plate(frame, region, lines, component, size.is_slim)
    elif size.width > 1:
        is_slim = size.is_slim and len(label) <= size.width - 2
        widget.plate(frame, region, [label], component, is_slim)
    else:
        # At one cell a letter, coloured letters read better than a chequerboard of tiles.
        style_of = widget.style_of if is_blank or look == "marked" else widget.edge_of
        frame.put(region.x, region.y, text, style_of(component) + _MARKED_INSTEAD[marks])


def paint_turning(
    widget: PaintedWidget, frame: Frame, region: Region, look: str, turn: int
) -> None:
    """Half turned, edge on, and half turned again."""
    width = 1 if turn == 1 else region.width - 2 * (region.width // 4)
    narrow = Region(region.x + (region.width - width) // 2, region.y, width, region.height)
    lines = [""] * (1 if region.height == 3 else region.height)
    widget.plate(frame, narrow, lines, f"tile--{look}")


def paint_sign(
    widget: PaintedWidget, frame: Frame, region: Region, size: TileSize, text: str
) -> None:
    """What is given, such as a hyphen, stands between the tiles."""
    style, last = widget.style_of("tile--given"), region.bottom - 1
    if size.scale:
        rows = range(region.y + 2 * size.scale, last)
        for y, line in zip(rows, capitals(text, size.scale), strict=False):
            frame.put(region.x, y, line, style)
    frame.put(region.x, last if size.scale else last - size.height // 2, text, style)
