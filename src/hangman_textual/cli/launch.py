"""From the command line to a game, in the app or in plain lines."""

import gc
import os
import sys
from typing import Any

import click

from hangman_textual.cli import output
from hangman_textual.core import HangmanError
from hangman_textual.play.options import Options
from hangman_textual.play.setup import OptionsError, open_session, prepare
from hangman_textual.storage.folder import data_folder


def launch(given: dict[str, Any]) -> int:
    plain = given.pop("plain", False)
    if plain and "art" in given:
        raise click.UsageError("--art and --plain cannot be used together: plain mode has no art.")
    folder = data_folder()
    try:
        options, shelf = prepare(Options(**given), folder)
    except OptionsError as error:
        raise click.UsageError(str(error)) from None
    if shelf.chosen:
        output.report_list(shelf.chosen)
    if not plain:
        _require_terminal()
    session = open_session(options, shelf, folder)
    if plain:
        from hangman_textual.cli.plain import play

        status = play(session)
    else:
        # The app's start makes many objects and no garbage. Its first frame turns this back on.
        gc.disable()
        from hangman_textual.tui.terminal import run_app

        status = run_app(session)
        if session.last_share:
            print(*session.last_share, sep="\n")
    session.dealer.store.close()
    return status


def _require_terminal() -> None:
    streams = {"input": sys.stdin, "output": sys.stdout, "error": sys.stderr}
    faults = [name for name, stream in streams.items() if not (stream and stream.isatty())]
    if faults:
        cause = f"standard {faults[0]} is not a terminal"
    elif os.environ.get("TERM") == "dumb":
        cause = "this terminal cannot move its cursor (TERM=dumb)"
    else:
        return
    message = f"The game needs a terminal, but {cause}. Use hangman --plain to play in lines."
    if faults == ["error"]:
        # The error itself goes where nobody is looking.
        print(message)
    raise HangmanError(message)
