"""Rows of keys that can also be clicked."""

from collections.abc import Hashable, Sequence
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.reactive import var

from hangman_textual.tui.widgets.drawn import Drawn, Sheet


class Action(NamedTuple):
    """`command` is an action of the screen. The key may be empty.

    Only an action that `repeats` takes a double click as two: Hint must not also spend a life.
    """

    key: str
    label: str
    command: str
    repeats: bool = False


class ActionBar(Drawn):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"action--key", "action--label", "action--hover"}

    actions: var[Sequence[Action]] = var((), init=False)

    def __init__(self, actions: Sequence[Action] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(ActionBar.actions, actions)

    def watch_actions(self) -> None:
        self.redraw()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if event.chain == 1 or any(each.repeats for each in self.actions if each.command == target):
            self.screen.call_later(self.screen.run_action, str(target))

    def paint(self, sheet: Sheet) -> None:
        self.paint_actions(sheet, sheet.height - 1)

    def paint_actions(self, sheet: Sheet, y: int) -> None:
        """Padding, then the gaps, then the keys' names give way in a narrow window."""
        for pad, gap, with_keys in ((" ", 2, True), ("", 1, True), ("", 1, False)):
            parts = [
                (f"{pad}{key} " if key and with_keys else pad, f"{label}{pad}", command)
                for key, label, command, _ in self.actions
            ]
            width = sum(cell_len(key + label) + gap for key, label, _ in parts) - gap
            if width <= sheet.width:
                break
        x = max(0, sheet.width - width) // 2
        for key, label, command in parts:
            sheet.targets[command] = Region(x, y, cell_len(key + label), 1)
            for text, part in ((key, "key"), (label, "label")):
                look = "hover" if self.hovered == command else part
                x = sheet.put(x, y, text, self.ink(f"action--{look}"))
            x += gap
