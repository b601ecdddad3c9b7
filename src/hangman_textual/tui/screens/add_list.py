"""Adds a list from a file or from pasted text, by way of the check if it needs one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static, TextArea

from hangman_textual.tui.screens.check import CheckDialog
from hangman_textual.tui.screens.corrections import with_app_labels
from hangman_textual.tui.screens.dialog import Dialog, labelled_field, one_line
from hangman_textual.tui.screens.menu_list import MenuItem
from hangman_textual.tui.screens.search import SearchDialog
from hangman_textual.words.check.check import Check
from hangman_textual.words.check.opening import open_file
from hangman_textual.words.library import Library, Saved
from hangman_textual.words.request import ListRequest
from hangman_textual.words.text.cleaning import quoted

_PASTED = "My words"


class _AddingDialog(Dialog):
    """The base of the two dialogs that add a list. They call `added` once the list is saved."""

    def __init__(self, library: Library, added: Callable[[Saved], None]) -> None:
        super().__init__()
        self.library = library
        self._added = added

    def read(self, read: Callable[[], Check], name: str = "", *, always_checks: bool) -> None:
        """Calls `read` in a thread, shows the check if it is needed, and then saves the list.

        With an empty `name`, the list keeps its own. With `always_checks`, the check is always
        shown.
        """

        def read_and_judge() -> tuple[Check, bool]:
            check = read()
            return check, check.is_needed

        def go_on(result: tuple[Check, bool]) -> None:
            check, is_needed = result
            if is_needed or always_checks:
                self.open(CheckDialog(check, partial(self._name_and_keep, name), "Play"))
            else:
                self._name_and_keep(name, check)

        self.run_in_background(read_and_judge, go_on)

    def _name_and_keep(self, name: str, check: Check) -> None:
        """Saves the list. If its name is taken or not allowed, it asks for another first."""
        word_list = check.word_list
        name = name or (word_list.title if isinstance(check.content, str) else word_list.name)
        if self.library.is_reserved(name):
            name = f"My {name}"
        if self.library.has_own(name) or not self.library.is_allowed(name):
            dialog = NameDialog(self.library, check, name, self._added)
            self.app.push_screen(dialog.add_class("-opaque"))
        else:
            self.run_in_background(partial(_keep, self.library, check, name, False), self._added)


def _keep(library: Library, check: Check, name: str, replace: bool) -> Saved:
    """Adds the checked list to the library, and gives it with any warnings to show."""
    keeps_language = check.report.is_language_guessed
    kept = library.add(check.chosen_words(), name, replace=replace, keeps_language=keeps_language)
    news = "\n".join(check.warnings)
    if "--" in news:
        news += "\nFor those options, add the list again, and choose Check it first."
    return Saved(kept, with_app_labels(news))


class NameDialog(Dialog):
    """Asks what to call a new list whose own name is taken, or whether to replace the old list."""

    heading = "Name the list"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "keep(False)", "Add and play", priority=True),
        Binding("ctrl+r", "keep(True)", "Replace the old list"),
    ]

    def __init__(
        self, library: Library, check: Check, name: str, added: Callable[[Saved], None]
    ) -> None:
        super().__init__()
        self._library = library
        self._check = check
        self._wanted = name
        self._is_taken = library.has_own(name)
        self._added = added

    def compose_body(self) -> ComposeResult:
        problem = "You already have a list named" if self._is_taken else "No list can be named"
        yield Static(Content(one_line(f"{problem} {quoted(self._wanted)}.")), classes="intro")
        yield labelled_field("Name", self._library.free_name(self._wanted), id="name")
        yield Static(id="note")

    def on_mount(self) -> None:
        self.query_one(Input).select_all()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Offers to replace the old list only if there is one of that name."""
        return parameters != (True,) or self._is_taken

    def action_keep(self, replace: bool) -> None:
        def keep(typed: str) -> Saved:
            name = self._wanted if replace else self._library.checked_new_name(typed)
            return _keep(self._library, self._check, name, replace)

        self.run_in_background(partial(keep, self.query_one(Input).value), self._added)


