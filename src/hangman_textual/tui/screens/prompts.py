"""Dialogs in which something is typed: a duel's secret, or the player's word in reverse mode."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from hangman_textual.core import MAX_LENGTH, Board, Game, HangmanError
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.play.commands import Reply
from hangman_textual.play.wording import count
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.dialog import Dialog, text_field
from hangman_textual.tui.widgets.actions import ActionBar

_MOST_TYPED = 4 * MAX_LENGTH
_LONGEST_SPACED_PATTERN = 18


class _TypingDialog(Dialog):
    """A dialog with one or two fields, and a note under them that follows the typing."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.session = controller, controller.session

    def on_mount(self) -> None:
        self.update_note()

    def on_input_changed(self) -> None:
        self.update_note()

    def update_note(self) -> None:
        """Clears the dialog's note, on opening and after each key. A subclass may write one."""
        self.show_note("")

    def on_input_submitted(self, message: Input.Submitted) -> None:
        # Enter first moves to an empty last field. Otherwise, text meant for it would be guesses.
        last = self.query(Input).last()
        if message.input is last or last.value:
            self.action_submit()
        elif self.validate():
            self.set_focus(last)

    def validate(self) -> bool:
        """Returns True if the first field is valid, so that Enter can move on from it."""
        return True

    def action_submit(self) -> None:
        raise NotImplementedError

    @property
    def answer(self) -> str:
        return self.query_one(Input).value[:_MOST_TYPED].strip()


class TellDialog(_TypingDialog):
    """Asks for the word that the computer failed to guess."""

    heading = "Your word"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Tell")]

    def compose_body(self) -> ComposeResult:
        view = self.session.view
        yield Static(Content(view.ending.question if view.ending else ""), classes="intro")
        yield _pattern(view.board)
        yield text_field(id="answer")
        yield Static(id="note")

    def action_submit(self) -> None:
        def tell(answer: str) -> None:
            try:
                self.session.do(Reply(answer))
            except HangmanError as error:
                self.show_note(str(error), "-error")
            else:
                self.action_back()

        if self.is_active and self.answer:
            self.controller.do(partial(tell, self.answer))
        else:
            self.action_back()


def _pattern(board: Board) -> Static:
    """The word with its blanks, spaced out if it is short."""
    masked = board.masked
    return Static(
        Content(" ".join(tiles_of(masked)) if len(masked) <= _LONGEST_SPACED_PATTERN else masked),
        id="pattern",
    )


class _RoundPrompt(_TypingDialog):
    """Checks what is typed at every key, and starts the round with it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Start")]
    advice = ""

    def __init__(self, controller: Controller, text: str) -> None:
        super().__init__(controller)
        self.heading, self.text = self.session.mode.title, text

    def describe(self, game: Game) -> str:
        """What the note says of the game that the typed text would start."""
        raise NotImplementedError

    def update_note(self) -> None:
        """Comments on what has been typed so far, or shows advice if nothing has."""
        if self.answer:
            self.validate()
        else:
            self.show_note(self.advice)

    def validate(self) -> bool:
        """Returns True if the typed text can start a round.

        The note describes it, or says why not.
        """
        try:
            game = self.session.mode.game_from_reply(self._reply())
        except HangmanError as error:
            self.show_note(str(error), "-error")
            return False
        self.show_note(self.describe(game), "-valid")
        return True

    def action_submit(self) -> None:
        if self.is_active and self.validate():
            self.dismiss()
            self.controller.do(self._reply())

    def _reply(self) -> Reply:
        return Reply(*(field.value.strip() for field in self.query(Input)))


class SecretDialog(_RoundPrompt):
    """Asks one player of a duel for a secret, which it hides, and for a clue."""

    advice = "What you type stays hidden. Enter goes on to the clue, and then starts."

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self.text))
        yield text_field(placeholder="Secret word or phrase", id="secret", masked=True)
        yield text_field(placeholder="Clue (optional)", id="own-clue")
        yield Static(id="note")

    def describe(self, game: Game) -> str:
        return f"✓ {count(len(game.board.letter_places), 'letter')} to guess"


class ShapeDialog(_RoundPrompt):
    """Asks for the lengths of the words that the computer is to guess."""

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


PROMPTS: dict[str, type[_RoundPrompt]] = {"secret": SecretDialog, "lengths": ShapeDialog}
