"""Shows the check of a new list at a terminal: on a screen of its own, or in plain sentences."""

import click

from hangman_textual.cli.plain_check import check_in_lines
from hangman_textual.cli.terminal import can_ask, can_draw
from hangman_textual.words.check.check import Check


def show_check(check: Check, button: str, plain: bool) -> Check | None:
    """Shows the check at the terminal. Gives it as accepted, or None if the user cancels.

    `button` is the label for accepting it: "Play", "Add" or "Go on".
    """
    if plain or not can_draw():
        return check_in_lines(check)
    # Imported here, because plain mode never loads Textual.
    from hangman_textual.cli.dialogs import check_on_screen

    return check_on_screen(check, button)


def check_if_needed(check: Check, button: str, plain: bool = False) -> Check:
    """Shows the check if the list needs one and a user is at the terminal, and gives the result.

    If the user cancels, the command exits.
    """
    if not (can_ask() and check.is_needed):
        return check
    accepted = show_check(check, button, plain)
    if accepted is None:
        raise click.exceptions.Exit
    return accepted
