"""The dialog that hands over a challenge for a friend."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from hangman_textual.tui.screens.dialog import Dialog


class ChallengeDialog(Dialog):
    """Shows the command that the friend runs, and copies it to the clipboard."""

    heading = "Challenge a friend"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "copy", "Copy again")]

    def __init__(self, command: str) -> None:
        super().__init__()
        self._command = command

    def compose_body(self) -> ComposeResult:
        yield Static("Send this. They play the same word, with your score to beat:")
        with VerticalScroll(id="command"):
            yield Static(Content(self._command))
        yield Static(id="note")

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self._command)
        self.show_note("Copied, if this terminal allows it. It is also printed when you quit.")

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._command)
        self.show_note("Copied again. If it will not paste, quit: it is printed then.", "-valid")
