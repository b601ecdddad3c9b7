"""The dialogs that a command shows without a game. Imported on first use, as it loads Textual."""

from contextlib import closing

from hangman_textual.cli.output import warn
from hangman_textual.cli.terminal import require_terminal
from hangman_textual.play.options import Options, Settings
from hangman_textual.play.players import Household, Player
from hangman_textual.storage.folder import data_folder
from hangman_textual.storage.store import Store
from hangman_textual.tui.app import DialogApp
from hangman_textual.tui.screens.check import CheckDialog
from hangman_textual.tui.screens.dialog import Dialog
from hangman_textual.tui.screens.editor import EditorDialog
from hangman_textual.tui.screens.players import WhoIsPlayingDialog
from hangman_textual.tui.terminal import run_to_end
from hangman_textual.words.check.check import Check
from hangman_textual.words.library import Library, Saved
from hangman_textual.words.reader import Report


def check_on_screen(check: Check, button: str) -> Check | None:
    """Shows the check in a dialog. Gives it as accepted, or None if the user cancels."""
    accepted: list[Check] = []
    _run(CheckDialog(check, accepted.append, button))
    return accepted[0] if accepted else None


def edit(library: Library, report: Report) -> Saved | None:
    """Opens the editor on a list. Gives the list as it was saved, or None if it was not."""
    require_terminal(f"a text editor on the files in {library.folder}")
    saved: list[Saved] = []
    _run(EditorDialog(library, report, saved.append, then_plays=False))
    return saved[0] if saved else None


def ask_who_is_playing(household: Household) -> Player | None:
    """Gives the player who is chosen, or None if the question is left unanswered."""
    picked: list[Player] = []
    _run(WhoIsPlayingDialog(household, picked.append))
    return picked[0] if picked else None


def _run(dialog: Dialog) -> None:
    """Shows a dialog in the player's theme until it closes. A signal ends the command."""
    with closing(Store(Household(data_folder()).last_to_play.folder)) as store:
        theme = Settings.from_stored(store.settings(), Options()).theme
        for warning in store.take_warnings():
            warn(warning)
    if status := run_to_end(DialogApp(dialog, theme)):
        # A bare `hangman` does not run within click, so nothing would catch click's own Exit.
        raise SystemExit(status)
