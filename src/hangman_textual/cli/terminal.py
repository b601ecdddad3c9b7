"""What the terminal that a command runs in is able to do."""

import os
import sys

from hangman_textual.core import HangmanError


def can_ask() -> bool:
    """True if someone is there to answer: no standard stream is a pipe or a file."""
    return not _redirected_streams()


def can_draw() -> bool:
    """True if the terminal can move its cursor, as a full screen needs."""
    return os.environ.get("TERM") != "dumb"


def require_terminal(remedy: str = "hangman --plain to play in lines") -> None:
    """Raises HangmanError, with the cause and this remedy, if no full screen can be shown."""
    redirected = _redirected_streams()
    if redirected:
        cause = f"standard {redirected[0]} is not a terminal"
    elif not can_draw():
        cause = "this terminal cannot move its cursor (TERM=dumb)"
    else:
        return
    message = f"The game needs a terminal, but {cause}. Use {remedy}."
    if redirected == ["error"]:
        # Standard error is redirected, so the user would not see the message there.
        print(message)
    raise HangmanError(message)


def _redirected_streams() -> list[str]:
    """The names of the standard streams that are not a terminal."""
    streams = {"input": sys.stdin, "output": sys.stdout, "error": sys.stderr}
    return [name for name, stream in streams.items() if not (stream and stream.isatty())]
