"""The editor of a list: change, add, drop and rescue entries, and then save them all at once."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from hangman_textual.core import HangmanError
from hangman_textual.play.wording import count, list_summary
from hangman_textual.tui.screens.dialog import labelled_field
from hangman_textual.tui.screens.entry import EntryDialog
from hangman_textual.tui.screens.unsaved import WorkDialog
from hangman_textual.tui.widgets.entry_table import DROPPED, EntryRow, EntryTable
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library, Saved
from hangman_textual.words.library.editing import checked_entry, without_needs_capitals
from hangman_textual.words.reader import Report
from hangman_textual.words.text.cleaning import folded
from hangman_textual.words.word_list import WordList

_MOST_LEFT_OUT_SHOWN = 10_000


class EditorDialog(WorkDialog):
    """Edits one of the player's lists, or a copy of a pack, and gives the result to `saved`."""

    AUTO_FOCUS = "EntryTable"
    # A key has one binding for each state, so that its label can change. `check_action` picks it.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "edit('played')", "Edit"),
        Binding("enter", "edit('skipped')", "Rescue"),
        Binding("enter", "edit('dropped')", "Edit"),
        Binding("ctrl+n", "new", "New"),
        Binding("delete,ctrl+d", "drop('played')", "Drop", key_display="Del"),
        Binding("delete,ctrl+d", "drop('dropped')", "Keep", key_display="Del"),
        Binding("ctrl+s", "save(True)", "Save and play"),
        Binding("ctrl+s", "save(False)", "Save"),
    ]

    def __init__(
        self,
        library: Library,
        report: Report,
        saved: Callable[[Saved], object],
        then_plays: bool = True,
    ) -> None:
        super().__init__()
        self._library = library
        self._loaded = report.word_list
        self._saved = saved
        self._then_plays = then_plays
        self._is_copy = library.pack_for(self._loaded.name) is not None
        title = self._loaded.title
        self.heading = f"Edit a copy of {title}" if self._is_copy else f"Edit {title}"
        self._first_name = library.free_name(f"My {title}") if self._is_copy else self._loaded.name
        self._table = EntryTable()
        self._rows = _rows_of(report)
        self._search = ""
        self._are_rows_changed = False

    def compose_body(self) -> ComposeResult:
        yield labelled_field("Name", self._first_name, id="name")
        yield Static(id="summary", classes="row")
        yield self._table
        yield Static(id="note")

    def on_mount(self) -> None:
        self.show_note("")
        self.query_one(Input).select_on_focus = True

    # Showing the rows

    def lay_out(self) -> None:
        self._show_rows(self._table.place or 0)

    def on_descendant_focus(self) -> None:
        self.lay_out()

    def show_note(self, text: str, look: str = "") -> None:
        super().show_note(text, look if text else "-empty")

    def _show_rows(self, place: int) -> None:
        """Shows the rows that the search finds, with the cursor on `place` if that is one."""
        places = list(range(len(self._rows)))
        if search := folded(self._search):
            places = [each for each in places if search in folded(_text_of(self._rows[each]))]
            summary = f"Search: {self._search}▏ {count(len(places), 'row')}"
            hint = "Esc shows all"
        else:
            summary = list_summary(self._edited())
            hint = "Type to search" if self._table.has_focus else ""
        line = Content.assemble(summary, (f"  {hint}", "not bold $secondary"))
        self.query_one("#summary", Static).update(line)
        self._table.show(self._rows, places, places.index(place) if place in places else 0)

    def on_key(self, event: events.Key) -> None:
        if self._table.has_focus and event.key == "backspace":
            self._search_for(self._search[:-1])
        elif self._table.has_focus and event.is_printable:
            self._search_for(f"{self._search}{event.character}".lstrip())

    def _search_for(self, text: str) -> None:
        self._search = text
        self._show_rows(0 if text else self._table.place or 0)

    # Changing them

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enables the bindings whose parameter matches the state of the row at the cursor."""
        if action == "save":
            return parameters == (self._then_plays,)
        if action not in ("edit", "drop"):
            return True
        if self._table.place is None or self.focused is not self._table:
            return False
        reason = self._rows[self._table.place].reason
        state = {"": "played", DROPPED: "dropped"}.get(reason, "skipped")
        return parameters in ((), (state,))

    def action_edit(self, _state: str = "") -> None:
        place = self._table.place or 0
        row = self._rows[place]
        remark = "" if row.reason == DROPPED else row.reason
        self.open(EntryDialog(row.entry, partial(self._put, place, place + 1), remark=remark))

    def action_new(self) -> None:
        """Adds an entry below the cursor, in the same group."""
        place = len(self._rows) if self._table.place is None else self._table.place + 1
        blank = Entry("", group=self._rows[place - 1].entry.group)
        self.open(EntryDialog(blank, partial(self._put, place, place), "New entry"))

    def action_drop(self, state: str) -> None:
        """Drops the row at the cursor, or takes that back."""
        place = self._table.place or 0
        entry = self._rows[place].entry
        if state == "played":
            self._replace_rows(place, place + 1, EntryRow(entry, DROPPED))
            return
        try:
            self._put(place, place + 1, entry)
        except HangmanError as error:
            self.show_error(str(error))

    def _put(self, start: int, end: int, entry: Entry) -> None:
        """Puts an entry in place of the rows from `start` to `end`. Raises if it is not allowed."""
        others = (row.entry for row in self._rows[:start] + self._rows[end:] if not row.reason)
        row = EntryRow(checked_entry(entry, others, self._loaded.language))
        old = [(without_needs_capitals(each.entry), each.reason) for each in self._rows[start:end]]
        if old != [(without_needs_capitals(row.entry), "")]:
            self._replace_rows(start, end, row)

    def _replace_rows(self, start: int, end: int, row: EntryRow) -> None:
        """Puts one row in place of those from `start` to `end`, and moves the cursor to it."""
        self._rows[start:end] = [row]
        self._are_rows_changed = True
        if folded(self._search) not in folded(_text_of(row)):
            self._search = ""
        self.show_note("")
        self._show_rows(start)
        self._table.focus()

    # Saving them

    def _edited(self) -> WordList:
        """The list with the rows that will be played."""
        entries = tuple(row.entry for row in self._rows if not row.reason)
        return self._loaded._replace(entries=entries)

    @property
    def _typed_name(self) -> str:
        return self.query_one(Input).value.strip()

    @property
    def has_changes(self) -> bool:
        return self._are_rows_changed or self._typed_name != self._first_name

    def on_input_submitted(self) -> None:
        self.save()

    def action_save(self, _then_plays: bool) -> None:
        self.save()

    def save(self) -> None:
        """Saves the list in a thread, and closes the editor unless that fails."""

        def finish(saved: Saved) -> None:
            self.close_dialogs_above()
            self.dismiss()
            self._saved(saved)

        self.run_in_background(partial(self._write, self._edited(), self._typed_name), finish)

    def _write(self, edited: WordList, name: str) -> Saved:
        """Saves the edited list under this name. No other list is ever overwritten."""
        library = self._library
        if self._is_copy:
            return Saved(library.add(edited, library.checked_new_name(name)))
        is_renamed = name != self._loaded.name
        if is_renamed:
            library.checked_new_name(name, self._loaded.name)
        saved = library.save_changes(self._loaded, edited.entries)
        if is_renamed:
            _, name = library.rename(self._loaded.name, name)
            return saved._replace(word_list=library.load(name))
        return saved

    def action_back(self) -> None:
        if self._search:
            self._search_for("")
        else:
            super().action_back()


def _rows_of(report: Report) -> list[EntryRow]:
    """Gives the editor's rows: lines that could not be read, then entries, then headings."""
    faults: list[EntryRow] = []
    headings: list[EntryRow] = []
    for each in report.left_out[:_MOST_LEFT_OUT_SHOWN]:
        entry = each.finding().entry or Entry("")
        row = EntryRow(entry, f"Line {each.line}: {each.message}", is_heading=not each.is_fault)
        (faults if each.is_fault else headings).append(row)
    return [*faults, *map(EntryRow, report.word_list.entries), *headings]


def _text_of(row: EntryRow) -> str:
    """All of a row's text, for the search."""
    entry = row.entry
    texts = (entry.word, entry.clue, entry.note, entry.group, *entry.stated_also, row.reason)
    return "\t".join(text or "" for text in texts)
