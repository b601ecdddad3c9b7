"""The frame that every dialog shares."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input

from hangman_textual.tui.stylesheets import stylesheet
from hangman_textual.tui.widgets.actions import ActionBar
from hangman_textual.tui.widgets.too_small import TooSmall


class Dialog(ModalScreen[None]):
    CSS_PATH = stylesheet("dialogs.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    heading = ""

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(self.heading)
            yield from self.compose_body()
            yield ActionBar()
        yield TooSmall()

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def open(self, dialog: "Dialog", then: Callable[[], None] | None = None) -> None:
        if self.is_active:
            self.app.push_screen(dialog.add_class("-nested"), lambda _: then() if then else None)

    def back_to_game(self) -> None:
        while isinstance(self.app.screen, Dialog):
            self.app.pop_screen()


def text_field(value: str = "", placeholder: str = "", *, id: str, masked: bool = False) -> Input:
    field = Input(value, placeholder, password=masked, select_on_focus=False, compact=True, id=id)
    # A blinking cursor would be a timer that never stops.
    field.cursor_blink = False
    return field
