from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar

from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from hangman_textual.tui.art import lettering
from hangman_textual.tui.tiling import DENSE, LETTERED, SLIM, TileSize, tiling
from hangman_textual.tui.widgets.painted import Frame, ViewWidget, centred


class PhraseWidget(ViewWidget):
    """The letter tiles. In a window too small for them all, they scroll."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"tile--{state}"
        for state in ("given", "hidden", "found", "fresh", "won", "unfound", "marked", "hover")
    } | {"tile--caption"}

    fresh = var("", init=False)
    top = var(0, init=False)
    _followed: int | None = None

    @dataclass
    class TileClicked(Message):
        place: int

    def watch_fresh(self) -> None:
        self.repaint()

    def watch_top(self) -> None:
        self.repaint()

    def on_mouse_scroll_down(self) -> None:
        self.top += 1

    def on_mouse_scroll_up(self) -> None:
        self.top -= 1

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if isinstance(target, int):
            self.post_message(self.TileClicked(target))
        else:
            self.top += 1 if target == "▼" else -1

    def paint(self, frame: Frame) -> None:
        width = frame.width
        tiles = tiling(self.view.board, width, frame.height)
        top = (tiles.height - frame.height + 1) // 2
        if tiles.height > frame.height:
            width -= 1
            tiles = tiling(self.view.board, width, frame.height)
            top = self._scroll(frame, [dict(line.places) for line in tiles.lines])
        for number, line in enumerate(tiles.lines):
            left, y = (width - line.width) // 2, number * tiles.size.down - top
            for place, x in line.places:
                self._paint_tile(frame, place, left + x, y, tiles.size)

    def _scroll(self, frame: Frame, rows: list[dict[int, int]]) -> int:
        """Paint the arrows, and return the first row in sight."""
        top, last = self.top, len(rows) - frame.height
        cursor = self.view.question.cursor if self.view.question else None
        if cursor is not None and cursor != self._followed:
            row = next(y for y, places in enumerate(rows) if cursor in places)
            top, self._followed = min(max(top, row - frame.height + 1), row), cursor
        top = min(max(top, 0), last)
        self.set_reactive(PhraseWidget.top, top)
        for arrow, y, shows in (("▲", 0, top > 0), ("▼", frame.height - 1, top < last)):
            if shows:
                frame.put(frame.width - 1, y, arrow, self.style_of("tile--caption"))
                frame.targets[arrow] = Region(frame.width - 1, y, 1, 1)
        return top

    def _paint_tile(self, frame: Frame, place: int, x: int, y: int, size: TileSize) -> None:
        text, look = self._face(place, size)
        style, edge = self.style_of(f"tile--{look}"), self.edge_of(f"tile--{look}")
        question, state = self.view.question, self.view.board.tiles[place].state
        if question and state == "hidden":
            frame.targets[place] = Region(x, y, size.width, size.height)
        # Brackets where there is room, else reverse and underline: no mark depends on colour.
        has_cursor = bool(question and question.cursor == place)
        bracketed = f"[{text}]" if has_cursor else f"({text})" if state == "unfound" else text
        bare = style + Style(reverse=has_cursor, underline=state == "unfound")
        if state == "given" or size.height == 1:
            frame.put(x, y + size.height // 2, text, bare)
        elif size == SLIM:
            frame.put(x, y, "▗▄▖", edge)
            for offset, (piece, style) in enumerate((("▐", edge), (text, bare), ("▌", edge))):
                frame.put(x + offset, y + 1, piece, style)
            frame.put(x, y + 2, "▝▀▘", edge)
        elif size in LETTERED:
            rows = lettering.large(text) or ("", "", "", text, "", "")
            for row, line in enumerate(rows, y):
                frame.put(x, row, centred(line, size.width), style)
            frame.put(
                x, y + len(rows), centred(bracketed, size.width), self.style_of("tile--caption")
            )
        else:
            frame.put(x, y, "▄" * size.width, edge)
            frame.put(x, y + 1, centred(bracketed, size.width), style)
            frame.put(x, y + 2, "▀" * size.width, edge)

    def _face(self, place: int, size: TileSize) -> tuple[str, str]:
        """A tile's text and its look."""
        board, question = self.view.board, self.view.question
        text, state = board.tiles[place]
        if state == "hidden":
            if question and place in question.marked:
                return question.key, "marked"
            # Blanks with no gap between them are shaded by turns, so that they can be counted.
            is_lit = self.hovered == place or (size == DENSE and place % 2)
            return board.rules.blank, "hover" if is_lit else "hidden"
        if state != "found":
            return text, state
        if board.outcome == "won":
            return text, "won"
        if self.fresh and board.alphabet.key_for(text) == self.fresh:
            return text, "fresh"
        return text, "given" if size == DENSE else "found"
