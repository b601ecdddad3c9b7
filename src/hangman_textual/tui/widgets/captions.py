"""The lines of text around the game."""

from typing import ClassVar

from rich.cells import cell_len

from hangman_textual.tui.widgets.painted import Frame, ViewWidget
from hangman_textual.tui.wrapping import clip, wrap

_NAME = " HANGMAN "


class TopBar(ViewWidget):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"top--name", "top--status"}

    def paint(self, frame: Frame) -> None:
        heading, status = f" {self.view.heading}", f"{self.view.status} "
        room, x = frame.width - cell_len(status) - 1, 0
        if cell_len(_NAME + heading) <= room:
            x = frame.put(0, 0, _NAME, self.style_of("top--name"))
        frame.put(x, 0, clip(heading, room - x), self.style_of())
        frame.put(room + 1, 0, status, self.style_of("top--status"))


class Clue(ViewWidget):
    def paint(self, frame: Frame) -> None:
        for y, line in enumerate(wrap(self.view.clue or "", frame.width, frame.height)):
            frame.centre(y, line, self.style_of())


class FeedbackLine(ViewWidget):
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"said--{tone}" for tone in ("note", "good", "bad")}

    def paint(self, frame: Frame) -> None:
        text, tone, _ = self.view.feedback
        lines = wrap(text, frame.width, frame.height)
        for y, line in enumerate(lines, (frame.height - len(lines)) // 2):
            frame.centre(y, line, self.style_of(f"said--{tone}"))
