"""`hangman-classic SECRET`: one person gives the secret, another guesses."""

from hangman_textual.classic import helpers, streams
from hangman_textual.core import CLASSIC, Game, text


def main() -> int:
    """Plays one game on the standard streams, and gives the exit status."""
    return streams.run(lambda: play(streams.arguments()))


def play(arguments: list[str]) -> int:
    """Plays hangman-classic with these command-line arguments, and gives the exit status.

    The status is 0 after a whole game, and 1 if the arguments are not one valid secret.
    """
    if len(arguments) != 1:
        print(text.CLASSIC_USAGE)
        return 1
    if not helpers.validate_secret(arguments[0]):
        return 1
    game = Game(arguments[0], CLASSIC)
    print(text.classic_frame(game), end="")
    while not game.over:
        letter = helpers.read_letter()
        is_new = not helpers.string_contains_character(game.tried, letter)
        if helpers.is_lowercase_letter(letter) and is_new:
            game = game.guess(letter)
            print(text.classic_frame(game), end="")
    print(text.result_line(game))
    return 0
