"""What every mode can decide, with the answers that most give."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from hangman_textual.core import Game, Move, Rules, text
from hangman_textual.play.dealer import Dealer
from hangman_textual.play.feedback import count
from hangman_textual.play.view import Prompt
from hangman_textual.storage.records import Round


class Typed(NamedTuple):
    """The answer to a mode's prompt."""

    text: str = ""
    clue: str = ""


class Mode(ABC):
    """Modes keep no state. `previous` is the session's last round of the same mode."""

    name: str
    summary: str
    refuses: tuple[str, ...] = ()  # Options that mean nothing here.
    next_mode: str | None = None  # Where "next round" leads, if elsewhere.
    computer_guesses = False
    thinks_to_answer = False
    clue_shows = False

    def prompt(self, dealer: Dealer, previous: Round | None) -> Prompt | None:
        return None

    @abstractmethod
    def deal(self, dealer: Dealer, previous: Round | None, typed: Typed) -> Round:
        """Raises NothingToPlayError, or HangmanError if what was typed is not valid."""

    def thinks_to_deal(self, dealer: Dealer) -> bool:
        return False

    def rules(self, dealer: Dealer, game: Game) -> Rules:
        """The rules that a game of this mode gets under the present choices."""
        return dealer.rules

    def answer(self, dealer: Dealer, round_: Round, move: Move) -> Round:
        """The round after a move that its game allows."""
        return round_._replace(game=round_.game.play(move))

    def clue(self, round_: Round) -> str | None:
        """The clue that may be shown while the round is on."""
        return round_.clue

    def heading(self, round_: Round) -> str:
        return f"{self.name.title()} · {round_.title}"

    def status(self, dealer: Dealer, round_: Round) -> str:
        """Asked at the start and the end of a round only, since it may read the store."""
        return ""

    def opening(self, round_: Round) -> str:
        return "Guess a letter."

    def closing(self, round_: Round) -> str:
        game = round_.game
        if game.outcome == "lost":
            return f"{count(len(game.hidden_keys), 'letter')} short."
        return f"Found with {count(game.misses, 'miss', 'misses')}." if game.misses else "Flawless!"

    def result(self, round_: Round) -> str:
        return text.result_line(round_.game)

    def share(self, dealer: Dealer, round_: Round) -> tuple[str, ...]:
        """Lines about a finished round that give nothing away."""
        return ()
