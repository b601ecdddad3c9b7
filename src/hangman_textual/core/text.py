"""The exact text of both line formats. People diff against it: no byte may change."""

from hangman_textual.core.game import Game
from hangman_textual.core.rules import STARS

CLEAR_SCREEN = "\x1b[1;1H\x1b[2J"
YOU_WIN = "You win!"
YOU_LOSE = "You lose!"
CLASSIC_PROMPT = "Guess a letter: "
CLASSIC_USAGE = (
    "wrong number of arguments\n"
    "usage: ./hangman <secret word or phrase>\n"
    "if the secret is multiple words, you must quote it"
)
STARS_BANNER = f"""
                      Welcome to HANGMAN

You will be asked to guess the computer's secret word.
The word will be displayed as a number of *'s.  Every time
you guess a letter correctly, that letter will be shown in its
correct position in the word.  If you guess incorrectly, the
number of tries you have left will be decremented.  You will be
given a maximum of {STARS.lives} incorrect guesses.

"""

# Head, arms, waist and legs, after each number of misses.
_FIGURES = (
    ("", "", "", ""),
    ("(_)", "", "", ""),
    ("(_)", " |", " |", ""),
    ("(_)", "/|", " |", ""),
    ("(_)", "/|\\", " |", ""),
    ("(_)", "/|\\", " |", "/"),
    ("(_)", "/|\\", " |", "/ \\"),
)
GALLOWS = tuple(
    f"  _____\n |     |\n{head:7}|\n{arms:7}|\n{waist:7}|\\\n{legs:7}| \\\n     __|__\\\n"
    for head, arms, waist, legs in _FIGURES
)


def classic_frame(game: Game) -> str:
    """Gives the screen that hangman-classic prints: the gallows, the phrase and the missed letters.

    The prompt is not included. At most six lives may be lost.
    """
    board = game.board
    return (
        f"{CLEAR_SCREEN}{GALLOWS[board.lives_lost]}\n\n"
        f"    Phrase: {board.masked}\nEliminated: {board.missed}\n\n"
    )


def result_line(game: Game, guesser_is_player: bool = True) -> str:
    """Gives the `You win!` or `You lose!` line of a finished game, with no newline.

    Where someone else did the guessing, the player wins if the guesser lost.
    """
    verdict = YOU_WIN if (game.outcome == "won") == guesser_is_player else YOU_LOSE
    return f"{verdict} The secret phrase was: {game.secret}"


def stars_round(game: Game) -> str:
    """Gives what hangman-random prints before a guess: the word, turns left and prompt."""
    turns = "1 turn" if game.lives_left == 1 else f"{game.lives_left} turns"
    return f"\n{game.board.masked}\n{turns} left\nEnter a letter:  "


def stars_result(game: Game) -> str:
    """Gives the lines with which hangman-random ends a finished game."""
    if game.outcome == "won":
        return f"\nCongratulations!\nYou guessed the secret word:  {game.secret}.\n"
    return f"\nSorry, no more turns left.  The secret word was {game.secret}.\n"
