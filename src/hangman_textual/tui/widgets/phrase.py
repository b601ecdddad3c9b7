"""The word, as tiles."""

from collections.abc import Hashable
from typing import ClassVar, get_args

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from hangman_textual.art.capitals import paragraph
from hangman_textual.play.view import Caption, View
from hangman_textual.tui.cues import Cue
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.motion import AT_REST
from hangman_textual.tui.tiling import DENSE, Tiling, tiling
from hangman_textual.tui.widgets.faces import Look, Tiles, tiles_to_show
from hangman_textual.tui.widgets.painted import Frame
from hangman_textual.tui.widgets.scrolling import ScrollingWidget
from hangman_textual.tui.widgets.tiles import paint_tile
from hangman_textual.tui.wrapping import clip, wrap

# These stand in place of the category in a spelling test.
_INSTRUCTIONS: dict[Cue, str] = {
    "": "",
    "listen": "Listen, and write the word",
    "look": "Look, then cover it",
    "write": "Now write it",
}
# A clue in large letters needs this width, and must leave this many rows for the tiles. A
# class with teams has less room, so there the tiles take the smaller letters.
_LARGE_CLUE_WIDTH = 90
_ROWS_FOR_TILES, _ROWS_FOR_TILES_WITH_TEAMS = 15, 10
# The least height at which a row is given to the category or kept free for a clue.
_HEIGHT_FOR_A_CAPTION = 5
# From these heights on, this many rows are kept free for a clue.
_HEIGHT_FOR_A_LONG_CLUE, _LONG_CLUE_ROWS = 11, 3
_HEIGHT_FOR_A_LARGE_CLUE, _LARGE_CLUE_ROWS = 21, 8


