"""The keys that a spelling needs beyond the alphabet."""

from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.geometry import Region
from textual.reactive import var

from hangman_textual.play.view import View
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget, centred

# The key that changes the case of the last letter, in place of typing one.
_CASE_KEY = "aA"
_OTHER_KEYS = (_CASE_KEY, "'", "-", " ")
# For each way of drawing the row, roomiest first: a key's least width, the gap, and Space's label.
_SPACINGS = ((5, 1, "space"), (3, 1, "space"), (3, 1, "␣"), (2, 1, "␣"), (2, 0, "␣"), (1, 0, "␣"))


class SpellingKeys(PaintedWidget):
    """One row of keys to click: the accented letters, a capital, and the signs within words."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"key--unused", "key--hover", "key--lip"}

    # The game screen binds this.
    view: var[View] = var(View(), init=False)
    # This is derived from it: the special letters that the keyboard has no key for.
    letters = var("", init=False)

    def watch_view(self, view: View) -> None:
        special = view.turn.special_letters if view.turn else ""
        self.letters = "".join(each for each in special if each not in view.board.alphabet.letters)

    def watch_letters(self) -> None:
        self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if target == _CASE_KEY:
            self.screen.call_later(self.screen.run_action, "change_case")
        else:
            self.post_message(Keyboard.Pressed(str(target)))

    def paint(self, frame: Frame) -> None:
        keys = (*self.letters, *_OTHER_KEYS)
        for least_width, gap, space_label in _SPACINGS:
            labels = [centred(space_label if key == " " else key, least_width) for key in keys]
            width = sum(len(label) + gap for label in labels) - gap
            if width <= frame.width:
                break
        x = max(0, frame.width - width) // 2
        for key, label in zip(keys, labels, strict=True):
            frame.targets[key] = Region(x, 0, len(label), frame.height)
            frame.put(x, 1, "▀" * len(label), self.edge_of("key--lip"))
            look = "key--hover" if key == self.hovered else "key--unused"
            x = frame.put(x, 0, label, self.style_of(look)) + gap
