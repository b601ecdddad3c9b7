"""How one tile is painted, at each of the sizes in `tiling`."""

from rich.style import Style
from textual.geometry import Region

from hangman_textual.art import lettering
from hangman_textual.art.capitals import capitals, doubled
from hangman_textual.tui.tiling import TileSize
from hangman_textual.tui.widgets.faces import Face
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget, centred

_BLANK_LOOKS = ("hidden", "hover", "cursor")
# A tile of one cell has no room for brackets, and gets a style in their place.
_IN_PLACE_OF_BRACKETS = {"": Style(), "[]": Style(reverse=True), "()": Style(underline=True)}


def paint_tile(
    widget: PaintedWidget, frame: Frame, region: Region, size: TileSize, face: Face
) -> None:
    """Paints the face into the region of the frame, in the widget's `tile--` styles."""
    component = f"tile--{face.look}"
    brackets = _brackets(face, has_colour=not widget.app.no_color)
    label = face.text.join(brackets) if brackets else face.text
    if face.look == "given":
        _paint_sign(widget, frame, region, size, face.text)
    elif size.width == 1:
        # At one cell a letter, coloured letters read better than a chequerboard of tiles.
        has_block = face.look in (*_BLANK_LOOKS, "typed")
        style = widget.style_of(component) if has_block else widget.edge_of(component)
        frame.put(region.x, region.y, face.text, style + _IN_PLACE_OF_BRACKETS[brackets])
    elif face.turn is not None:
        _paint_turning(widget, frame, region, component, face.turn)
    elif size.scale:
        _paint_large(widget, frame, region, size, face, label)
    else:
        is_slim = size.is_slim and len(label) <= size.width - 2
        widget.paint_block(frame, region, [label], component, is_slim)


def _brackets(face: Face, has_colour: bool) -> str:
    """Gives "[]" for the cursor or "()" for a mistake if colour cannot show them, or else ""."""
    if face.has_cursor and not (has_colour and face.look == "cursor"):
        return "[]"
    return "()" if face.look in ("unfound", "mistyped") and not has_colour else ""


def _paint_large(
    widget: PaintedWidget, frame: Frame, region: Region, size: TileSize, face: Face, label: str
) -> None:
    """Paints a tile with its letter drawn large, and the label in its last row."""
    component, is_blank = f"tile--{face.look}", face.look in _BLANK_LOOKS
    drawn = None if is_blank else lettering.large(face.text)
    drawn = drawn or ("",) * lettering.ROWS
    lines = [*(doubled(drawn)[:-1] if size.scale == 2 else drawn), label]
    if size.width == lettering.WIDTH and not is_blank:
        # This size has no margin, so a dark letter would merge with the background.
        style = widget.style_of("tile--hidden") + Style(color=widget.edge_of(component).color)
        for y, line in enumerate(lines, region.y):
            frame.put(region.x, y, centred(line, size.width), style)
    else:
        widget.paint_block(frame, region, lines, component, size.is_slim)


def _paint_turning(
    widget: PaintedWidget, frame: Frame, region: Region, component: str, turn: int
) -> None:
    """Paints frame 0, 1 or 2 of a tile turning over: narrower, edge on, and narrower again."""
    width = 1 if turn == 1 else region.width - 2 * (region.width // 4)
    narrow = Region(region.x + (region.width - width) // 2, region.y, width, region.height)
    lines = [""] * (1 if region.height == 3 else region.height)
    widget.paint_block(frame, narrow, lines, component)


def _paint_sign(
    widget: PaintedWidget, frame: Frame, region: Region, size: TileSize, text: str
) -> None:
    """Paints a sign such as a hyphen between the tiles, with no block behind it."""
    style, last = widget.style_of("tile--given"), region.bottom - 1
    if size.scale:
        rows = range(region.y + 2 * size.scale, last)
        for y, line in zip(rows, capitals(text, size.scale), strict=False):
            frame.put(region.x, y, line, style)
    frame.put(region.x, last if size.scale else last - size.height // 2, text, style)
