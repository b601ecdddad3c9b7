"""The lines of text around the game."""

from typing import ClassVar

from rich.cells import cell_len

from hangman_textual.tui.widgets.drawn import Bound, Sheet
from hangman_textual.tui.wrapping import clip, wrap

_NAME = " HANGMAN "


class TopBar(Bound):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"top--name", "top--status"}

    def paint(self, sheet: Sheet) -> None:
        heading, status = f" {self.view.heading}", f"{self.view.status} "
        room, x = sheet.width - cell_len(status) - 1, 0
        if cell_len(_NAME + heading) <= room:
            x = sheet.put(0, 0, _NAME, self.ink("top--name"))
        sheet.put(x, 0, clip(heading, room - x), self.ink())
        sheet.put(room + 1, 0, status, self.ink("top--status"))


class Clue(Bound):
    def paint(self, sheet: Sheet) -> None:
        for y, line in enumerate(wrap(self.view.clue or "", sheet.width, sheet.height)):
            sheet.centre(y, line, self.ink())


class FeedbackLine(Bound):
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"said--{tone}" for tone in ("note", "good", "bad")}

    def paint(self, sheet: Sheet) -> None:
        text, tone, _ = self.view.feedback
        lines = wrap(text, sheet.width, sheet.height)
        for y, line in enumerate(lines, (sheet.height - len(lines)) // 2):
            sheet.centre(y, line, self.ink(f"said--{tone}"))
