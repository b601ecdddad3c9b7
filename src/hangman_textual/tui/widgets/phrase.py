from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from hangman_textual.art.capitals import paragraph
from hangman_textual.core import Board, Game, Tile
from hangman_textual.tui.cues import Cue
from hangman_textual.tui.motion import TURN_FRAMES
from hangman_textual.tui.tiling import DENSE, TileSize, Tiling, tiling
from hangman_textual.tui.widgets.painted import Frame
from hangman_textual.tui.widgets.tiles import LOOKS, paint_sign, paint_tile, paint_turning
from hangman_textual.tui.widgets.view_widget import ScrollingWidget
from hangman_textual.tui.wrapping import clip, wrap

_LARGE_WIDTH = 90
_INSTRUCTIONS = {
    "": "",
    "listen": "Listen, and write the word",
    "look": "Look, then cover it",
    "write": "Now write it",
}


class PhraseWidget(ScrollingWidget):
    """The category, the letter tiles and the clue. Tiles that cannot all fit scroll."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        *(f"tile--{look}" for look in LOOKS),
        "phrase--category",
        "phrase--clue",
        "phrase--caption",
    }

    # The whole word, as far as it has been typed.
    draft: var[str | None] = var(None, init=False)
    cue: var[Cue] = var("", init=False)
    _board = Board()
    _followed: int | None = None

    class TileClicked(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def shown(self) -> object:
        view, board = self.view, self.view.board
        turns = {
            place: max(-1, min(n, TURN_FRAMES)) for place, n in self.motion.turns(view).items()
        }
        looks = board.tiles, board.outcome, board.rules, board.alphabet
        return (
            looks,
            turns,
            view.caption.category,
            view.caption.clue,
            view.caption.entry,
            view.computer_guess,
        )

    def watch_draft(self) -> None:
        self.repaint()

    def watch_cue(self) -> None:
        self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if isinstance(target, int):
            self.post_message(self.TileClicked(target))
        else:
            super().clicked(target, event)

    def paint(self, frame: Frame) -> None:
        view, (width, height) = self.view, self.size
        self._board = self._spelling_board() if view.answer_style == "spelling" else view.board
        if not self._board.tiles:
            return
        title = (
            _INSTRUCTIONS[self.cue] if view.answer_style == "spelling" else view.caption.category
        )
        large, clue = self._large_clue(), wrap(self._caption, width - 2)
        above = 1 if title and height >= 5 + len(clue) else 0
        below = max(len(large) + bool(large) + len(clue), self._rows_kept_for_a_clue())
        tiles = tiling(self._board, width, height - above - below)
        if tiles.height > height - above - below:
            above, below = 0, min(len(clue), max(height - tiles.height, height // 2))
            large, tiles = (), tiling(self._board, width, height - below)
        rows = min(tiles.height, height - above - below)
        spare = height - above - below - rows
        top = above + (spare + 1) // 2
        if above:
            style = self.style_of("phrase--category")
            frame.centre(top - 1 - (spare > 2), clip(title, width), style)
        self._paint_tiles(frame, tiles, range(top, top + rows))
        room = height - top - rows
        lines = (*large, *wrap(self._caption, width - 2, room))
        first = top + rows + (len(lines) + (not large) < room)
        for number, line in enumerate(lines):
            look = "phrase--caption" if 0 < len(large) <= number else "phrase--clue"
            frame.centre(first + number, line, self.style_of(look))

    @property
    def _caption(self) -> str:
        """A word that is being copied has its article and note here, as there is no card."""
        entry = self.view.caption.entry if self.view.answer_style == "copying" else ""
        return " · ".join(filter(None, (entry, self.view.caption.clue)))

    def _spelling_board(self) -> Board:
        """The word while it is looked at, and otherwise what has been typed, with a cursor."""
        alphabet = self.view.board.alphabet
        if self.cue == "look":
            return Game(self.view.to_say, alphabet=alphabet).open_board
        board = Game(self.draft or "", alphabet=alphabet).open_board
        return board._replace(tiles=(*board.tiles, Tile("", "hidden")))

    def _rows_kept_for_a_clue(self) -> int:
        """So that the tiles stay put when it is taken."""
        width, height = self.size
        if width >= _LARGE_WIDTH and height >= 21:
            return 8
        if height >= 11:
            return 3
        return 1 if height >= 5 else 0

    def _large_clue(self) -> tuple[str, ...]:
        """The clue in capitals, if that leaves room for the tiles."""
        width, height = self.size
        large = paragraph(self.view.caption.clue or "", width - 2) if width >= _LARGE_WIDTH else ()
        # A class must read it from the back, even if the tiles then take the smaller letters.
        return large if len(large) + (10 if self.view.scoreboard else 15) <= height else ()

    def _paint_tiles(self, frame: Frame, tiles: Tiling, rows: range) -> None:
        width, lines = frame.width, tiles.lines
        if tiles.height > len(rows):
            width -= 1
            lines = tiling(self._board, width, len(rows)).lines
            self._follow_cursor([dict(line.places) for line in lines], len(rows))
            lines = tuple(lines[n] for n in self.paint_arrows(frame, rows, len(lines)))
        turns = self.motion.turns(self.view)
        # An article may be typed before the word, and has no tiles.
        words = (self.draft or "").split(" ")[-len(self._board.masked.split()) :]
        letters = filter(str.isalpha, "".join(words))
        typed = dict(zip(self._board.letter_places.values(), letters, strict=False))
        for number, line in enumerate(lines):
            left, y = (width - line.width) // 2, rows.start + number * tiles.size.down
            for place, x in line.places:
                region = Region(left + x, y, tiles.size.width, tiles.size.height)
                text, look = self._face(place, tiles.size, turns.get(place), typed.get(place))
                if self.view.computer_guess and self._board.tiles[place].state == "hidden":
                    frame.targets[place] = region
                if self._board.tiles[place].state == "given":
                    paint_sign(self, frame, region, tiles.size, text)
                elif 0 <= turns.get(place, -1) < TURN_FRAMES and region.width > 1:
                    paint_turning(self, frame, region, look, turns[place])
                else:
                    paint_tile(self, frame, region, tiles.size, text, look, self._marks(place))

    def _follow_cursor(self, lines: list[dict[int, int]], in_sight: int) -> None:
        cursor = self.view.computer_guess.cursor if self.view.computer_guess else None
        if cursor is not None and cursor != self._followed:
            line = next(number for number, places in enumerate(lines) if cursor in places)
            self._followed = cursor
            self.set_reactive(PhraseWidget.top, min(max(self.top, line - in_sight + 1), line))

    def _face(
        self, place: int, size: TileSize, turn: int | None, typed: str | None
    ) -> tuple[str, str]:
        """A tile's text and its look."""
        board = self.motion.before.board if turn is not None and turn < 1 else self._board
        (text, state), question = board.tiles[place], self.view.computer_guess
        if typed and self.view.answer_style == "copying":
            # The word must stay in sight, whatever is typed.
            key_for = board.alphabet.key_for
            return text, "marked" if key_for(typed) == key_for(text) else "unfound"
        if typed:
            return typed, "marked"
        if state == "hidden":
            if question and place in question.chosen:
                return question.key, "marked"
            # Blanks with no gap between them are shaded by turns, so that they can be counted.
            is_lit = self.hovered == place or (size == DENSE and place % 2)
            return board.rules.blank, "hover" if is_lit else "hidden"
        if state == "unfound" and self.view.progress:
            return text, "found"  # It is there to be learnt, and is no reproach.
        if state != "found":
            return text, state
        if board.outcome == "won":
            return text, "won"
        if turn is not None and turn > 0:
            return text, "fresh"
        return text, "found"

    def _marks(self, place: int) -> str:
        """The brackets round a tile's letter, where colour alone would not do."""
        if self.view.computer_guess and self.view.computer_guess.cursor == place:
            return "[]"
        return "()" if self.app.no_color and self._board.tiles[place].state == "unfound" else ""
