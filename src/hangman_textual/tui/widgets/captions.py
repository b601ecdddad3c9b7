"""The lines of text around the game."""

from collections.abc import Hashable
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.reactive import var

from hangman_textual.play.rounds import blanks
from hangman_textual.play.view import View
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget, width_of
from hangman_textual.tui.wrapping import clip, wrap

_NAME = " HANGMAN "
# A long player's name is cut to leave room for the mode, but never to fewer cells than this.
_SHORTEST_PLAYER = 8
# The cells of the feedback line that are kept free around a draft, for the cursor and margins.
_DRAFT_MARGINS = 4
REMINDER_KEYS = ("f5", "f6")


class TopBar(PaintedWidget):
    """The player, the mode and how far it has got, and the reminders, which can be clicked."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        "top--name",
        "top--player",
        "top--reminder",
        "top--key",
    }

    view: var[View] = var(View(), init=False)

    def watch_view(self, before: View, view: View) -> None:
        if (
            view.player != before.player
            or view.header != before.header
            or view.reminders != before.reminders
        ):
            self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if event.chain == 1:
            self.screen.call_later(self.screen.run_action, f"follow_reminder({target})")

    def paint(self, frame: Frame) -> None:
        view = self.view
        title = " " + " · ".join(filter(None, (view.header.mode, view.header.status)))
        player = ""
        if view.player:
            room = max(_SHORTEST_PLAYER, frame.width - cell_len(title) - 2)
            player = f" {clip(view.player, room)} "
        right = frame.width
        shown = list(zip(REMINDER_KEYS, view.reminders, strict=False))
        # Reminders are placed from the right. One that would cover the title is left out.
        for number, (key, reminder) in reversed(list(enumerate(shown))):
            style = self.style_of("" if self.hovered == number else "top--reminder")
            pieces = [(f" {key.upper()} ", self.style_of("top--key")), (f"{reminder.text} ", style)]
            if cell_len(player + title) + width_of(pieces) <= right:
                right -= width_of(pieces)
                frame.targets[number] = Region(right, 0, width_of(pieces), 1)
                frame.put_all(right, 0, pieces)
        x = 0
        if cell_len(_NAME + player + title) <= right:
            x = frame.put(0, 0, _NAME, self.style_of("top--name"))
        x = frame.put(x, 0, player, self.style_of("top--player"))
        frame.put(x, 0, clip(title, right - x), self.style_of())


class FeedbackLine(PaintedWidget):
    """What the last move did or, while an answer is being typed, how that is going."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"feedback--{tone}" for tone in ("note", "good", "bad", "draft")
    }

    view: var[View] = var(View(), init=False)
    draft: var[Draft | None] = var(None, init=False)

    def watch_view(self) -> None:
        self.repaint()

    def watch_draft(self) -> None:
        self.repaint()

    def paint(self, frame: Frame) -> None:
        text, look = self._text_and_look(frame.width)
        lines = (text,) if look == "draft" else wrap(text, frame.width, frame.height)
        for y, line in enumerate(lines, (frame.height - len(lines) + 1) // 2):
            frame.centre(y, line, self.style_of(f"feedback--{look}"))

    def _text_and_look(self, width: int) -> tuple[str, str]:
        """Gives the text to show, and the name of its style.

        That is the reason an answer was refused, or advice on solving, or the answer being typed,
        or else the result of the last move.
        """
        view, draft = self.view, self.draft
        if draft is None:
            return view.feedback.text, view.feedback.tone
        filling = blanks.fill(view.board, draft.text)
        if draft.objection:
            return draft.objection if filling.fits else f"{draft.text}: {draft.objection}", "bad"
        # After Solve, an answer that fits is shown in the tiles, so this line only gives advice.
        if filling.fits and not view.expects_whole_word:
            if filling.empty_blanks:
                return "Fill the blanks, then press Enter.", "note"
            return "Press Enter. If wrong, it costs a life.", "note"
        if draft.text:
            # If the answer is too long for the line, only its end is shown.
            room = width - _DRAFT_MARGINS
            return f" {draft.text[-room:]}▏", "draft"
        return view.feedback.text, view.feedback.tone