class PhraseWidget(ScrollingWidget):
    """The category, the letter tiles and the clue. Tiles that cannot all fit scroll."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        *(f"tile--{look}" for look in get_args(Look)),
        *(f"phrase--{part}" for part in ("category", "clue", "caption", "wrong")),
    }

    # The game screen binds these.
    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    draft: var[Draft | None] = var(None, init=False)
    cue: var[Cue] = var("", init=False)
    # These are derived from those, and painted.
    tiles = var(Tiles(), init=False)
    caption = var(Caption(), init=False)

    # The tile that was last scrolled into sight because it had the cursor.
    _followed: int | None = None

    class TileClicked(Message):
        """A click on a blank, while the computer asks where its letter is."""

        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def watch_view(self) -> None:
        self._update_tiles()
        self._update_caption()

    def watch_motion(self) -> None:
        self._update_tiles()

    def watch_draft(self) -> None:
        self._update_tiles()

    def watch_cue(self) -> None:
        self._update_tiles()
        self._update_caption()

    def watch_tiles(self) -> None:
        self.repaint()

    def watch_caption(self) -> None:
        self.repaint()

    def _update_tiles(self) -> None:
        self.tiles = tiles_to_show(self.view, self.motion, self.draft, self.cue)

    def _update_caption(self) -> None:
        caption, style = self.view.caption, self.view.answer_style
        if style == "spelling":
            caption = caption._replace(category=_INSTRUCTIONS[self.cue])
        # The full entry is shown here only while it is copied. After a round, the panel shows it.
        self.caption = caption if style == "copying" else caption._replace(entry="")

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if isinstance(target, int):
            self.post_message(self.TileClicked(target))
        else:
            super().clicked(target, event)

    def paint(self, frame: Frame) -> None:
        """Divides the height between the category, the tiles and the clue, and paints them.

        If the tiles do not fit, the category and a large clue are left out first. Then the clue is
        cut short.
        """
        board, (width, height) = self.tiles.board, frame.size
        if not board.tiles:
            return
        large_clue = self._large_clue()
        clue_rows = len(self._clue_lines(large_clue=(), room=None))
        wrong_rows = 1 if self.caption.wrong_answers else 0
        rows_above = self._category_rows(clue_rows, wrong_rows)
        # Wrong answers can take the category's row, so that the tiles need not shrink for them.
        can_give_way = rows_above and not self.caption.category_is_a_hint
        rows_below = clue_rows if can_give_way else clue_rows + wrong_rows
        if large_clue:
            rows_below += len(large_clue) + 1
        rows_below = max(rows_below, self._rows_kept_for_a_clue())
        layout = tiling(board, width, height - rows_above - rows_below)
        if layout.height > height - rows_above - rows_below:
            rows_above, large_clue = 0, ()
            rows_below = min(clue_rows + wrong_rows, max(height - layout.height, height // 2))
            layout = tiling(board, width, height - rows_below)
        tile_rows = min(layout.height, height - rows_above - rows_below)
        spare = height - rows_above - rows_below - tile_rows
        top = rows_above + (spare + 1) // 2
        self._paint_tiles(frame, layout, range(top, top + tile_rows))
        title_end = top - 1 if spare > 2 else top
        title_rows = range(title_end - rows_above, title_end)
        self._paint_caption(frame, title_rows, range(top + tile_rows, height), large_clue)

    def _category_rows(self, clue_rows: int, wrong_rows: int) -> int:
        """Gives the rows for the category. One that is a hint may leave the tiles a single row."""
        width, height = self.size
        if self.caption.category_is_a_hint:
            room = height - max(clue_rows + wrong_rows, self._rows_kept_for_a_clue()) - 1
            return max(0, min(len(wrap(self.caption.category, width)), room))
        return 1 if self.caption.category and height >= _HEIGHT_FOR_A_CAPTION + clue_rows else 0

    def _paint_caption(
        self, frame: Frame, title_rows: range, rows: range, large_clue: tuple[str, ...]
    ) -> None:
        """Paints the category in `title_rows`, if there are any, and the clue in `rows`.

        Wrong answers go below the clue. If no row is free, they replace the category or, if that
        is not shown, the last line of the clue.
        """
        category = wrap(self.caption.category, frame.width, len(title_rows))
        title = [(line, "category") for line in category]
        lines = self._clue_lines(large_clue, len(rows))
        # An empty row goes above the clue if there is room. A small clue needs one below too.
        rows_wanted = len(lines) + (1 if large_clue else 2)
        first = rows.start + 1 if rows_wanted <= len(rows) else rows.start
        if self.caption.wrong_answers:
            # The latest comes first, so that it is the older ones that are cut off.
            text = "   ".join(f"× {answer}" for answer in reversed(self.caption.wrong_answers))
            wrong = (clip(text, frame.width - 2), "wrong")
            if len(lines) < len(rows):
                lines.append(wrong)
                first = min(first, rows.stop - len(lines))
            elif title_rows:
                title = [wrong]
            elif rows:
                lines = [*self._clue_lines(large_clue=(), room=len(rows) - 1), wrong]
        for y, line in enumerate(title, title_rows.start):
            self._paint_line(frame, y, *line)
        for y, line in enumerate(lines, first):
            self._paint_line(frame, y, *line)

    def _paint_line(self, frame: Frame, y: int, text: str, part: str) -> None:
        frame.centre(y, text, self.style_of(f"phrase--{part}"))

    def _clue_lines(self, large_clue: tuple[str, ...], room: int | None) -> list[tuple[str, str]]:
        """The large clue, and at most `room` lines of the plain one, each with its style's name."""
        clue = " · ".join(filter(None, (self.caption.entry, self.caption.clue)))
        plain = wrap(clue, self.size.width - 2, room)
        lines = [(line, "clue") for line in large_clue]
        return lines + [(line, "caption" if large_clue else "clue") for line in plain]

    def _rows_kept_for_a_clue(self) -> int:
        """Rows that stay free under the tiles, so that they do not move when a clue comes."""
        width, height = self.size
        may_be_large = self.caption.is_for_a_class and width >= _LARGE_CLUE_WIDTH
        if may_be_large and height >= _HEIGHT_FOR_A_LARGE_CLUE:
            return _LARGE_CLUE_ROWS
        if height >= _HEIGHT_FOR_A_LONG_CLUE:
            return _LONG_CLUE_ROWS
        return 1 if height >= _HEIGHT_FOR_A_CAPTION else 0

    def _large_clue(self) -> tuple[str, ...]:
        """The clue in letters that a class can read from the back, if there is room for them."""
        width, height = self.size
        if not self.caption.is_for_a_class or width < _LARGE_CLUE_WIDTH:
            return ()
        lines = paragraph(self.caption.clue or "", width - 2)
        for_tiles = _ROWS_FOR_TILES_WITH_TEAMS if self.view.scoreboard else _ROWS_FOR_TILES
        return lines if len(lines) + for_tiles <= height else ()

    def _paint_tiles(self, frame: Frame, layout: Tiling, rows: range) -> None:
        """Paints the lines of tiles that are in sight in these rows, each one centred."""
        width, size, lines = frame.width, layout.size, layout.lines
        if layout.height > len(rows):
            width -= 1  # The last column is for the arrows.
            layout = tiling(self.tiles.board, width, len(rows))
            self._follow_cursor(layout, len(rows))
            lines = tuple(
                layout.lines[n] for n in self.paint_arrows(frame, rows, len(layout.lines))
            )
        for number, line in enumerate(lines):
            left, y = (width - line.width) // 2, rows.start + number * size.down
            for place, x in line.places:
                region = Region(left + x, y, size.width, size.height)
                face = self.tiles.faces[place]
                if self.view.computer_guess and self.tiles.board.tiles[place].state == "hidden":
                    frame.targets[place] = region
                # Blanks with no gap between them alternate in shade, so that they can be counted.
                is_lit = self.hovered == place or (size == DENSE and place % 2 == 1)
                if face.look == "hidden" and is_lit:
                    face = face._replace(look="hover")
                paint_tile(self, frame, region, size, face)

    def _follow_cursor(self, layout: Tiling, lines_in_sight: int) -> None:
        """Scrolls to the cursor when it has moved. The player may then scroll away again."""
        cursor = self.tiles.cursor
        if cursor is None or cursor == self._followed:
            return
        self._followed = cursor
        line = next(n for n, each in enumerate(layout.lines) if cursor in dict(each.places))
        self.set_reactive(PhraseWidget.top, min(max(self.top, line - lines_in_sight + 1), line))
