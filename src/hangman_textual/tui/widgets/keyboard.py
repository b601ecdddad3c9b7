from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from hangman_textual.tui.keycaps import KeySize, key_layout
from hangman_textual.tui.widgets.painted import Frame, ViewWidget, centred


class Keyboard(ViewWidget):
    """The whole alphabet. A used key has a tick or a cross, so colour is never the only sign."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"key--{state}{part}"
        for state in ("unused", "hover", "hit", "miss", "fresh")
        for part in ("", "-lip")
    }

    alphabetical = var(False, init=False)
    fresh = var("", init=False)
    selected = var("", init=False)

    @dataclass
    class Pressed(Message):
        key: str

    def watch_alphabetical(self) -> None:
        self.repaint()

    def watch_fresh(self) -> None:
        self.repaint()

    def watch_selected(self) -> None:
        self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        self.post_message(self.Pressed(str(target)))

    def select_next(self, step: int) -> None:
        """Step through the unused keys beyond a-z, which the player's keyboard may lack."""
        board = self.view.board
        keys = [key for row in self._rows() for key in row if not key.isascii()]
        if self.selected in keys:
            after = keys.index(self.selected) + (step > 0)
            keys = keys[after:] + keys[:after]
        unused = [key for key in keys if key not in board.hits + board.missed]
        self.selected = unused[0 if step > 0 else -1] if unused else ""

    def paint(self, frame: Frame) -> None:
        size, rows = key_layout(self.view.board.alphabet, self.alphabetical, *self.size)
        for number, row in enumerate(rows):
            left = (frame.width - len(row) * (size.width + size.gap) + size.gap) // 2
            for column, key in enumerate(row):
                x = left + column * (size.width + size.gap)
                self._paint_key(frame, key, x, number * size.height, size)

    def _rows(self) -> tuple[str, ...]:
        return key_layout(self.view.board.alphabet, self.alphabetical, *self.size).rows

    def _paint_key(self, frame: Frame, key: str, x: int, y: int, size: KeySize) -> None:
        board = self.view.board
        label = board.alphabet.label(key)
        if key in board.hits:
            look, label = "hit", f" {label}✓"
        elif key in board.missed:
            look, label = "miss", f" {label}×"
        elif key == self.selected:
            look, label = "hover", f"[{label}]"
        else:
            look = "hover" if key == self.hovered else "unused"
        component = "key--fresh" if key == self.fresh else f"key--{look}"
        frame.targets[key] = Region(x, y, size.width, size.height)
        if size.height == 3:
            frame.put(x, y, "▄" * size.width, self.edge_of(component))
            y += 1
        frame.put(x, y, centred(label, size.width), self.style_of(component))
        if size.height > 1:
            lip = component if size.height == 3 else f"{component}-lip"
            frame.put(x, y + 1, "▀" * size.width, self.edge_of(lip))
