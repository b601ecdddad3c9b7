"""The dialog that changes one entry of a list."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from hangman_textual.core import HangmanError
from hangman_textual.tui.screens.dialog import Dialog, labelled_field, one_line
from hangman_textual.words.entry import Entry

_BETWEEN_ANSWERS = "; "


class EntryDialog(Dialog):
    """Has a field for each part of an entry, and gives the new entry to `save`.

    If `save` raises HangmanError, the dialog shows it and stays open.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,ctrl+s", "submit", "Done", priority=True),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]

    def __init__(
        self,
        entry: Entry,
        save: Callable[[Entry], object],
        heading: str = "Edit the entry",
        remark: str = "",
    ) -> None:
        super().__init__()
        self.heading = heading
        self._entry = entry
        self._save = save
        self._remark = one_line(remark)

    def compose_body(self) -> ComposeResult:
        entry = self._entry
        fields = (
            ("Word", entry.word, "What is guessed"),
            ("Clue", entry.clue, "Its meaning, or a hint"),
            ("Note", entry.note, "Shown after the round, such as a plural"),
            ("Group", entry.group, "A week, unit or topic"),
            ("Also", _BETWEEN_ANSWERS.join(entry.also), "Other right answers: large; huge"),
        )
        for label, value, placeholder in fields:
            yield labelled_field(label, value or "", placeholder, id=f"entry-{label.lower()}")
        yield Static(Content(self._remark), id="note")

    def on_input_changed(self) -> None:
        self.show_note(self._remark)

    def action_submit(self) -> None:
        """Saves the entry and closes the dialog, or shows why the entry is refused."""
        try:
            self._save(self._typed_entry())
        except HangmanError as error:
            self.show_error(str(error))
        else:
            self.action_back()

    def _typed_entry(self) -> Entry:
        """Builds an entry from the fields.

        Its other right answers are those in the Also field, plus any new ones that the note
        implies.
        """
        word, clue, note, group, also = (field.value.strip() for field in self.query(Input))
        entry = Entry(word, clue or None, note or None, group or None)
        typed = [answer.strip() for answer in also.split(";")]
        from_the_note = [answer for answer in entry.also if answer not in self._entry.also]
        answers = dict.fromkeys([*typed, *from_the_note])
        return entry.with_also(answer for answer in answers if answer not in ("", word))
