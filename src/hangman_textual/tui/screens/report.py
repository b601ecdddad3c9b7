"""The reports: the list of lessons, each lesson, and a class's record."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import DataTable, Static, Tab, Tabs

from hangman_textual.core import HangmanError
from hangman_textual.storage.store import Store
from hangman_textual.teaching import paper, tables
from hangman_textual.teaching.record import record_of
from hangman_textual.teaching.report import Report, lesson_numbered, report_of
from hangman_textual.teaching.tables import Result, Table
from hangman_textual.tui.screens.choices import Picker
from hangman_textual.tui.screens.dialog import Dialog, one_line

# A longer cell is wrapped.
_WIDEST, _WIDEST_IF_NARROW = 28, 16
_COLOURS = {"good": "success", "bad": "error", "note": "accent"}


class Rows(DataTable[Text]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "across(-12)"),
        Binding("right", "across(12)"),
    ]

    def action_across(self, cells: int) -> None:
        self.scroll_relative(x=cells, animate=False)

    def on_click(self, event: events.Click) -> None:
        """A DataTable takes only a click on its cursor as a choice, so the cursor goes first."""
        if self.show_cursor and (place := event.style.meta).get("row", -1) >= 0:
            self.move_cursor(row=place["row"], column=place["column"], scroll=False)


class TablesDialog(Dialog):
    """One table at a time. `openers` has, by a table's title, what a row's first cell opens."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "turn(1)", "Next table", priority=True),
        Binding("shift+tab", "turn(-1)", priority=True),
        Binding("enter", "open_row", "Open"),
    ]

    def __init__(self, heading: str, shown: Sequence[Table], lead: str = "") -> None:
        super().__init__()
        self.heading, self._tables, self._lead = heading, shown, lead
        self.openers: dict[str, Callable[[str], Dialog]] = {}
        self._table = shown[0]
        self._rows = Rows(
            fixed_columns=1, cursor_type="row", cursor_foreground_priority="renderable"
        )
        self._tabs = Tabs(*(Tab(Content(one_line(table.title))) for table in shown))
        self._tabs.can_focus, self._tabs.display = False, len(shown) > 1

    def compose_body(self) -> ComposeResult:
        if self._lead:
            yield Static(Content(one_line(self._lead)), classes="lead")
        yield self._tabs
        yield self._rows
        yield Static(id="note")

    def on_tabs_tab_activated(self, message: Tabs.TabActivated) -> None:
        self._table = self._tables[list(self.query(Tab)).index(message.tab)]
        self.lay_out()

    def lay_out(self) -> None:
        table, widest = self._table, _WIDEST_IF_NARROW if self.is_narrow else _WIDEST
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
        colour = self.app.theme_variables[_COLOURS[cell.tone]] if isinstance(cell, Result) else ""
        is_figure = isinstance(cell, int | float)
        return Text(one_line(str(cell)), colour, justify="right" if is_figure else "left")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {"turn": len(self._tables) > 1, "open_row": self._table.title in self.openers}
        return applies.get(action, True)

    def action_turn(self, step: int) -> None:
        (self._tabs.action_next_tab if step > 0 else self._tabs.action_previous_tab)()

    def action_open_row(self) -> None:
        name = str(self._table.rows[self._rows.cursor_row][0])
        try:
            self.open(self.openers[self._table.title](name))
        except HangmanError as error:
            self.show_note(str(error), "-error")

    def on_data_table_row_selected(self) -> None:
        self.action_open_row()


class ReportDialog(TablesDialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("p", "print", "Print", key_display="P")]

    def __init__(self, report: Report) -> None:
        shown = [*tables.overview(report), tables.grid(report, report.players)]
        lead = f"{report.verdict} {report.reason}" if report.is_ended else "It has not ended."
        super().__init__(report.heading, shown, lead.strip())
        self._report = report
        titles = (f"{report.player_noun}s", "Unfinished", "Grid")
        self.openers = dict.fromkeys(titles, self._player)

    def _player(self, name: str) -> Dialog:
        table = tables.one_player(self._report, self._report.player(name))
        return TablesDialog(f"{name} in lesson {self._report.number}", [table])

    def action_print(self) -> None:
        heading = f"Print each {self._report.player_noun.lower()}'s missed words"
        choose_sheet(self, heading, partial(paper.report_sheet, self._report))


def reports_dialog(store: Store) -> Dialog:
    """Pre: there is a lesson."""
    table = tables.lesson_list(store).without("Words", "Players")
    dialog = TablesDialog("Reports", [table._replace(rows=table.rows[::-1])])
    dialog.openers["Lessons"] = partial(_lesson, store)
    return dialog


def record_dialog(store: Store, name: str) -> Dialog:
    """Raises HangmanError."""
    record = record_of(store, name)
    dialog = TablesDialog(f"Class {record.name}", tables.record_tables(record))
    dialog.openers["Lessons"] = partial(_lesson, store)
    return dialog


def _lesson(store: Store, number: str) -> Dialog:
    return ReportDialog(report_of(store, lesson_numbered(store, int(number)).match.id))


def choose_sheet(parent: Dialog, heading: str, make: Callable[[str], str]) -> None:
    """Opens the sheet in a browser, and says so in the parent's note."""

    def pick(sheet: str) -> None:
        try:
            parent.show_note(paper.open_sheet(make(sheet)))
        except HangmanError as error:
            parent.show_note(str(error), "-error")

    parent.open(Picker(heading, paper.SHEETS, "", pick))
