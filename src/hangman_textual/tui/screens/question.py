"""The one question about a file that can fairly be read in several ways."""

from collections.abc import Callable
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from hangman_textual.tui.screens.dialog import Dialog, one_line
from hangman_textual.tui.wrapping import clip
from hangman_textual.words.cleaning import capital
from hangman_textual.words.model import OtherReading

_WIDEST_WORD = 28


class QuestionDialog(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "choose", "Choose")]

    def __init__(self, choices: list[OtherReading], pick: Callable[[OtherReading], object]) -> None:
        super().__init__()
        self.heading, self._choices, self._pick = choices[0].question, choices, pick

    def compose_body(self) -> ComposeResult:
        words = [entry.word for choice in self._choices for entry in choice.rows]
        width = min(max(map(cell_len, words), default=0), _WIDEST_WORD)
        options: list[Content | None] = []
        for choice in self._choices:
            rows = (
                f"\n  {set_cell_size(clip(entry.word, width), width)}  {entry.clue or ''}"
                for entry in choice.rows
            )
            title = capital(one_line(choice.description))
            options += [None, Content.assemble((title, "bold"), *rows)]
        yield OptionList(*options[1:], compact=True)

    def action_choose(self) -> None:
        self.query_one(OptionList).action_select()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if self.is_active:
            self._pick(self._choices[message.option_index])
            self.action_back()
