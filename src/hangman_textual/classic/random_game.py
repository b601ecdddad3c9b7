"""`hangman-random`: the computer deals the word."""

import argparse
import random

from hangman_textual.classic import streams
from hangman_textual.core import MAX_LENGTH, STARS, Game, text
from hangman_textual.words.packs import simple_words


def main() -> int:
    """Plays one game on the standard streams, and gives the exit status."""
    return streams.run(lambda: play(choose_word(streams.arguments())))


def choose_word(arguments: list[str]) -> str:
    """Gives the word named by --word, or else a random one from the English packs.

    Exits the program after --help, or if the arguments are wrong.
    """
    parser = argparse.ArgumentParser(
        prog="hangman-random",
        description="Guess the computer's word, a letter a line. The seventh miss loses.",
    )
    parser.add_argument("--word", type=_parse_word, help="play this word instead of a random one")
    parser.add_argument("--seed", type=int, metavar="N", help="deal the same word every time")
    options = parser.parse_args(arguments)
    if options.word and options.seed is not None:
        parser.error("--word and --seed cannot be used together: each fixes the word")
    return options.word or random.Random(options.seed).choice(simple_words())


def _parse_word(typed: str) -> str:
    """Gives the value of --word in lowercase. Raises ArgumentTypeError unless it is a-z."""
    if not (typed.isascii() and typed.isalpha() and len(typed) <= MAX_LENGTH):
        raise argparse.ArgumentTypeError(f"the word must be 1 to {MAX_LENGTH} letters, a-z only")
    return typed.lower()


def play(word: str) -> int:
    """Plays hangman-random on a word of letters a-z, and gives the exit status, which is 0."""
    game = Game(word, STARS)
    print(text.STARS_BANNER, end="")
    while not game.over:
        print(text.stars_round(game), end="", flush=True)
        letter = streams.read_character()
        if letter.isascii():
            game = game.guess(letter)
    print(text.stars_result(game), end="")
    return 0
