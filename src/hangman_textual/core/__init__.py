"""The rules, validation and text of hangman. Standard library only; no I/O, clock or randomness."""

from hangman_textual.core.alphabet import ENGLISH, Alphabet
from hangman_textual.core.board import Board, Outcome, Tile
from hangman_textual.core.game import UNKNOWN, Game, Move
from hangman_textual.core.rules import CLASSIC, LOSING_MISTAKE, MAX_LIVES, RULES, STARS, Rules
from hangman_textual.core.scoring import Score, score
from hangman_textual.core.text import CLEAR_SCREEN
from hangman_textual.core.validation import MAX_LENGTH, HangmanError, secret_error

__all__ = [
    "CLASSIC",
    "CLEAR_SCREEN",
    "ENGLISH",
    "LOSING_MISTAKE",
    "MAX_LENGTH",
    "MAX_LIVES",
    "RULES",
    "STARS",
    "UNKNOWN",
    "Alphabet",
    "Board",
    "Game",
    "HangmanError",
    "Move",
    "Outcome",
    "Rules",
    "Score",
    "Tile",
    "score",
    "secret_error",
]
