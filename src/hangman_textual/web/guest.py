"""A pupil's process. It speaks textual-serve's protocol on its standard input and output."""

import os
import signal
import socket
import sys
from pathlib import Path


def set_environment() -> None:
    """The terminal is the browser's, not the teacher's. Textual reads this when it is imported."""
    for name in list(os.environ):
        if name.startswith(("TEXTUAL", "TERM", "LC_TERMINAL")) or name in ("NO_COLOR", "LINES"):
            del os.environ[name]
    os.environ.update(TERM_PROGRAM="textual", TEXTUAL_COLOR_SYSTEM="truecolor")


def run_forked(connection: socket.socket, *arguments: str) -> None:
    os.dup2(connection.fileno(), 0)
    os.dup2(connection.fileno(), 1)
    # multiprocessing has closed the old one.
    sys.__stdin__ = open(0, closefd=False)  # type: ignore[misc]  # noqa: SIM115
    run(*arguments)


def run(folder: str, pupil_id: str, columns: str, rows: str) -> None:
    # A traceback could hold the word, and the teacher's terminal may be on the projector.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    # Ctrl+C in that terminal is for the server alone.
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    else:
        os.setsid()
    set_environment()
    os.environ.update(COLUMNS=columns, ROWS=rows)
    from hangman_textual.tui.browser import run_guest

    run_guest(Path(folder), int(pupil_id))


if __name__ == "__main__":
    run(*sys.argv[1:])
