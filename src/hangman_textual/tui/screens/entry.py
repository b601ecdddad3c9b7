"""Changing one entry of a list."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from hangman_textual.core import HangmanError
from hangman_textual.tui.screens.dialog import Dialog, labelled_field
from hangman_textual.words.model import Entry

_PLACEHOLDERS = {
    "word": "What is guessed",
    "clue": "Its meaning, or a hint",
    "note": "Shown after the round, such as: grey / gray",
    "group": "A week, unit or topic",
}


class EntryDialog(Dialog):
    """If `save` raises HangmanError, the dialog shows it and stays open."""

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
        self.heading, self._entry, self._save = heading, entry, save
        self._remark = remark

    def compose_body(self) -> ComposeResult:
        for field, placeholder in _PLACEHOLDERS.items():
            value = getattr(self._entry, field) or ""
            yield labelled_field(field.title(), value, placeholder, id=f"entry-{field}")
        yield Static(Content(self._remark), id="note")

    def on_input_changed(self) -> None:
        self.show_note(self._remark)

    def action_submit(self) -> None:
        word, clue, note, group = (field.value.strip() for field in self.query(Input))
        try:
            self._save(
                replace(
                    self._entry,
                    word=word,
                    clue=clue or None,
                    note=note or None,
                    group=group or None,
                )
            )
        except HangmanError as error:
            self.show_error(str(error))
        else:
            self.action_back()
