"""The panel that gives a result, or says what is happening between turns."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import ClassVar, NamedTuple

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.reactive import var

from hangman_textual.art.capitals import capitals, paragraph
from hangman_textual.play.view import Ending, View, WordResult
from hangman_textual.play.wording import par_sentence
from hangman_textual.tui.geometry import MIN_WIDTH
from hangman_textual.tui.motion import AT_REST
from hangman_textual.tui.widgets.actions import ActionBar, button_rows
from hangman_textual.tui.widgets.painted import Frame, Piece, width_of
from hangman_textual.tui.widgets.scrolling import ScrollingWidget
from hangman_textual.tui.wrapping import clip, wrap

# One row of the panel.
_Pieces = list[Piece]
# In the table of words: the cells between two columns, the cells that a word's sign and the spaces
# round it take, and the rows that are filled before another column is begun.
_COLUMN_GAP, _WORD_MARGINS, _ROWS_TO_A_COLUMN = 4, 4, 6
# With this many rows, a banner is always drawn in large letters, even if the panel then scrolls.
_ROWS_FOR_A_BANNER = 16
_SIGNS = {"good": "✓", "bad": "×", "note": " "}
_FAULTS = {"wrong": "×", "missing": "+", "extra": "−"}
# The rows that a tall button takes. A flat one takes 1.
_TALL_BUTTON = 3


class _Layout(NamedTuple):
    """How generously the panel uses its rows."""

    has_large_letters: bool
    # The empty rows between two sections.
    gap: int
    button_height: int


# The first of these that fits is used. If none does, the last one scrolls.
_LAYOUTS = (
    _Layout(has_large_letters=True, gap=1, button_height=_TALL_BUTTON),
    _Layout(has_large_letters=True, gap=0, button_height=_TALL_BUTTON),
    _Layout(has_large_letters=False, gap=1, button_height=_TALL_BUTTON),
    _Layout(has_large_letters=False, gap=0, button_height=_TALL_BUTTON),
    _Layout(has_large_letters=False, gap=1, button_height=1),
    _Layout(has_large_letters=False, gap=0, button_height=1),
)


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
        """Centres the text and, under it, the buttons. The text scrolls if it must."""
        buttons = button_rows(self.buttons, frame.width)
        width = frame.width - 2 if frame.width > MIN_WIDTH else frame.width
        layouts = list(_LAYOUTS)
        if self.view.panel.banner and frame.height >= _ROWS_FOR_A_BANNER:
            layouts = [layout for layout in layouts if layout.has_large_letters]
            layouts.append(layouts[-1]._replace(button_height=1))
        for layout in layouts:
            rows = self._rows(width, layout, has_buttons=bool(buttons))
            margin = 1 if layout.gap or layout.button_height == _TALL_BUTTON else 0
            if len(rows) + layout.button_height * len(buttons) + margin <= frame.height:
                break
        else:
            # The arrows need a margin, and the buttons may take only a third of the rows.
            rows = self._rows(frame.width - 2, layout, has_buttons=bool(buttons))
            if len(buttons) > frame.height // 3:
                buttons = [list(self.buttons)]
        height = layout.button_height
        text_rows = min(len(rows), frame.height - height * len(buttons))
        spare = frame.height - text_rows - height * len(buttons)
        # A tall button's last row is half empty, so an odd spare row goes above the text.
        top = ceil(spare / 2) if height == _TALL_BUTTON else spare // 2
        in_sight = self.paint_arrows(frame, range(top, top + text_rows), len(rows))
        for y, number in enumerate(in_sight, top):
            frame.put_all((frame.width - width_of(rows[number])) // 2, y, rows[number])
        for number, row in enumerate(buttons):
            self.paint_buttons(frame, row, top + text_rows + number * height, height)

    def _rows(self, width: int, layout: _Layout, has_buttons: bool) -> list[_Pieces]:
        """Gives all the text as rows, with gaps between sections and above flat buttons."""
        gap: list[_Pieces] = [[]] * layout.gap
        rows: list[_Pieces] = []
        for section in filter(None, self._sections(width, layout.has_large_letters)):
            rows += [*gap, *section] if rows else section
        return rows + gap if has_buttons and layout.button_height == 1 else rows

    def _sections(self, width: int, is_large: bool) -> list[list[_Pieces]]:
        """Gives the panel's sections from the top down, each as a list of rows of styled text.

        A section with nothing to say has no rows.
        """
        view, panel = self.view, self.view.panel
        ending = view.ending or Ending()
        banner_rows: list[_Pieces] = []
        if is_large and view.phase == "finished":
            style = self.style_of(f"panel--{panel.tone}")
            large_lettering = paragraph(panel.banner or panel.headline, width)
            banner_rows = [[(line, style)] for line in large_lettering]
        headline_rows = self._text(panel.headline, panel.tone, width)
        return [
            banner_rows + headline_rows + self._text(view.caption.entry, "", width),
            self._comparison(ending, width),
            self._earnings(width, is_large),
            self._notes(width),
            self._text(panel.words_title, "muted", width) + self._words(panel.words, width),
        ]

    def _text(self, text: str, look: str, width: int) -> list[_Pieces]:
        """The text as wrapped rows, in a `panel--` style or, with an empty look, the plain one."""
        style = self.style_of(look and f"panel--{look}")
        return [[(line, style)] for line in wrap(text, width)]

    def _comparison(self, ending: Ending, width: int) -> list[_Pieces]:
        """Gives rows that show a wrong answer above the right word, with each mistake marked."""
        letters = ending.comparison
        labels = ("Earlier try" if ending.player_won else "You typed", "", "The word")
        label_width = len(labels[0]) + 2
        muted, plain = self.style_of("panel--muted"), self.style_of()
        bad, good = self.style_of("panel--bad"), self.style_of("panel--good")
        kinds = {letter.kind for letter in letters}
        if kinds <= {"right"}:
            return []
        key = "".join(f"  {sign} {kind}" for kind, sign in _FAULTS.items() if kind in kinds)
        room = width - label_width
        # The letters are spaced out, and the key to the signs is shown, if there is room.
        step = 2 if 2 * len(letters) <= room else 1
        key = key if step * len(letters) + len(key) <= room else ""
        rows: list[_Pieces] = []
        for start in range(0, len(letters), max(1, room)):
            typed, signs, word = ([(label.ljust(label_width), muted)] for label in labels)
            for given, right, kind in letters[start : start + room]:
                is_right = kind == "right"
                typed.append((set_cell_size(given, step), plain if is_right else bad))
                signs.append((set_cell_size(_FAULTS.get(kind, ""), step), bad))
                word.append((set_cell_size(right, step), plain if is_right else good))
            margin = (" " * len(key), muted)
            rows += [[*typed, margin], [*signs, (key, muted)], [*word, margin]]
        return rows

    def _notes(self, width: int) -> list[_Pieces]:
        """Gives the rows of the panel's sentences, with the computer's result after the first."""
        view = self.view
        notes = [self._text(text, "", width) for text in view.panel.body]
        if view.points and view.points.par:
            notes.insert(1, self._text(par_sentence(view.points.par), "muted", width))
        if view.ending:
            notes.append(self._text(view.ending.question, "", width))
        return [row for note in notes for row in note]

    def _earnings(self, width: int, is_large: bool) -> list[_Pieces]:
        """The points that the round earned, and the sum that gives them."""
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
        """Gives the rows of a table of words and their results.

        A long list gets several columns.
        """
        if not words:
            return []
        detail_width = min(width // 2, max(cell_len(each.detail) for each in words))
        word_width = min(
            width - detail_width - _WORD_MARGINS, max(cell_len(each.word) for each in words)
        )
        most_columns = (width + _COLUMN_GAP) // (
            word_width + detail_width + _WORD_MARGINS + _COLUMN_GAP
        )
        columns = max(1, min(most_columns, ceil(len(words) / _ROWS_TO_A_COLUMN)))
        height = ceil(len(words) / columns)
        # Empty cells fill the last column, so that every row is as wide, and is centred alike.
        cells = [*words, *[WordResult("")] * (height * columns - len(words))]
        rows: list[_Pieces] = [[] for _ in range(height)]
        for number, (word, detail, tone) in enumerate(cells):
            gap = " " * _COLUMN_GAP if number >= height else ""
            rows[number % height] += [
                (f"{gap}{_SIGNS[tone]} ", self.style_of(f"panel--{tone}")),
                (
                    set_cell_size(clip(word, word_width), word_width + 2),
                    self.style_of("panel--note"),
                ),
                (
                    set_cell_size(clip(detail, detail_width), detail_width),
                    self.style_of("panel--muted"),
                ),
            ]
        return rows
