"""A dialog that shows a report's tables, one at a time."""

from collections.abc import Callable
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import DataTable, Static, Tab, Tabs

from hangman_textual.core import HangmanError
from hangman_textual.core.marks import Mark
from hangman_textual.teaching.tables import MarkCell, Table
from hangman_textual.tui.screens.dialog import Dialog, one_line

# The greatest width of a column. Longer text is wrapped.
_WIDEST, _WIDEST_IF_NARROW = 28, 16
# The theme's colour for each mark.
_COLOURS: dict[Mark, str] = {
    "right": "success",
    "shaky": "accent",
    "wrong": "error",
    "unfinished": "secondary",
    "not_reached": "secondary",
}


class Rows(DataTable[Text]):
    """A table that the arrows scroll sideways, and whose rows open at one click."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "across(-12)"),
        Binding("right", "across(12)"),
    ]

    def action_across(self, cells: int) -> None:
        self.scroll_relative(x=cells, animate=False)

    def on_click(self, event: events.Click) -> None:
        """Moves the cursor to the click, since a DataTable chooses only the row at its cursor."""
        clicked = event.style.meta
        if self.show_cursor and clicked.get("row", -1) >= 0:
            self.move_cursor(row=clicked["row"], column=clicked["column"], scroll=False)


class TablesDialog(Dialog):
    """Shows the tables that `read_tables` gives, with a tab for each."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "next_table", "Next table", priority=True),
        Binding("tab", "turn(1)", priority=True),
        Binding("shift+tab", "turn(-1)", priority=True),
        Binding("enter", "open_row", "Open"),
    ]

    # A sentence above the tabs.
    lead = ""

    def __init__(self) -> None:
        super().__init__()
        # Maps a table's title to a function that makes a row's dialog from its first cell.
        self.openers: dict[str, Callable[[str], Dialog]] = {}
        self._tables: list[Table] = []
        self._shown = 0
        self._rows = Rows(
            fixed_columns=1, cursor_type="row", cursor_foreground_priority="renderable"
        )

    def read_tables(self) -> list[Table]:
        """The tables to show, of which there is at least one."""
        raise NotImplementedError

    def read_again(self) -> None:
        """Shows the same tables afresh, after their cells have changed."""
        afresh = {table.title: table for table in self.read_tables()}
        self._tables = [afresh.get(old.title, old._replace(rows=[])) for old in self._tables]
        self.lay_out()

    @property
    def _table(self) -> Table:
        return self._tables[self._shown]

    def compose_body(self) -> ComposeResult:
        self._tables = self.read_tables()
        if self.lead:
            yield Static(Content(one_line(self.lead)), classes="lead")
        tabs = Tabs(*(Tab(Content(one_line(table.title))) for table in self._tables))
        tabs.can_focus = False
        tabs.display = len(self._tables) > 1
        yield tabs
        yield self._rows
        yield Static(id="note")

    def on_tabs_tab_activated(self, message: Tabs.TabActivated) -> None:
        self._shown = list(self.query(Tab)).index(message.tab)
        self.lay_out()

    def lay_out(self) -> None:
        table = self._table
        widest = _WIDEST_IF_NARROW if self.is_narrow else _WIDEST
        self._rows.clear(columns=True)
        for heading, *cells in zip(table.headings, *table.rows, strict=True):
            width = min(widest, max((cell_len(str(cell)) for cell in cells), default=0))
            self._rows.add_column(self._text(heading), width=max(width, cell_len(str(heading))))
        for row in table.rows:
            self._rows.add_row(*map(self._text, row), height=None)
        self._rows.show_cursor = table.title in self.openers
        self.show_note(table.note)
        self.refresh_bindings()

    def _text(self, cell: object) -> Text:
        """A cell as it is shown: a mark in its colour, and a number to the right."""
        colour = self.app.theme_variables[_COLOURS[cell.mark]] if isinstance(cell, MarkCell) else ""
        is_number = isinstance(cell, int | float)
        return Text(one_line(str(cell)), colour, justify="right" if is_number else "left")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_table":
            # A narrow window has no room for its button, and the tabs can be clicked.
            return len(self._tables) > 1 and not self.is_narrow
        if action == "turn":
            return len(self._tables) > 1
        if action == "open_row":
            return bool(self._tables) and self._table.title in self.openers
        return True

    def action_next_table(self) -> None:
        self.action_turn(1)

    def action_turn(self, step: int) -> None:
        if step > 0:
            self.query_one(Tabs).action_next_tab()
        else:
            self.query_one(Tabs).action_previous_tab()

    def action_open_row(self) -> None:
        first_cell = str(self._table.rows[self._rows.cursor_row][0])
        try:
            self.open(self.openers[self._table.title](first_cell))
        except HangmanError as error:
            self.show_error(str(error))

    def on_data_table_row_selected(self) -> None:
        self.action_open_row()
