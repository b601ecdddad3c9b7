"""Saves a copy of a list in the Documents folder, for a colleague, for Anki or to move it."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from hangman_textual.storage.documents import save_document
from hangman_textual.storage.folder import data_folder
from hangman_textual.tui.screens.dialog import one_line
from hangman_textual.tui.screens.menu_list import ListDialog, MenuItem
from hangman_textual.words.formats.export import SUFFIXES, exported
from hangman_textual.words.word_list import WordList


class SaveCopyDialog(ListDialog):
    """Offers each kind of file, and says where the copy went and where the data folder is."""

    def __init__(self, word_list: WordList) -> None:
        super().__init__()
        self.heading = f"Save a copy of {word_list.title}"
        self._word_list = word_list

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Static("It goes to your Documents folder.", id="note")
        moving = (
            "Moving to a new computer? All your lists, scores and progress are in this folder: "
            f"{data_folder()}"
        )
        yield Static(Content(one_line(moving)), classes="aside")

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem(
                suffix,
                purpose,
                partial(self.run_in_background, partial(self._save, suffix), self._say),
            )
            for suffix, purpose in SUFFIXES.items()
        ]

    def _save(self, suffix: str) -> Path:
        return save_document(self._word_list.title, suffix, exported(self._word_list, suffix))

    def _say(self, path: Path) -> None:
        self.show_note(f"Saved as {path}", "-valid")
