"""A widget that paints itself in one piece, which is far quicker than a widget for each key."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest
from operator import itemgetter

from rich.cells import cached_cell_len, cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

# Some text and its style.
Piece = tuple[str, Style]


class Frame:
    """One painting of a widget: text at positions, and the regions that can be clicked."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.width, self.height = size

        # Maps each thing that can be clicked, such as a letter or an action, to its region.
        self.targets: dict[Hashable, Region] = {}
        # Each row's pieces: the first column, the column after the last, the text and its style.
        self._rows: list[list[tuple[int, int, str, Style | None]]] = [
            [] for _ in range(size.height)
        ]
        self.strips: list[Strip] = []

    def put(self, x: int, y: int, text: str, style: Style | None) -> int:
        """Puts the text at column x of row y, and gives the column after it.

        Pieces must not overlap. What falls outside the frame is cut off.
        """
        if x < 0:
            x, text = 0, text[-x:]
        end = x + cached_cell_len(text)
        if text and 0 <= y < self.height:
            self._rows[y].append((x, end, text, style))
        return end

    def centre(self, y: int, text: str, style: Style) -> None:
        self.put(max(0, self.width - cell_len(text)) // 2, y, text, style)

    def put_all(self, x: int, y: int, pieces: Sequence[Piece]) -> int:
        """Puts the pieces side by side from column x, and gives the column after the last."""
        for text, style in pieces:
            x = self.put(x, y, text, style)
        return x

    def finish(self, background: Style, before: "Frame | None") -> None:
        """Turns each row into a Textual strip, filling the gaps with `background`.

        A row that is unchanged since the frame `before` reuses its strip, so changes are found by
        `is`.
        """
        for y, pieces in enumerate(self._rows):
            if before and before.size == self.size and before._rows[y] == pieces:
                self.strips.append(before.strips[y])
                continue
            segments, column = [], 0
            for x, end, text, style in sorted(pieces, key=itemgetter(0)):
                if x > column:
                    segments.append(Segment(" " * (x - column), background))
                segments.append(Segment(text, style))
                column = max(x, column) + end - x
            if column < self.width:
                segments.append(Segment(" " * (self.width - column), background))
            strip = Strip(segments, max(column, self.width))
            self.strips.append(strip if column <= self.width else strip.crop(0, self.width))


class PaintedWidget(Widget):
    """Subclasses paint a Frame. Only the rows that changed are sent to the terminal."""

    ALLOW_SELECT = False
    # The frame's target that is under the pointer, or None.
    hovered: var[Hashable] = var(None, init=False)

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._frame: Frame | None = None
        self._is_stale = False
        # What the terminal shows, from a call of `repaint` until the next idle moment.
        self._sent: list[Strip] | None = None
        self._styles_seen: dict[str, Style] = {}

    def paint(self, frame: Frame) -> None:
        """Puts the whole widget into the empty frame."""
        raise NotImplementedError

    def clicked(self, target: Hashable, event: events.Click) -> None:
        """Handles a click on one of the frame's targets. By default it does nothing."""

    def style_of(self, component: str = "") -> Style:
        """Gives a component's style, or the widget's own. Styles are cached, as Textual is slow."""
        if component not in self._styles_seen:
            self._styles_seen[component] = (
                self.get_component_rich_style(component) if component else self.rich_style
            )
        return self._styles_seen[component]

    def edge_of(self, component: str) -> Style:
        """Gives the style for half blocks that extend a component's background by half a cell."""
        if (name := f"{component} edge") not in self._styles_seen:
            block, ground = self.style_of(component), self.style_of()
            self._styles_seen[name] = Style(color=block.bgcolor, bgcolor=ground.bgcolor)
        return self._styles_seen[name]

    def paint_block(
        self, frame: Frame, region: Region, lines: Sequence[str], look: str, is_slim: bool = False
    ) -> None:
        """Paints a key, tile or button: the lines, centred on a block in the style `look`.

        In a region two rows higher than the lines, the block has half a row more above and below.
        A slim block leaves half a cell free on each side.
        """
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
        """Where one of the frame's targets is painted."""
        return self._painted().targets[target]

    def repaint(self) -> None:
        """Marks the widget as changed.

        It is painted once when idle, however often this is called.
        """
        if self._sent is None:
            self._sent = self._frame.strips if self._frame else []
        self._is_stale = True
        self.check_idle()

    def on_idle(self) -> None:
        """After a `repaint`, refreshes the rows from the first that changed to the last."""
        before = self._sent
        self._sent = None
        if before is None:
            return
        if not (before and self.display):
            self.refresh()
            return
        frame = self._painted()
        pairs = enumerate(zip_longest(before, frame.strips))
        if changed := [y for y, (old, new) in pairs if old is not new]:
            self.refresh(Region(0, changed[0], frame.width, changed[-1] + 1 - changed[0]))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Gives the strips directly, as Textual's own pass over them makes a key a sixth slower.

        That pass is needed only to add padding or to remove colour.
        """
        if self.styles.gutter.totals != (0, 0) or self.app.no_color:
            return super().render_lines(crop)
        strips = self._painted().strips[crop.y : crop.bottom]
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        frame = self._painted()
        return frame.strips[y] if y < frame.height else Strip.blank(frame.width)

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
        """Gives the current frame, painting it first if it is out of date."""
        size = self.size
        if self._frame is None or self._is_stale or self._frame.size != size:
            frame = Frame(size)
            if size:
                self.paint(frame)
            frame.finish(self.style_of(), self._frame)
            self._frame, self._is_stale = frame, False
        return self._frame


def width_of(pieces: Sequence[Piece]) -> int:
    """The cells that the pieces take, side by side."""
    return sum(cell_len(text) for text, _ in pieces)


def centred(text: str, width: int) -> str:
    """The text with spaces on both sides, to make it this many cells wide."""
    spare = max(0, width - cell_len(text))
    return " " * (spare // 2) + text + " " * (spare - spare // 2)
