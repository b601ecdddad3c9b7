"""The base class of the dialogs that hold unsaved work."""

from collections.abc import Callable

from textual import events

from hangman_textual.tui.screens.dialog import Dialog
from hangman_textual.tui.screens.menu_list import Picker
from hangman_textual.tui.stylesheets import stylesheet


class WorkDialog(Dialog):
    """Asks for confirmation before it closes, or the app quits, with unsaved changes."""

    CSS_PATH = [stylesheet("dialogs.tcss"), stylesheet("lists.tcss")]  # type: ignore[assignment]  # noqa: RUF012

    @property
    def has_changes(self) -> bool:
        """True if closing the dialog would lose something."""
        raise NotImplementedError

    def save(self) -> None:
        """Saves the work, and closes the dialog."""
        raise NotImplementedError

    def on_click(self, event: events.Click) -> None:
        """A stray click beside the box does not close it."""
        event.prevent_default()

    def action_back(self) -> None:
        if self.is_active:
            self.confirm_loss(self.dismiss)

    def confirm_loss(self, then: Callable[[], object]) -> None:
        """Calls `then` if no work would be lost, or once the user agrees to lose it.

        If the question is already on the screen, as when Quit is pressed twice, it calls `then` at
        once.
        """
        if not self.has_changes or isinstance(self.app.screen, Picker):
            then()
            return
        answers = {"keep editing": lambda: None, "save": self.save, "discard changes": then}
        labels = dict.fromkeys(answers, "")
        question = Picker("Your changes are not saved", labels, "", lambda key: answers[key]())
        self.app.push_screen(question)
