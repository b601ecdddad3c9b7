"""The dialogs in which the board asks the teacher something."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from hangman_textual.tui.screens.menu_list import ListDialog, MenuItem

# Maps each answer's label to the function that carries it out.
Answers = Mapping[str, Callable[[], object]]


class BoardDialog(ListDialog):
    """Shows some text and a few answers.

    It closes before the chosen answer's function is called.
    """

    def __init__(self, heading: str, text: str, answers: Answers) -> None:
        super().__init__()
        self.heading, self._text, self._answers = heading, text, answers

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self._text), classes="intro")
        yield from super().compose_body()

    def menu_items(self) -> list[MenuItem]:
        return [MenuItem(label, run=partial(self.action_answer, label)) for label in self._answers]

    def action_answer(self, label: str) -> None:
        self.action_back()
        self.app.call_later(self._answers[label])


class EndLessonDialog(BoardDialog):
    """Asks whether to end the lesson or pause it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("p", "answer('Pause it')", "Pause")]


class ClosingDialog(BoardDialog):
    """Says that the lesson is over or paused.

    It stays open until the board is closed. Meanwhile the server keeps running, so that a pupil who
    comes late is told why they cannot play.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.quit", "Close"),
        Binding("ctrl+c,ctrl+q", "app.quit"),
    ]

    def action_back(self) -> None:
        """Does nothing, since there is no lesson to go back to."""
