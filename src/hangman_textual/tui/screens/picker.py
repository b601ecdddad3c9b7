"""Dialogs that are a list of choices."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from hangman_textual.tui.screens.dialog import Dialog

_WIDEST_LABEL = 24


class Choice(NamedTuple):
    """Without `run`, it is greyed out."""

    label: str
    detail: str
    run: Callable[[], object] | None
    is_current: bool = False


class ListDialog(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "choose", "Choose")]

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield OptionList(compact=True)

    def on_mount(self) -> None:
        self.list_choices()

    def list_choices(self, keep_place: bool = False) -> None:
        options, self._choices = self.query_one(OptionList), self.choices()
        column = min(_WIDEST_LABEL, max(cell_len(choice.label) for choice in self._choices))
        current = [number for number, choice in enumerate(self._choices) if choice.is_current]
        place = options.highlighted if keep_place else current[0] if current else 0
        options.set_options(
            Option(
                Content.assemble(
                    "● " if choice.is_current else "  " if current else "",
                    choice.label + " " * max(2, column + 2 - cell_len(choice.label)),
                    (choice.detail, "dim"),
                ),
                disabled=choice.run is None,
            )
            for choice in self._choices
        )
        options.highlighted = place
        options.call_after_refresh(options.scroll_to_highlight)

    def relist(self) -> None:
        if self.is_attached and self.query(OptionList):
            self.list_choices(keep_place=True)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        run = self._choices[message.option_index].run
        if run and self.is_active:
            run()

    def action_choose(self) -> None:
        self.query_one(OptionList).action_select()


class Picker(ListDialog):
    """One of a few values, each with its description."""

    def __init__(
        self, heading: str, values: dict[str, str], current: str, pick: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.heading = heading
        self._values, self._current, self._pick = values, current, pick

    def choices(self) -> list[Choice]:
        return [
            Choice(value.capitalize(), detail, self._picker(value), value == self._current)
            for value, detail in self._values.items()
        ]

    def _picker(self, value: str) -> Callable[[], None]:
        def pick() -> None:
            self.action_back()
            self._pick(value)

        return pick
