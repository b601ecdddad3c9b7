"""Editing a list: change, add, drop and rescue entries, and then save them all at once."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from hangman_textual.core import HangmanError
from hangman_textual.play.rounds.feedback import count, list_summary
from hangman_textual.tui.screens.choices import Picker
from hangman_textual.tui.screens.dialog import Dialog, labelled_field
from hangman_textual.tui.screens.entry import EntryDialog
from hangman_textual.tui.stylesheets import stylesheet
from hangman_textual.tui.widgets.entry_table import DROPPED, EntryTable, Row
from hangman_textual.words.cleaning import folded
from hangman_textual.words.editing import checked_entry
from hangman_textual.words.library import Library
from hangman_textual.words.model import Entry, Heading, WordList

_MOST_SKIPPED_SHOWN = 10_000


class EditorDialog(Dialog):
    """`saved` is called with the list's name. Any list but the player's own is given a name."""

    CSS_PATH = [stylesheet("dialogs.tcss"), stylesheet("add_list.tcss")]  # type: ignore[assignment]  # noqa: RUF012
    AUTO_FOCUS = "EntryTable"
    # Of a key's bindings, the one whose parameter names the present state is shown.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "edit('played')", "Edit"),
        Binding("enter", "edit('skipped')", "Rescue"),
        Binding("enter", "edit('dropped')", "Edit"),
        Binding("ctrl+n", "new", "New"),
        Binding("delete,ctrl+d", "drop('played')", "Drop", key_display="Del"),
        Binding("delete,ctrl+d", "drop('dropped')", "Keep", key_display="Del"),
        Binding("ctrl+s", "save('taken')", "Keep both"),
        Binding("ctrl+s", "save('add')", "Add and play"),
        Binding("ctrl+s", "save('play')", "Save and play"),
        Binding("ctrl+s", "save('leave')", "Save"),
        Binding("ctrl+r", "save('replace')", "Replace"),
    ]

    # Which binding of ctrl+s says what follows saving.
    ending = "play"

    def __init__(self, library: Library, words: WordList, saved: Callable[[str], object]) -> None:
        super().__init__()
        self.library, self._saved, self.table = library, saved, EntryTable()
        # None saves the list in its own place.
        self.suggested_name = f"My {words.title}" if library.pack_for(words.name) else None
        self.heading = f"Edit {'a copy of ' if self.suggested_name else ''}{words.title}"
        self._is_taken = False
        self.take(words)

    def take(self, words: WordList) -> None:
        """Starts afresh. Lines that may have been words come first, and headings last."""
        faults, headings = list[Row](), list[Row]()
        for each in words.skipped[:_MOST_SKIPPED_SHOWN]:
            is_heading = isinstance(each, Heading)
            held = words.unplayed.get(each, Entry("", None))
            row = Row(held, f"Line {each.line}: {each.reason}", is_heading)
            (headings if is_heading else faults).append(row)
        self.words, self._rows = words, [*faults, *map(Row, words.entries), *headings]
        self._search, self._has_changes = "", False

    def compose_body(self) -> ComposeResult:
        if self.suggested_name is not None:
            yield labelled_field("Name", self.suggested_name, id="name")
        yield Static(id="summary", classes="row")
        yield from self.compose_entries()
        yield Static(id="note")

    def compose_entries(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        self.show_note("")
        for field in self.query(Input):
            field.select_on_focus = True
            field.select_all()

    def lay_out(self) -> None:
        self.show_entries(self.table.place or 0)

    def show_entries(self, place: int) -> None:
        """With the cursor on the row at `place`, if the search leaves it on show."""
        places, search = list(range(len(self._rows))), folded(self._search)
        if search:
            places = [n for n in places if search in folded(_text_of(self._rows[n]))]
            summary, hint = f"Search: {self._search}▏ {count(len(places), 'row')}", "Esc shows all"
        else:
            summary = list_summary(self.edited())
            hint = "Type to search" if self.table.has_focus else ""
        line = Content.assemble(summary, (f"  {hint}", "not bold $secondary"))
        self.query_one("#summary", Static).update(line)
        self.table.show(self._rows, places, places.index(place) if place in places else 0)

    def on_descendant_focus(self) -> None:
        self.show_entries(self.table.place or 0)

    def on_key(self, event: events.Key) -> None:
        if self.table.has_focus and event.key == "backspace":
            self._search_for(self._search[:-1])
        elif self.table.has_focus and event.is_printable:
            self._search_for(f"{self._search}{event.character}".lstrip())

    def _search_for(self, text: str) -> None:
        self._search = text
        self.show_entries(0 if text else self.table.place or 0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("edit", "drop"):
            if self.table.place is None or self.focused is not self.table:
                return False
            reason = self._rows[self.table.place].reason
            return parameters in ((), ({"": "played", DROPPED: DROPPED}.get(reason, "skipped"),))
        if action == "save":
            return parameters[0] in (("taken", "replace") if self._is_taken else (self.ending,))
        return True

    def action_edit(self, _state: str = "") -> None:
        place = self.table.place or 0
        entry, reason, _ = self._rows[place]
        remark = "" if reason == DROPPED else reason
        self.open(EntryDialog(entry, partial(self._put, place, place + 1), remark=remark))

    def action_new(self) -> None:
        """Below the cursor, and in the same group."""
        place = len(self._rows) if self.table.place is None else self.table.place + 1
        blank = Entry("", None, group=self._rows[place - 1].entry.group)
        self.open(EntryDialog(blank, partial(self._put, place, place), "New entry"))

    def action_drop(self, state: str) -> None:
        place = self.table.place or 0
        entry = self._rows[place].entry
        if state == "played":
            self._change(place, place + 1, Row(entry, DROPPED))
            return
        try:
            self._put(place, place + 1, entry)
        except HangmanError as error:
            self.show_error(str(error))

    def _put(self, start: int, end: int, entry: Entry) -> None:
        others = (row.entry for row in self._rows[:start] + self._rows[end:] if not row.reason)
        row = Row(checked_entry(entry, others, self.words.language))
        if list(map(_text_of, self._rows[start:end])) != [_text_of(row)]:
            self._change(start, end, row)

    def _change(self, start: int, end: int, row: Row) -> None:
        self._rows[start:end], self._has_changes = [row], True
        if folded(self._search) not in folded(_text_of(row)):
            self._search = ""
        self.show_note("")
        self.show_entries(start)
        self.table.focus()

    def edited(self) -> WordList:
        return self.words._replace(entries=tuple(row.entry for row in self._rows if not row.reason))

    def on_input_changed(self) -> None:
        typed, free = self._names()
        self._is_taken = self.library.has_own(typed)
        remark = f'That name is taken, so this list would be "{free}".'
        self.show_note("" if typed == free else remark)
        self.refresh_bindings()

    def show_note(self, text: str, look: str = "") -> None:
        super().show_note(text.replace(" (--name)", ""), look if text else "-empty")

    def _names(self) -> tuple[str, str]:
        """The name that was typed, and the first like it that no list has."""
        typed, library = self.query_one(Input).value.strip(), self.library
        names = itertools.chain([typed], (f"{typed} {n}" for n in range(2, 1000)))
        free = (name for name in names if not (library.has_own(name) or library.is_reserved(name)))
        return typed, next(free, typed)

    def on_input_submitted(self) -> None:
        self.action_save()

    def action_save(self, state: str = "") -> None:
        def saved(kept: WordList) -> None:
            self.come_back()
            self.dismiss()
            self._saved(kept.name)

        typed, free = ("", "") if self.suggested_name is None else self._names()
        self.wait_for(partial(self._write, typed if state == "replace" else free, state), saved)

    def _write(self, name: str, state: str) -> WordList:
        if self.suggested_name is None:
            return self.library.save_changes(self.words, self.to_save().entries).word_list
        return self.library.add(self.to_save(), name, replace=state == "replace")

    def to_save(self) -> WordList:
        return self.edited()

    def action_back(self) -> None:
        if self._search:
            self._search_for("")
        else:
            self.confirm_loss(self.dismiss)

    def confirm_loss(self, then: Callable[[], object]) -> None:
        """The question opens on the harmless answer. Quitting at the question goes ahead."""
        if not self._has_changes or isinstance(self.app.screen, Picker):
            then()
            return
        answers = {"keep editing": lambda: None, "save": self.action_save, "discard changes": then}
        heading, labels = "Your changes are not saved", dict.fromkeys(answers, "")
        self.app.push_screen(Picker(heading, labels, "", lambda answer: answers[answer]()))


def _text_of(row: Row) -> str:
    texts = (*row.entry, row.entry.note, row.entry.group, row.reason)
    return "\t".join(text or "" for text in texts)
