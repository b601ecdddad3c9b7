"""Keeps `--output` from replacing a file that may hold someone's own work."""

from pathlib import Path

import click

from hangman_textual.cli.terminal import can_ask
from hangman_textual.core import HangmanError
from hangman_textual.core.validation import printable


def confirm_replacing(path: Path) -> None:
    """Raises HangmanError if a file is already at `path`, unless the user agrees to replace it."""
    if not path.is_file():
        return
    if can_ask() and click.confirm(printable(f"{path} already exists. Replace it?")):
        return
    raise HangmanError(f"{path} already exists. Choose another name, or delete that file first.")
