"""The panel that gives a result, or says what is happening between turns."""

from collections.abc import Hashable, Sequence
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.reactive import var

from hangman_textual.art.capitals import capitals, paragraph
from hangman_textual.core.comparison import ComparedLetter
from hangman_textual.play.rounds.feedback import par_sentence
from hangman_textual.play.view import Ending, View, WordResult
from hangman_textual.tui.geometry import MIN_WIDTH
from hangman_textual.tui.motion import AT_REST
from hangman_textual.tui.widgets.actions import ActionBar, button_rows
from hangman_textual.tui.widgets.painted import Frame, Piece, width_of
from hangman_textual.tui.widgets.scrolling import ScrollingWidget
from hangman_textual.tui.wrapping import clip, wrap

_Pieces = list[Piece]
_COLUMN_GAP = 4
_LABEL_WIDTH = 11
_SIGNS = {"good": "✓", "bad": "×", "note": " "}
_FAULTS = {"wrong": "×", "missing": "+", "extra": "−"}
# Large lettering, the rows between sections, and the rows of a button.
_STYLES = ((True, 1, 3), (True, 0, 3), (False, 1, 3), (False, 0, 3), (False, 1, 1), (False, 0, 1))


class PanelWidget(ScrollingWidget, ActionBar):
    """Takes the keyboard's place whenever it is not the player's turn to guess."""

    COMPONENT_CLASSES: ClassVar[set[str]] = ActionBar.COMPONENT_CLASSES | {
        f"panel--{part}" for part in ("note", "good", "bad", "points", "muted")
    }

    # The game screen binds these.
    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    # The round's points, as they count up.
    earned = var(0, init=False)

    def __init__(self) -> None:
        super().__init__(())

    def watch_view(self, view: View) -> None:
        self._update_earned()
        if view.phase != "guessing":
            self.repaint()

    def watch_motion(self) -> None:
        self._update_earned()

    def watch_earned(self) -> None:
        self.repaint()

    def _update_earned(self) -> None:
        points = self.view.points
        self.earned = self.motion.counted(0, points.round) if points and self.view.ending else 0

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if target in ("▲", "▼"):
            ScrollingWidget.clicked(self, target, event)
        else:
            ActionBar.clicked(self, target, event)

    def paint(self, frame: Frame) -> None:
        buttons = button_rows(self.buttons, frame.width)
        width = frame.width - 2 * (frame.width > MIN_WIDTH)
        # Air, large lettering and deep buttons give way in turn, before anything has to scroll.
        for is_large, gap, depth in _STYLES:
            sections = [rows for rows in self._sections(width, is_large) if rows]
            rows = [row for section in sections for row in [*section, *[[]] * gap]]
            rows = rows[: -gap if gap and (depth == 3 or not buttons) else None]
            if len(rows) + depth * len(buttons) + (gap or depth == 3) <= frame.height:
                break
        else:
            rows = [row for section in self._sections(frame.width - 2, False) for row in section]
            buttons = [list(self.buttons)] if len(buttons) > frame.height // 3 else buttons
        room = min(len(rows), frame.height - depth * len(buttons))
        top = (frame.height - room - depth * len(buttons) + (depth == 3)) // 2
        in_sight = self.paint_arrows(frame, range(top, top + room), len(rows))
        for y, number in enumerate(in_sight, top):
            frame.put_all((frame.width - width_of(rows[number])) // 2, y, rows[number])
        for number, row in enumerate(buttons):
            self.paint_buttons(frame, row, top + room + number * depth, depth)

    def _sections(self, width: int, is_large: bool) -> list[list[_Pieces]]:
        view, panel = self.view, self.view.panel
        ending = view.ending or Ending()
        headline = self._text(panel.headline, panel.tone, width)
        if is_large and view.phase == "finished":
            style = self.style_of(f"panel--{panel.tone}")
            headline[:0] = [[(line, style)] for line in paragraph(panel.headline, width)]
        # Of what is shared, only the row of squares says anything new.
        squares = " ".join(line for line in ending.share if not line.isascii())
        return [
            headline + self._text(view.caption.entry, "", width),
            self._comparison(ending.comparison, width),
            self._earnings(width, is_large) + self._text(squares, "", width),
            self._notes(width),
            self._text(panel.words_title, "muted", width) + self._words(panel.words, width),
        ]

    def _text(self, text: str, look: str, width: int) -> list[_Pieces]:
        style = self.style_of(look and f"panel--{look}")
        return [[(line, style)] for line in wrap(text, width)]

    def _comparison(self, letters: Sequence[ComparedLetter], width: int) -> list[_Pieces]:
        """What was typed above the word, and between them a sign for each fault."""
        muted, plain = self.style_of("panel--muted"), self.style_of()
        bad, good = self.style_of("panel--bad"), self.style_of("panel--good")
        kinds = {letter.kind for letter in letters}
        key = "".join(f"  {sign} {kind}" for kind, sign in _FAULTS.items() if kind in kinds)
        room = width - _LABEL_WIDTH
        step = 2 if 2 * len(letters) <= room else 1
        key = key if step * len(letters) + len(key) <= room else ""
        rows: list[_Pieces] = []
        for start in range(0, len(letters) if kinds - {"right"} else 0, max(1, room)):
            typed, signs, word = (
                [(label.ljust(_LABEL_WIDTH), muted)] for label in ("You typed", "", "The word")
            )
            for given, right, kind in letters[start : start + room]:
                is_right = kind == "right"
                typed.append((set_cell_size(given, step), plain if is_right else bad))
                signs.append((set_cell_size(_FAULTS.get(kind, ""), step), bad))
                word.append((set_cell_size(right, step), plain if is_right else good))
            margin = (" " * len(key), muted)
            rows += [[*typed, margin], [*signs, (key, muted)], [*word, margin]]
        return rows

    def _notes(self, width: int) -> list[_Pieces]:
        """The panel's sentences. How the computer would have done follows the first of them."""
        view = self.view
        notes = [self._text(text, "", width) for text in view.panel.body]
        if view.points and view.points.par:
            notes.insert(1, self._text(par_sentence(view.points.par), "muted", width))
        if view.ending:
            notes.append(self._text(view.ending.asks, "", width))
        return [row for note in notes for row in note]

    def _earnings(self, width: int, is_large: bool) -> list[_Pieces]:
        points = self.view.points
        if not (points and points.round and self.view.phase == "over"):
            return []
        style, earned = self.style_of("panel--points"), f"+{self.earned}"
        figure = f"{earned:>{len(str(points.round)) + 1}} points"
        large = [[(line, style)] for line in capitals(earned)] if is_large else []
        line = [
            (figure, style),
            (f"  {points.explanation}".rstrip(), self.style_of("panel--muted")),
        ]
        if width_of(line) <= width:
            return [*large, line]
        return [*large, line[:1], *self._text(points.explanation, "muted", width)]

    def _words(self, words: Sequence[WordResult], width: int) -> list[_Pieces]:
        """A table, in as many columns as a long list has room for."""
        if not words:
            return []
        details = min(width // 2, max(cell_len(line.detail) for line in words))
        names = min(width - details - 4, max(cell_len(line.word) for line in words))
        most = (width + _COLUMN_GAP) // (names + details + 4 + _COLUMN_GAP)
        columns = max(1, min(most, -(-len(words) // 6)))
        height = -(-len(words) // columns)
        rows: list[_Pieces] = [[] for _ in range(height)]
        for number, line in enumerate(
            [*words, *[WordResult("")] * (height * columns - len(words))]
        ):
            gap = " " * _COLUMN_GAP * (number >= height)
            rows[number % height] += [
                (f"{gap}{_SIGNS[line.tone]} ", self.style_of(f"panel--{line.tone}")),
                (set_cell_size(clip(line.word, names), names + 2), self.style_of("panel--note")),
                (set_cell_size(clip(line.detail, details), details), self.style_of("panel--muted")),
            ]
        return rows
