"""A mode says where the word comes from and who guesses."""

from hangman_textual.play.modes.base import Mode
from hangman_textual.play.modes.daily import Daily
from hangman_textual.play.modes.duel import Duel
from hangman_textual.play.modes.evil import Evil
from hangman_textual.play.modes.normal import Normal
from hangman_textual.play.modes.practice import Practice
from hangman_textual.play.modes.reverse import Reverse

__all__ = ["MODES", "Mode"]

MODES: dict[str, Mode] = {
    mode.name: mode for mode in (Normal(), Daily(), Duel(), Practice(), Evil(), Reverse())
}
