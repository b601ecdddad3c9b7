"""`hangman challenge`."""

import click

from hangman_textual.core import CLASSIC
from hangman_textual.play.rounds.challenge import Challenge
from hangman_textual.play.rounds.typed import game_for_a_friend, tidy_clue
from hangman_textual.play.setup import known_language


@click.command()
@click.argument("secret")
@click.option("--clue", metavar="TEXT", default="", help="A clue, which your friend can ask for.")
@click.option("--lang", metavar="CODE", help="The keyboard's language, such as es.")
def challenge(secret: str, clue: str, lang: str | None) -> None:
    """Print a command that lets a friend play your word.

    The code hides the word from a glance. It is not encryption.
    """
    game = game_for_a_friend(secret, CLASSIC, None if lang is None else known_language(lang))
    print(Challenge(game.secret, game.alphabet.language, tidy_clue(clue) or "").command)
