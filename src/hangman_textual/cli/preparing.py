"""Reads the list that a command's options name, with whatever has to be asked or said about it."""

from pathlib import Path

from hangman_textual.cli import output
from hangman_textual.play.options import Options
from hangman_textual.play.setup import prepare
from hangman_textual.play.sources.lists import Lists


def prepared(options: Options, folder: Path, in_dialog: bool = False) -> tuple[Options, Lists]:
    """Checks the options, and asks and says what there is to about the list that they name."""
    ask = None
    if options.words.is_file:
        # Imported here, because loading click would slow the start.
        from hangman_textual.cli.question import asking

        ask = asking(in_dialog)
    options, lists = prepare(options, folder, ask)
    if lists.chosen:
        output.report_list(lists.chosen)
    return options, lists
