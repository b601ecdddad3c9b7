"""The dialogs that a command shows without a game. Imported on first use, as it loads Textual."""

from contextlib import closing

import click

from hangman_textual.cli.output import warn
from hangman_textual.cli.terminal import require_terminal
from hangman_textual.play.options import Options, Settings
from hangman_textual.play.players import Household, Player
from hangman_textual.storage.folder import data_folder
from hangman_textual.storage.store import Store
from hangman_textual.tui.app import DialogApp
from hangman_textual.tui.screens.dialog import Dialog
from hangman_textual.tui.screens.editor import EditorDialog
from hangman_textual.tui.screens.players import WhoIsPlayingDialog
from hangman_textual.tui.screens.question import QuestionDialog
from hangman_textual.tui.terminal import run_to_end
from hangman_textual.words.library import Library
from hangman_textual.words.model import OtherReading, WordList


def ask(choices: list[OtherReading]) -> OtherReading:
    """Leaving the question unanswered ends the command."""
    picked: list[OtherReading] = []
    _run(QuestionDialog(choices, picked.append))
    if not picked:
        raise click.exceptions.Exit
    return picked[0]


def edit(library: Library, word_list: WordList) -> str | None:
    """Gives the name that the list was saved under, if it was."""
    require_terminal(f"a text editor on the files in {library.folder}")
    saved: list[str] = []
    editor = EditorDialog(library, word_list, saved.append)
    editor.ending = "leave"
    _run(editor)
    return saved[0] if saved else None


def ask_who_is_playing(household: Household) -> Player | None:
    """Gives the player who is chosen, or None if the question is left unanswered."""
    picked: list[Player] = []
    try:
        _run(WhoIsPlayingDialog(household, picked.append))
    except click.exceptions.Exit as stopped:
        # A bare `hangman` does not run within click, which would turn this into an exit status.
        raise SystemExit(stopped.exit_code) from None
    return picked[0] if picked else None


def _run(dialog: Dialog) -> None:
    with closing(Store(Household(data_folder()).last_to_play.folder)) as store:
        theme = Settings.from_stored(store.settings(), Options()).theme
        for warning in store.take_warnings():
            warn(warning)
    if status := run_to_end(DialogApp(dialog, theme)):
        raise click.exceptions.Exit(status)