class FileDialog(_AddingDialog, SearchDialog):
    """Browses the computer's folders, and takes a path that is typed or dragged in."""

    heading = "Add a list from a file"
    placeholder = "Type a name or a path, or choose below"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+e", "always_check(True)", "Check it first: no", priority=True),
        Binding("ctrl+e", "always_check(False)", "Check it first: yes", priority=True),
    ]
    _folder = Path()
    _names: tuple[str, ...] = ()
    # Whether a list is shown in the check even if nothing in it is doubtful.
    _always_checks = False

    def on_mount(self) -> None:
        self._visit(Path())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "always_check" or parameters != (self._always_checks,)

    def action_always_check(self, is_on: bool) -> None:
        self._always_checks = is_on
        self.refresh_bindings()

    def sections(self) -> dict[str, list[MenuItem]]:
        visit = self._visit
        return {
            "": [MenuItem(name, run=partial(visit, self._folder / name)) for name in self._names]
        }

    def menu_items(self) -> list[MenuItem]:
        """Gives the files that match the search, or one item that opens the typed path."""
        # A file dragged onto a terminal arrives in quotes, or with its spaces escaped.
        typed = self.typed.strip().strip("'\"").replace("\\ ", " ")
        path = self._folder / os.path.expanduser(typed)  # noqa: PTH111 (never raises)
        found = super().menu_items()
        if typed and (os.path.exists(path) or not found):  # noqa: PTH110 (never raises)
            return [MenuItem(f"Open {typed}", run=partial(self._visit, path))]
        return found

    def _visit(self, path: Path) -> None:
        """Goes into a folder, or reads a file."""
        if os.path.isdir(path):  # noqa: PTH112 (never raises)
            self._browse(path)
        elif os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
            self.show_error(f"{path} is a device or a pipe. Choose a file.")
        else:
            read = partial(open_file, ListRequest.for_file(path), self.library.folder)
            self.read(read, always_checks=self._always_checks)

    def _browse(self, folder: Path) -> None:
        """Lists what is in a folder, with its own folders first and its hidden files left out."""
        try:
            folder = folder.resolve()
            with os.scandir(folder) as found:
                names = [each.name + "/" if each.is_dir() else each.name for each in found]
        except OSError as error:
            self.show_error(f"Cannot open {folder}: {error.strerror}.")
            return
        names.sort(key=lambda name: (not name.endswith("/"), name.casefold()))
        self._folder = folder
        self._names = ("../", *(name for name in names if not name.startswith(".")))
        self.query_one(Input).value = self.typed = ""
        self.refresh_items("../")
        self.show_note(f"In {folder.name or folder}. Text, CSV, Excel, Word, Anki, JSON or KVTML.")


class PasteDialog(_AddingDialog):
    """Takes a list that is pasted or typed, and a name for it."""

    heading = "Add a list from pasted text"
    AUTO_FOCUS = "TextArea"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "read_text(False)", "Add and play"),
        Binding("ctrl+e", "read_text(True)", "Check it first", priority=True),
    ]

    def compose_body(self) -> ComposeResult:
        yield labelled_field("Name", "", _PASTED, id="name")
        area = TextArea(placeholder="otter - A playful river swimmer\nbadger", compact=True)
        # A blinking cursor would be a timer that never stops.
        area.cursor_blink = False
        area.highlight_cursor_line = False
        yield area
        yield Static("Paste or type a word a line, with clues if you like.", id="note")

    def on_input_submitted(self) -> None:
        self.query_one(TextArea).focus()

    def action_read_text(self, always_checks: bool) -> None:
        name = self.query_one(Input).value.strip()
        read = partial(Check.of, self.query_one(TextArea).text, name or _PASTED, ListRequest())
        self.read(read, name, always_checks=always_checks)
