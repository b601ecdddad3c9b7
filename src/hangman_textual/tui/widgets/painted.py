"""A widget that paints itself in one piece, which is far quicker than a widget for each key."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from hangman_textual.play.view import View
from hangman_textual.tui.motion import AT_REST

# Some text and its style.
Piece = tuple[str, Style]


class Frame:
    """Pieces of text at positions, and the regions that answer to the mouse."""

    def __init__(self, size: Size) -> None:
        self.width, self.height = size
        self.targets: dict[Hashable, Region] = {}
        self._rows: list[list[tuple[int, Segment]]] = [[] for _ in range(size.height)]

    def put(self, x: int, y: int, text: str, style: Style | None) -> int:
        """Returns the column after the text. Pieces must not overlap."""
        if x < 0:
            x, text = 0, text[-x:]
        if text and 0 <= y < self.height:
            self._rows[y].append((x, Segment(text, style)))
        return x + cell_len(text)

    def centre(self, y: int, text: str, style: Style) -> None:
        self.put(max(0, self.width - cell_len(text)) // 2, y, text, style)

    def put_all(self, x: int, y: int, pieces: Sequence[Piece]) -> int:
        for text, style in pieces:
            x = self.put(x, y, text, style)
        return x

    def strips(self, background: Style) -> list[Strip]:
        strips = []
        for pieces in self._rows:
            segments, column = [], 0
            for x, segment in sorted(pieces, key=lambda piece: piece[0]):
                if x > column:
                    segments.append(Segment(" " * (x - column), background))
                segments.append(segment)
                column = max(x, column) + segment.cell_length
            strips.append(Strip(segments, column).adjust_cell_length(self.width, background))
        return strips


class PaintedWidget(Widget):
    """Subclasses paint a Frame. Only the rows that changed are sent to the terminal."""

    ALLOW_SELECT = False
    hovered: var[Hashable] = var(None, init=False)

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._frame: Frame | None = None
        self._strips: list[Strip] = []
        self._outdated: list[Strip] | None = None
        self._styles_seen: dict[str, Style] = {}

    def paint(self, frame: Frame) -> None:
        raise NotImplementedError

    def clicked(self, target: Hashable, event: events.Click) -> None:
        """A click on one of the frame's targets."""

    def style_of(self, component: str = "") -> Style:
        """A component's style, or the widget's own. Textual works them out slowly."""
        if component not in self._styles_seen:
            self._styles_seen[component] = (
                self.get_component_rich_style(component) if component else self.rich_style
            )
        return self._styles_seen[component]

    def edge_of(self, component: str) -> Style:
        """For half blocks that extend a component's background by half a row."""
        return _edge(self.style_of(component), self.style_of())

    def plate(
        self, frame: Frame, region: Region, lines: Sequence[str], look: str, is_slim: bool = False
    ) -> None:
        """A key, tile or button. Two rows more than `lines` give it half a row above and below."""
        x, y, width, height = region
        style, edge = self.style_of(look), self.edge_of(look)
        if height == len(lines) + 2:
            for row, (left, middle, right) in ((y, "▗▄▖"), (y + height - 1, "▝▀▘")):
                rim = left + middle * (width - 2) + right if is_slim else middle * width
                frame.put(x, row, rim, edge)
            y += 1
        for row, line in enumerate(lines, y):
            if is_slim:
                frame.put_all(x, row, [("▐", edge), (centred(line, width - 2), style), ("▌", edge)])
            else:
                frame.put(x, row, centred(line, width), style)

    def region_of(self, target: Hashable) -> Region:
        return self._painted().targets[target]

    def repaint(self) -> None:
        """However many things change at once, the widget is painted once, when it is idle."""
        if self._outdated is None:
            self._outdated = self._strips
        self._frame = None
        self.check_idle()

    def on_idle(self) -> None:
        before, self._outdated = self._outdated, None
        if before is None:
            return
        if not (before and self.display and self.size):
            self.refresh()
            return
        width = self._painted().width
        for y, (old, new) in enumerate(zip_longest(before, self._strips)):
            if old != new:
                self.refresh(Region(0, y, width, 1))

    def render_line(self, y: int) -> Strip:
        self._painted()
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._frame, self._styles_seen = None, {}

    def watch_hovered(self) -> None:
        self.repaint()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._target_under(event)

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        if event.button in (0, 1) and (target := self._target_under(event)) is not None:
            self.clicked(target, event)

    def _target_under(self, event: events.MouseEvent) -> Hashable:
        point = event.get_content_offset_capture(self)
        targets = self._painted().targets
        return next((target for target, region in targets.items() if region.contains(*point)), None)

    def _painted(self) -> Frame:
        if self._frame is None or (self._frame.width, self._frame.height) != self.size:
            self._frame = Frame(self.size)
            if self.size:
                self.paint(self._frame)
            self._strips = self._frame.strips(self.style_of())
        return self._frame


class ViewWidget(PaintedWidget):
    """Follows the game screen's model, and is painted again only when what it shows changes."""

    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    _shown: object = None

    def shown(self) -> object:
        """All that the painting takes from `view` and `motion`."""
        return self.view

    def watch_view(self) -> None:
        if (shown := self.shown()) != self._shown:
            self._shown = shown
            self.repaint()

    def watch_motion(self) -> None:
        self.watch_view()


class ScrollingWidget(ViewWidget):
    """Scrolls by the wheel, or by two arrows at its right edge, when its lines do not all fit."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"scroll--arrow"}

    top = var(0, init=False)

    def watch_top(self) -> None:
        self.repaint()

    def on_mouse_scroll_down(self) -> None:
        self.top += 1

    def on_mouse_scroll_up(self) -> None:
        self.top -= 1

    def clicked(self, target: Hashable, event: events.Click) -> None:
        self.top += 1 if target == "▼" else -1

    def paint_arrows(self, frame: Frame, rows: range, lines: int) -> range:
        """Returns the lines that are in sight in `rows`. Leave the last column free."""
        last = lines - len(rows)
        top = max(0, min(self.top, last))
        self.set_reactive(ScrollingWidget.top, top)
        arrows = {rows.start: "▲" * (top > 0)} | ({rows.stop - 1: "▼"} if top < last else {})
        for y, arrow in arrows.items():
            if arrow and rows:
                frame.put(frame.width - 1, y, arrow, self.style_of("scroll--arrow"))
                frame.targets[arrow] = Region(frame.width - 1, y, 1, 1)
        return range(top, min(lines, top + len(rows)))


@lru_cache(maxsize=128)
def _edge(block: Style, ground: Style) -> Style:
    return Style(color=block.bgcolor, bgcolor=ground.bgcolor)


def width_of(pieces: Sequence[Piece]) -> int:
    return sum(cell_len(text) for text, _ in pieces)


def centred(text: str, width: int) -> str:
    spare = max(0, width - cell_len(text))
    return " " * (spare // 2) + text + " " * (spare - spare // 2)
