"""A row of buttons, made from key bindings."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any, ClassVar

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.reactive import var
from textual.screen import Screen

from hangman_textual.tui.keymap import key_name, shown_bindings
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget


class ActionBar(PaintedWidget):
    """A click runs the binding's action on the screen.

    Without `buttons` it shows the screen's own bindings, and follows `refresh_bindings()`. A button
    that is given may have an empty key. Only the actions named in `repeats` take a double click as
    two: Hint must not also spend a life.
    """

    COMPONENT_CLASSES: ClassVar[set[str]] = {"action--key", "action--label", "action--hover"}

    buttons: var[Sequence[Binding]] = var((), init=False)

    def __init__(
        self,
        buttons: Sequence[Binding] | None = None,
        *,
        repeats: Collection[str] = (),
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self._follows_screen, self._repeats = buttons is None, repeats
        self.set_reactive(ActionBar.buttons, buttons or ())

    def on_mount(self) -> None:
        if self._follows_screen:
            self._follow(self.screen)
            self.screen.bindings_updated_signal.subscribe(self, self._follow)

    def _follow(self, screen: Screen[Any]) -> None:
        self.buttons = shown_bindings(screen)

    def watch_buttons(self) -> None:
        self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        action = str(target)
        if event.chain == 1 or action.partition("(")[0] in self._repeats:
            self.screen.call_later(self.screen.run_action, action)

    def paint(self, frame: Frame) -> None:
        self.paint_buttons(frame, frame.height - 1)

    def paint_buttons(self, frame: Frame, y: int) -> None:
        """Padding, then the gaps, then the keys' names give way in a narrow window."""
        for pad, gap, with_keys in ((" ", 2, True), ("", 1, True), ("", 1, False)):
            parts = [
                (
                    f"{pad}{key_name(button)} " if button.key and with_keys else pad,
                    f"{button.description}{pad}",
                    button.action,
                )
                for button in self.buttons
            ]
            width = sum(cell_len(key + label) + gap for key, label, _ in parts) - gap
            if width <= frame.width:
                break
        x = max(0, frame.width - width) // 2
        for key, label, action in parts:
            frame.targets[action] = Region(x, y, cell_len(key + label), 1)
            for text, part in ((key, "key"), (label, "label")):
                look = "hover" if self.hovered == action else part
                x = frame.put(x, y, text, self.style_of(f"action--{look}"))
            x += gap
