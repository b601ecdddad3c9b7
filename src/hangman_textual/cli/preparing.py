"""Reads the list that a command's options name, with whatever has to be asked or said about it."""

from functools import partial
from pathlib import Path

from hangman_textual.cli import output
from hangman_textual.play.options import Options
from hangman_textual.play.setup import prepare
from hangman_textual.play.sources.lists import Lists


def prepared(
    options: Options, folder: Path, button: str = "Go on", plain: bool = False
) -> tuple[Options, Lists]:
    """Checks the options, and reads the list that they name, by way of its check if it needs one.

    `button` says what accepting the check leads to. With `plain`, the check is in sentences.
    """
    settle = None
    if options.words.is_file:
        # Imported here, because loading click and the check would slow the start.
        from hangman_textual.cli import checking

        settle = partial(checking.settle, button=button, plain=plain)
    options, lists = prepare(options, folder, settle)
    for notice in lists.notices:
        output.warn(notice)
    return options, lists
