"""The lines of text around the game."""

from collections.abc import Hashable
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.reactive import var

from hangman_textual.tui.widgets.painted import Frame, width_of
from hangman_textual.tui.widgets.view_widget import ViewWidget
from hangman_textual.tui.wrapping import clip, wrap

_NAME = " HANGMAN "
REMINDER_KEYS = ("f5", "f6")


class TopBar(ViewWidget):
    """The mode and how far it has got, and the reminders, which can be clicked."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"top--name", "top--reminder", "top--key"}

    def shown(self) -> object:
        return self.view.header.mode, self.view.header.status, self.view.reminders

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if event.chain == 1:
            self.screen.call_later(self.screen.run_action, f"follow_reminder({target})")

    def paint(self, frame: Frame) -> None:
        view = self.view
        title = " " + " · ".join(filter(None, (view.header.mode, view.header.status)))
        right = frame.width
        for number, (key, reminder) in reversed(
            [*enumerate(zip(REMINDER_KEYS, view.reminders, strict=False))]
        ):
            style = self.style_of("" if self.hovered == number else "top--reminder")
            pieces = [(f" {key.upper()} ", self.style_of("top--key")), (f"{reminder.text} ", style)]
            if cell_len(title) + width_of(pieces) <= right:
                right -= width_of(pieces)
                frame.targets[number] = Region(right, 0, width_of(pieces), 1)
                frame.put_all(right, 0, pieces)
        x = 0
        if cell_len(_NAME + title) <= right:
            x = frame.put(0, 0, _NAME, self.style_of("top--name"))
        frame.put(x, 0, clip(title, right - x), self.style_of())


class FeedbackLine(ViewWidget):
    """What the last move did or, where the whole word is invited, what has been typed."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"said--{tone}" for tone in ("note", "good", "bad", "draft")
    }

    draft: var[str | None] = var(None, init=False)
    # Said instead of the view's feedback, until the next key.
    objection = var("", init=False)

    def shown(self) -> object:
        return self.view.feedback

    def watch_draft(self) -> None:
        self.repaint()

    def watch_objection(self) -> None:
        self.repaint()

    def paint(self, frame: Frame) -> None:
        text = self.view.feedback.text
        look: str = self.view.feedback.tone
        if self.objection:
            text, look = self.objection, "bad"
        elif self.draft:
            frame.centre(
                frame.height // 2,
                f" {self.draft[4 - frame.width :]}▏",
                self.style_of("said--draft"),
            )
            return
        lines = wrap(text, frame.width, frame.height)
        for y, line in enumerate(lines, (frame.height - len(lines) + 1) // 2):
            frame.centre(y, line, self.style_of(f"said--{look}"))
