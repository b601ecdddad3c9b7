"""Reads the arguments and guesses of both line games, and handles faults in their streams."""

import errno
import io
import os
import sys
from collections.abc import Callable

# The most characters of a line that are held in memory at once.
_CHUNK = 4096
# A shell reports a program that a signal ended as 128 plus the signal's number.
_INTERRUPTED_STATUS = 130
CLOSED_PIPE_STATUS = 141


def read_character() -> str:
    """Reads a line of standard input, and gives its one character, or "" if it has none or several.

    White space around the character is ignored, but a lone space is given as it is. A line of any
    length is read in constant memory. Raises EOFError at the end of input.
    """
    chunk = sys.stdin.readline(_CHUNK) if sys.stdin else ""
    line = chunk.removeprefix("\ufeff")
    if not line:
        raise EOFError
    without_newline = line.removesuffix("\n").removesuffix("\r")
    if len(without_newline) == 1:
        return without_newline
    # A line with two visible characters is not a guess, so there is no need to keep more.
    visible = "".join(line.split())[:2]
    while chunk and not chunk.endswith("\n"):
        chunk = sys.stdin.readline(_CHUNK)
        visible = (visible + "".join(chunk.split()))[:2]
    return visible if len(visible) == 1 else ""


def arguments() -> list[str]:
    """Gives the command-line arguments, read as UTF-8 in any locale. Invalid bytes are kept."""
    return [os.fsencode(each).decode("utf-8", "surrogateescape") for each in sys.argv[1:]]


def is_closed_pipe(error: OSError) -> bool:
    """Returns True if the error says that nobody reads the output any more."""
    # Windows reports a write to a closed pipe as an invalid argument.
    is_closed_on_windows = (
        sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    )
    return isinstance(error, BrokenPipeError) or is_closed_on_windows


def discard_output() -> None:
    """Sends all further standard output to the null device, after a write to it has failed.

    Python flushes the output again on exit, and would report the same fault with a traceback.
    """
    standard_output = 1
    os.dup2(os.open(os.devnull, os.O_WRONLY), standard_output)


def run(game: Callable[[], int]) -> int:
    """Calls `game` with the standard streams set to UTF-8, and gives the exit status.

    The end of input, Ctrl+C and a closed pipe each end it with their own status and no traceback.
    """
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")
    try:
        status = game()
        print(end="", flush=True)
    except EOFError:
        print("the input ended before the game did", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS
    except OSError as error:
        discard_output()
        if is_closed_pipe(error):
            return CLOSED_PIPE_STATUS
        print(f"the game cannot go on: {error.strerror}", file=sys.stderr)
        return 1
    return status
