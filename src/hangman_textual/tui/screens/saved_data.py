"""Says where the data folder is, for someone who is backing up or moving to a new computer."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from hangman_textual.storage.folder import data_folder
from hangman_textual.tui.screens.dialog import Dialog, one_line

_HOW_TO_MOVE = (
    "Moving to a new computer? Quit the game, and copy this folder. "
    "On the new one, this screen shows where to put it."
)


class SavedDataDialog(Dialog):
    """Shows the data folder's path, and can copy it to the clipboard."""

    heading = "Saved data"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "copy", "Copy the path")]

    def compose_body(self) -> ComposeResult:
        yield Static("All lists and progress are in:")
        yield Static(Content(one_line(str(data_folder()))), classes="title")
        yield Static(_HOW_TO_MOVE, id="note")

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(str(data_folder()))
        self.show_note("Copied, if this terminal allows it.", "-valid")
