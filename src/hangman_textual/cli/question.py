"""The one question about a file, asked in lines or in a dialog."""

import click

from hangman_textual.cli.terminal import can_ask, can_draw
from hangman_textual.words.cleaning import capital, shorten
from hangman_textual.words.model import OtherReading
from hangman_textual.words.question import Ask


def asking(in_dialog: bool = False) -> Ask | None:
    """None on a pipe, where nothing is asked."""
    if not can_ask():
        return None
    return _ask_in_dialog if in_dialog and can_draw() else _ask_in_lines


def _ask_in_dialog(choices: list[OtherReading]) -> OtherReading:
    from hangman_textual.cli import dialogs

    return dialogs.ask(choices)


def _ask_in_lines(choices: list[OtherReading]) -> OtherReading:
    click.echo(click.style(choices[0].question, bold=True))
    for number, choice in enumerate(choices, 1):
        click.echo(f"\n{number}. {capital(shorten(choice.description, 74))}")
        for entry in choice.rows:
            word, clue = entry.word, entry.clue
            click.echo("     " + shorten(f"{word} - {clue}" if clue else word, 72))
    numbers = click.IntRange(1, len(choices))
    prompt = "\nType a number, or press Enter for 1"
    return choices[int(click.prompt(prompt, 1, type=numbers, show_default=False)) - 1]
