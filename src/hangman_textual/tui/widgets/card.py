from typing import ClassVar

from textual.reactive import var

from hangman_textual.play.feedback import considering
from hangman_textual.play.view import View
from hangman_textual.tui.widgets.actions import ActionBar
from hangman_textual.tui.widgets.painted import Frame
from hangman_textual.tui.wrapping import wrap


class Card(ActionBar):
    """Takes the keyboard's place whenever it is not the player's turn to guess."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"card--headline", "card--detail"}

    view: var[View] = var(View(), init=False)

    def watch_view(self) -> None:
        self.repaint()

    def paint(self, frame: Frame) -> None:
        headline, detail = card_text(self.view)
        room = frame.height - bool(self.buttons)
        lines = [(line, "card--headline") for line in wrap(headline, frame.width, room)]
        lines += [(line, "card--detail") for line in wrap(detail, frame.width, room - len(lines))]
        spacer = bool(self.buttons) and len(lines) < room
        top = (room - len(lines) - spacer + 1) // 2
        for y, (line, component) in enumerate(lines, top):
            frame.centre(y, line, self.style_of(component))
        self.paint_buttons(frame, top + len(lines) + spacer)


def card_text(view: View) -> tuple[str, str]:
    if view.result:
        return view.result, " · ".join(view.share[1:]) or view.closing
    if question := view.question:
        letter = view.board.alphabet.label(question.key)
        return (
            f"I guess {letter}. {considering(question.candidates)}",
            f"Mark each {letter}: click its tile, or use ← → and Space.",
        )
    if view.phase in ("asking", "empty"):
        headline, stop, detail = view.feedback.text.partition(". ")
        return headline + stop.strip(), detail
    return "Thinking…", view.feedback.text
