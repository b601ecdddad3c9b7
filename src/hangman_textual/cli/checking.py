"""Shows the check of a new list at a terminal: on a screen of its own, or in plain sentences."""

import click

from hangman_textual.cli.plain_check import check_in_lines
from hangman_textual.cli.terminal import can_ask, can_draw
from hangman_textual.words.check.check import Check


def shown(check: Check, button: str, plain: bool) -> Check | None:
    """The check as the user accepted it, or None if they left it. It needs a terminal.

    `button` says what accepting leads to: "Play", "Add" or "Go on".
    """
    if plain or not can_draw():
        return check_in_lines(check)
    # Imported here, because plain mode never loads Textual.
    from hangman_textual.cli.dialogs import check_on_screen

    return check_on_screen(check, button)


def settle(check: Check, button: str, plain: bool = False) -> Check:
    """Shows the check if it is needed and someone is there. Leaving it ends the command."""
    if not (can_ask() and check.is_needed):
        return check
    accepted = shown(check, button, plain)
    if accepted is None:
        raise click.exceptions.Exit
    return accepted
