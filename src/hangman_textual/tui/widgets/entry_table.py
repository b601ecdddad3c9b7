"""A list's entries in columns. Only the lines on show are drawn, so any length is quick."""

from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from hangman_textual.tui.wrapping import clip
from hangman_textual.words.entry import Entry

DROPPED = "dropped"
# Maps each column's field to its share of the width, for when the columns do not all fit.
_WEIGHTS = {"word": 5, "clue": 5, "note": 3, "group": 4}
_ROOM_FOR_NOTES = 60
# Column widths are measured on a sample of about this many rows, plus the row at the cursor.
_MEASURED = 1000


class EntryRow(NamedTuple):
    """One row of the table."""

    entry: Entry
    # Empty if the entry is played. Otherwise DROPPED, or the reason its line could not be read.
    reason: str = ""
    # True if that line was a heading, so that leaving it out is not an error.
    is_heading: bool = False
    # True if it is played, but may be wrong.
    is_doubted: bool = False

    def look_of(self, field: str) -> str:
        """The name of the style for one of its entry's fields."""
        if self.reason == DROPPED:
            return DROPPED
        return "doubted" if self.is_doubted and field == "word" else field


class EntryTable(ScrollView, can_focus=True):
    """A scrolling table of entries, under a fixed header.

    `rows` holds every row, and `places` holds the indexes of the rows that are shown. `cursor` is
    an index into `places`.
    """

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"entry--{part}" for part in (*_WEIGHTS, "header", "skipped", "doubted", DROPPED, "cursor")
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("home", "move(-9999999)"),
        Binding("end", "move(9999999)"),
    ]

    class Moved(Message):
        """The cursor is on another row."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[EntryRow] = []
        self.places: list[int] = []
        self.cursor = 0
        self._longest = dict.fromkeys(_WEIGHTS, 0)

    @property
    def place(self) -> int | None:
        """The index in `rows` of the row at the cursor."""
        return self.places[self.cursor] if self.places else None

    def show(self, rows: list[EntryRow], places: list[int], cursor: int) -> None:
        """Shows those of the rows whose indices are in `places`."""
        self.rows = rows
        self.places = places
        sample = rows[:: len(rows) // _MEASURED + 1]
        sample += [rows[place] for place in places[cursor : cursor + 1]]
        entries = [row.entry for row in sample if row.reason in ("", DROPPED)]
        self._longest = {
            field: max((cell_len(getattr(entry, field) or "") for entry in entries), default=0)
            for field in _WEIGHTS
        }
        self.virtual_size = Size(0, len(places) + 1)
        self.action_move(cursor - self.cursor)
        # Scrolling is limited by the old size until the next layout, so it is repeated then.
        self.call_after_refresh(self.action_move, 0)

    def action_move(self, steps: int) -> None:
        """Moves the cursor down by this many rows, or up if it is negative."""
        before = self.cursor
        self.cursor = max(0, min(self.cursor + steps, len(self.places) - 1))
        if self.cursor != before:
            self.post_message(self.Moved())
        self.scroll_to_region(Region(0, self.cursor, 1, 2), animate=False, x_axis=False)
        self.refresh()
        self.refresh_bindings()

    def action_page_up(self) -> None:
        self.action_move(1 - self.size.height)

    def action_page_down(self) -> None:
        self.action_move(self.size.height - 1)

    async def on_click(self, event: events.Click) -> None:
        clicked = self.scroll_offset.y + event.y - 1
        if event.y > 0 and clicked < len(self.places):
            self.action_move(clicked - self.cursor)
            if event.chain == 2:
                await self.screen.run_action("edit")

    def render_line(self, y: int) -> Strip:
        """Draws the header at the top, and on any other line a row's cells or its reason."""
        line, width = self.scroll_offset.y + y - 1, self.scrollable_content_region.width
        columns = self._columns(width)
        if y == 0:
            cells = [(field.title(), size, "header") for field, size in columns.items()]
        elif line >= len(self.places):
            cells = []
        elif (row := self.rows[self.places[line]]).reason in ("", DROPPED):
            cells = [
                (getattr(row.entry, field) or "", size, row.look_of(field))
                for field, size in columns.items()
            ]
        else:
            cells = [(row.reason, width, "note" if row.is_heading else "skipped")]
        segments = []
        for text, size, look in cells:
            style = self.get_component_rich_style(f"entry--{look}")
            if y and line == self.cursor and self.has_focus:
                style += self.get_component_rich_style("entry--cursor")
            text, margin = clip(text, size - 2), Style(bgcolor=style.bgcolor)
            gap = " " * (size - 1 - cell_len(text))
            segments += [Segment(" ", margin), Segment(text, style), Segment(gap, margin)]
        return Strip(segments).adjust_cell_length(width, self.rich_style)

    def _columns(self, width: int) -> dict[str, int]:
        """Each column's width, with its margins. An empty column of notes or groups is left out."""
        columns = {
            field: min(max(longest, len(field)) + 2, width)
            for field, longest in self._longest.items()
            if longest or field in ("word", "clue")
        }
        if width < _ROOM_FOR_NOTES and sum(columns.values()) > width:
            columns.pop("note", None)
        while sum(columns.values()) > width:
            columns[max(columns, key=lambda field: columns[field] / _WEIGHTS[field])] -= 1
        columns["clue"] += width - sum(columns.values())
        return columns
