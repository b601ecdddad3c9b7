"""Dialogs in which something is typed: the whole phrase, a duel's secret, a word's shape."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from hangman_textual.core import MAX_LENGTH, Game, HangmanError
from hangman_textual.play.feedback import count
from hangman_textual.play.modes.base import Typed
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.dialog import Dialog, text_field
from hangman_textual.tui.widgets.actions import ActionBar


class _TypingDialog(Dialog):
    def __init__(self, controller: Controller, text: str) -> None:
        super().__init__()
        self.controller, self.text = controller, text

    def on_input_submitted(self, message: Input.Submitted) -> None:
        # Enter goes on to an empty field, or what was meant for it would be played as guesses.
        last = self.query(Input).last()
        if message.input is last or last.value:
            self.action_submit()
        elif self.is_ready():
            self.set_focus(last)

    def is_ready(self) -> bool:
        return True

    def action_submit(self) -> None:
        raise NotImplementedError


class SolveDialog(_TypingDialog):
    heading = "Guess the whole phrase"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Guess")]

    def compose_body(self) -> ComposeResult:
        is_short = len(self.text) <= 24
        yield Static(Content(" ".join(self.text) if is_short else self.text), id="pattern")
        yield text_field(id="answer")
        yield Static("A wrong answer costs one life.", id="note")

    def action_submit(self) -> None:
        answer = self.query_one(Input).value[: 4 * MAX_LENGTH].strip()
        if self.is_active:
            self.dismiss()
            if answer:
                self.controller.do(partial(self.controller.session.solve, answer))


class _RoundPrompt(_TypingDialog):
    """Checks what is typed at every key, and starts the round with it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Start")]
    advice = ""

    def describe(self, game: Game) -> str:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._check(insist=False)

    def on_input_changed(self) -> None:
        self._check(insist=False)

    def is_ready(self) -> bool:
        return self._check(insist=True)

    def action_submit(self) -> None:
        if self.is_active and self.is_ready():
            self.dismiss()
            self.controller.do(partial(self.controller.session.enter, self._typed()))

    def _typed(self) -> Typed:
        return Typed(*(field.value.strip() for field in self.query(Input)))

    def _check(self, insist: bool) -> bool:
        typed, is_valid, text = self._typed(), False, self.advice
        if typed.text or insist:
            try:
                text, is_valid = self.describe(self.controller.session.check(typed)), True
            except HangmanError as error:
                text = str(error)
        note = self.query_one("#note", Static)
        note.update(Content(text))
        note.set_classes("-valid" if is_valid else "" if text == self.advice else "-error")
        return is_valid


class SecretDialog(_RoundPrompt):
    heading = "Duel"
    advice = "What you type stays hidden. Enter goes on to the clue, and then starts."

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self.text))
        yield text_field(placeholder="Secret word or phrase", id="secret", masked=True)
        yield text_field(placeholder="Clue (optional)", id="clue")
        yield Static(id="note")

    def describe(self, game: Game) -> str:
        return f"✓ {count(len(game.board.letter_places), 'letter')} to guess"


class ShapeDialog(_RoundPrompt):
    heading = "Reverse"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Start"),
        Binding("ctrl+u", "clear", "Clear"),
    ]
    advice = "Such as 5, or 3 5 for two words. Each number you click adds a word."

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self.text))
        yield text_field(id="shape")
        for lengths in (range(1, 8), range(8, 15)):
            yield ActionBar(
                [Binding("", f"add_word({n})", f"{n:2}") for n in lengths], repeats=["add_word"]
            )
        yield Static(id="note")

    def describe(self, game: Game) -> str:
        return " ".join(game.board.masked)

    def action_add_word(self, length: int) -> None:
        field = self.query_one(Input)
        field.value = f"{field.value} {length}".strip()
        field.action_end()

    def action_clear(self) -> None:
        self.query_one(Input).clear()


PROMPTS: dict[str, type[_RoundPrompt]] = {"secret": SecretDialog, "shape": ShapeDialog}
