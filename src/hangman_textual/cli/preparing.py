"""Reads the list that a command's options name, and shows its check and its warnings."""

from functools import partial
from pathlib import Path

from hangman_textual.cli import output
from hangman_textual.play.options import Options
from hangman_textual.play.setup import prepare
from hangman_textual.play.sources.lists import Lists


def prepare_list(
    options: Options, folder: Path, button: str = "Go on", plain: bool = False
) -> tuple[Options, Lists]:
    """Validates the options and reads the list that they name. Gives both, ready for play.

    A file that needs checking is shown to the user first. `button` is the label for accepting the
    check. With `plain`, the check is printed as sentences.
    """
    settle = None
    if options.words.is_file:
        # Imported here, because loading click and the check would slow the start.
        from hangman_textual.cli import checking

        settle = partial(checking.check_if_needed, button=button, plain=plain)
    options, lists = prepare(options, folder, settle)
    for notice in lists.notices:
        output.warn(notice)
    return options, lists
