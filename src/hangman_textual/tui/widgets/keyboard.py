"""The keyboard on the screen."""

from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from hangman_textual.core import Board
from hangman_textual.play.view import View
from hangman_textual.tui.keycaps import KeyLayout, key_layout
from hangman_textual.tui.motion import AT_REST
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget


class Keyboard(PaintedWidget):
    """The whole alphabet. A used key has a tick or a cross, so colour is never the only sign."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"key--{state}" for state in ("unused", "hover", "hit", "miss", "lit", "lip")
    }

    # The game screen binds these.
    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    # These are derived from those, and painted. `lit_key` is the one that was just played.
    board = var(Board(), init=False)
    lit_key = var("", init=False)
    # The player's setting for the order of the keys, and the key that Tab has picked.
    alphabetical = var(False, init=False)
    selected = var("", init=False)

    class Pressed(Message):
        """A click on a key."""

        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def watch_view(self, view: View) -> None:
        self.board = view.board
        self.lit_key = self.motion.lit_key(view)

    def watch_motion(self) -> None:
        self.lit_key = self.motion.lit_key(self.view)

    def watch_board(self) -> None:
        self.repaint()

    def watch_lit_key(self) -> None:
        self.repaint()

    def watch_alphabetical(self) -> None:
        self.repaint()

    def watch_selected(self) -> None:
        self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        self.post_message(self.Pressed(str(target)))

    def select_next(self, step: int) -> None:
        """Selects the next unused key outside a-z or, with a step of -1, the previous one.

        The player's real keyboard may lack these keys.
        """
        board = self.board
        keys = [key for row in self._layout().rows for key in row if not key.isascii()]
        if self.selected in keys:
            start = keys.index(self.selected) + (1 if step > 0 else 0)
            keys = keys[start:] + keys[:start]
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
                self.paint_block(frame, region, [label], f"key--{look}", is_slim)
                if size.height == 2 and look in ("unused", "hover"):
                    # Only unused keys have a shadow (the "lip"), so used ones look pressed.
                    frame.put(x, y + 1, "▀" * size.width, lip)

    def _layout(self) -> KeyLayout:
        return key_layout(self.board.alphabet, self.alphabetical, *self.size)

    def _faces(self) -> dict[str, tuple[str, str]]:
        """Maps each letter to its key's label and the name of its style."""
        board, faces = self.board, {}
        for key in board.alphabet.letters:
            label, look = board.alphabet.label(key), "hover" if key == self.hovered else "unused"
            if key in board.hits:
                label, look = f" {label}✓", "hit"
            elif key in board.missed:
                label, look = f" {label}×", "miss"
            elif key == self.selected:
                label, look = f"[{label}]", "hover"
            faces[key] = label, "lit" if key == self.lit_key else look
        return faces
