"""The frame that every dialog shares."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Static

from hangman_textual.core.validation import HangmanError, printable
from hangman_textual.tui.controller import in_background
from hangman_textual.tui.geometry import MIN_HEIGHT, MIN_WIDTH
from hangman_textual.tui.stylesheets import stylesheet
from hangman_textual.tui.widgets.actions import ActionBar
from hangman_textual.tui.widgets.too_small import TooSmall

# In a window smaller than this, a dialog is laid out more tightly.
_WIDE, _HIGH = 72, 24
_Result = TypeVar("_Result")


class Dialog(ModalScreen[None]):
    """A box with a heading, a body and a row of buttons. A subclass gives `compose_body`."""

    CSS_PATH = stylesheet("dialogs.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (MIN_WIDTH, "-narrow"), (_WIDE, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-too-low"), (MIN_HEIGHT, "-low"), (_HIGH, "-high")]  # noqa: RUF012

    heading = ""
    _size_seen: Size | None = None
    # The jobs of `run_in_background` that are running or waiting: each is the work and its `then`.
    _jobs: tuple[tuple[Callable[[], Any], Callable[[Any], object]], ...] = ()

    @property
    def is_narrow(self) -> bool:
        return self.app.size.width < _WIDE

    @property
    def is_low(self) -> bool:
        return self.app.size.height < _HIGH

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(one_line(self.heading))
            yield from self.compose_body()
            yield ActionBar(id="actions")
        yield TooSmall()

    def lay_out(self) -> None:
        """Fills in what depends on the window: at the start, and whenever its size changes."""

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        if self._size_seen != self.app.size and self.query("#actions"):
            self._size_seen = self.app.size
            self.lay_out()

    def on_click(self, event: events.Click) -> None:
        """Closes the dialog after a click outside its box, unless typed text could be lost."""
        is_beside = not self.query_one("#box").region.contains(*event.screen_offset)
        if is_beside and event.chain == 1 and not self.query("Input, TextArea"):
            self.action_back()

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def open(self, dialog: "Dialog", then: Callable[[], None] | None = None) -> None:
        """Opens another dialog on top of this one, and calls `then` when that closes."""
        if self.is_active:
            self.app.push_screen(dialog.add_class("-opaque"), lambda _: then() if then else None)

    def run_in_background(
        self, work: Callable[[], _Result], then: Callable[[_Result], object]
    ) -> None:
        """Does the work in a thread, and passes its result to `then`, or shows its HangmanError.

        A thread cannot be stopped, so jobs run one at a time. If several are waiting, only the
        latest is run.
        """

        async def run() -> None:
            while self._jobs and self in self.app.screen_stack:
                latest_work, latest_then = self._jobs[-1]
                taken = len(self._jobs)
                box.border_subtitle = "One moment…"
                try:
                    latest_then(await in_background(latest_work))
                except HangmanError as error:
                    self.show_error(str(error))
                box.border_subtitle = ""
                self._jobs = self._jobs[taken:]

        box = self.query_one("#box")
        self._jobs = (*self._jobs, (work, then))
        if len(self._jobs) == 1:
            self.run_worker(run())

    def close_dialogs_above(self) -> None:
        """Closes the dialogs that are on top of this one."""
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()

    def back_to_game(self) -> None:
        """Closes every dialog."""
        while isinstance(self.app.screen, Dialog):
            self.app.pop_screen()

    def fill(self, parts: Iterable[Widget]) -> None:
        """Replaces what is in the body's scrolling part."""
        for body in self.query(VerticalScroll):
            if body.is_attached:
                body.remove_children()
                body.mount_all(parts)

    def show_error(self, text: str) -> None:
        self.show_note(text, "-error")

    def show_note(self, text: str, look: str = "") -> None:
        """Fills the body's `#note`. `look` is "-error", "-valid" or nothing."""
        for note in self.query("#note").results(Static):
            note.update(Content(printable(text)))
            note.set_classes(look)


def one_line(text: str) -> str:
    """The text with no line break or control character in it."""
    return printable(text).replace("\n", " ")


def text_field(value: str = "", placeholder: str = "", *, id: str, masked: bool = False) -> Input:
    """A field of one line. If it is `masked`, it hides what is typed."""
    field = Input(value, placeholder, password=masked, select_on_focus=False, compact=True, id=id)
    # A blinking cursor would be a timer that never stops.
    field.cursor_blink = False
    return field


def labelled_field(label: str, value: str, placeholder: str = "", *, id: str) -> Horizontal:
    """A text field with a label on its left."""
    return Horizontal(Static(label), text_field(value, placeholder, id=id), classes="labelled")
