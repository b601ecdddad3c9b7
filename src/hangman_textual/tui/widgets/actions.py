"""A row of buttons, made from key bindings."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any, ClassVar, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.reactive import var
from textual.screen import Screen

from hangman_textual.tui.keymap import key_name, shown_bindings
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget


class _Spacing(NamedTuple):
    """How tightly a row of buttons is set."""

    # What stands on each side of a button's text, and the cells between two buttons.
    padding: str
    gap: int
    shows_keys: bool = True


_PADDED, _UNPADDED = _Spacing(" ", gap=1), _Spacing("", gap=2)
# The first of these that fits is used.
_SPACINGS = (
    _Spacing(" ", gap=2),
    _PADDED,
    _UNPADDED,
    _Spacing("", gap=1),
    _Spacing("", gap=1, shows_keys=False),
)


class ActionBar(PaintedWidget):
    """A row of buttons. A click on one runs its binding's action on the screen.

    If no `buttons` are given, it shows the screen's own bindings, and updates them whenever the
    screen calls `refresh_bindings()`. A button that is given may have an empty key.

    A double click runs an action once, so that Hint does not also spend a life. Only the actions
    in `repeats` run twice. Buttons whose actions are in `optional` are left out, from the right,
    if the row is too narrow.
    """

    COMPONENT_CLASSES: ClassVar[set[str]] = {"action--key", "action--label", "action--hover"}

    buttons: var[Sequence[Binding]] = var((), init=False)

    def __init__(
        self,
        buttons: Sequence[Binding] | None = None,
        *,
        repeats: Collection[str] = (),
        optional: Collection[str] = (),
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self._follows_screen, self._repeats, self._optional = buttons is None, repeats, optional
        self.set_reactive(ActionBar.buttons, buttons or ())

    def on_mount(self) -> None:
        if self._follows_screen:
            self._show_bindings(self.screen)
            self.screen.bindings_updated_signal.subscribe(self, self._show_bindings)

    def _show_bindings(self, screen: Screen[Any]) -> None:
        self.buttons = shown_bindings(screen)

    def watch_buttons(self) -> None:
        self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        action = str(target)
        if event.chain == 1 or action.startswith(tuple(self._repeats)):
            self.screen.call_later(self.screen.run_action, action)

    def paint(self, frame: Frame) -> None:
        buttons = list(self.buttons)
        while (
            buttons
            and buttons[-1].action in self._optional
            and _width(buttons, _UNPADDED) > frame.width
        ):
            buttons.pop()
        self.paint_buttons(frame, buttons, 0, frame.height)

    def paint_buttons(self, frame: Frame, buttons: Sequence[Binding], y: int, height: int) -> None:
        """Paints a centred row of buttons, 1 or 3 rows high, with the widest spacing that fits."""
        fitting = (each for each in _SPACINGS if _width(buttons, each) <= frame.width)
        spacing = next(fitting, _SPACINGS[-1])
        x = max(0, frame.width - _width(buttons, spacing)) // 2
        for button in buttons:
            key, label = _texts(button, spacing)
            key_look, look = "action--key", "action--label"
            if self.hovered == button.action:
                key_look = look = "action--hover"
            region = Region(x, y, cell_len(key + label), height)
            frame.targets[button.action] = region
            if height == 3:
                frame.put(x, y, "▄" * region.width, self.edge_of(look))
                frame.put(x, y + 2, "▀" * region.width, self.edge_of(look))
            pieces = [(key, self.style_of(key_look)), (label, self.style_of(look))]
            x = frame.put_all(x, y + height // 2, pieces) + spacing.gap


def button_rows(buttons: Sequence[Binding], width: int) -> list[list[Binding]]:
    """The buttons in rows, with as many to a row as fit with their padding and their keys."""
    rows: list[list[Binding]] = []
    for button in buttons:
        if rows and _width([*rows[-1], button], _PADDED) <= width:
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _texts(button: Binding, spacing: _Spacing) -> tuple[str, str]:
    """The two halves of a button, with their padding: the name of its key, and its label."""
    key = f"{key_name(button)} " if button.key and spacing.shows_keys else ""
    return spacing.padding + key, button.description + spacing.padding


def _width(buttons: Sequence[Binding], spacing: _Spacing) -> int:
    """The cells that a row of the buttons takes."""
    texts = ("".join(_texts(button, spacing)) for button in buttons)
    return sum(cell_len(text) + spacing.gap for text in texts) - spacing.gap
