from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from hangman_textual.tui.keycaps import KeyLayout, key_layout
from hangman_textual.tui.widgets.painted import Frame
from hangman_textual.tui.widgets.view_widget import ViewWidget


class Keyboard(ViewWidget):
    """The whole alphabet. A used key has a tick or a cross, so colour is never the only sign."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"key--{state}" for state in ("unused", "hover", "hit", "miss", "lit", "lip")
    }

    alphabetical = var(False, init=False)
    selected = var("", init=False)

    class Pressed(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def shown(self) -> object:
        board = self.view.board
        return board.alphabet, board.hits, board.missed, self.motion.lit_key(self.view)

    def watch_alphabetical(self) -> None:
        self.repaint()

    def watch_selected(self) -> None:
        self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        self.post_message(self.Pressed(str(target)))

    def select_next(self, step: int) -> None:
        """Step through the unused keys beyond a-z, which the player's keyboard may lack."""
        board = self.view.board
        keys = [key for row in self._layout().rows for key in row if not key.isascii()]
        if self.selected in keys:
            after = keys.index(self.selected) + (step > 0)
            keys = keys[after:] + keys[:after]
        unused = [key for key in keys if key not in board.hits + board.missed]
        self.selected = unused[0 if step > 0 else -1] if unused else ""

    def paint(self, frame: Frame) -> None:
        layout = self._layout()
        size, top = layout.size, max(0, frame.height - layout.height) // 2
        faces, lip = self._faces(), self.edge_of("key--lip")
        for number, row in enumerate(layout.rows):
            left = (frame.width - len(row) * (size.width + size.gap) + size.gap) // 2
            for column, key in enumerate(row):
                x, y = left + column * (size.width + size.gap), top + number * size.height
                label, look = faces[key]
                region = frame.targets[key] = Region(x, y, size.width, size.height)
                is_slim = size.is_slim and len(label) <= size.width - 2
                self.plate(frame, region, [label], f"key--{look}", is_slim)
                if size.height == 2 and look in ("unused", "hover"):
                    # A used key has no lip: it has been pressed flat.
                    frame.put(x, y + 1, "▀" * size.width, lip)

    def _layout(self) -> KeyLayout:
        return key_layout(self.view.board.alphabet, self.alphabetical, *self.size)

    def _faces(self) -> dict[str, tuple[str, str]]:
        """Each key's label and look."""
        board, lit = self.view.board, self.motion.lit_key(self.view)
        hovered, selected, faces = self.hovered, self.selected, {}
        for key in board.alphabet.letters:
            label, look = board.alphabet.label(key), "hover" if key == hovered else "unused"
            if key in board.hits:
                label, look = f" {label}✓", "hit"
            elif key in board.missed:
                label, look = f" {label}×", "miss"
            elif key == selected:
                label, look = f"[{label}]", "hover"
            faces[key] = label, "lit" if key == lit else look
        return faces
