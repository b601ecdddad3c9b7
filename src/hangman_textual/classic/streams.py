"""Standard streams as both line games need them."""

import errno
import io
import os
import sys
from collections.abc import Callable

_CHUNK = 4096


def read_character() -> str:
    """The next line's only character, white space around it aside, else "".

    A line of any length is read in constant memory. Raises EOFError at the end of input.
    """
    chunk = sys.stdin.readline(_CHUNK) if sys.stdin else ""
    line = chunk.removeprefix("\ufeff")
    if not line:
        raise EOFError
    alone = line.removesuffix("\n").removesuffix("\r")
    if len(alone) == 1:
        return alone
    # Two visible characters already make the line no guess, so no more are kept.
    visible = "".join(line.split())[:2]
    while chunk and not chunk.endswith("\n"):
        chunk = sys.stdin.readline(_CHUNK)
        visible = (visible + "".join(chunk.split()))[:2]
    return visible if len(visible) == 1 else ""


def arguments() -> list[str]:
    """The arguments read as UTF-8 in any locale; other bytes are kept."""
    return [os.fsencode(each).decode("utf-8", "surrogateescape") for each in sys.argv[1:]]


def is_closed_pipe(error: OSError) -> bool:
    """Whether the error says that nobody reads the output any more."""
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_windows_way


def run(game: Callable[[], int]) -> int:
    """The exit status that `game` gives, or a fault's, with no traceback."""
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
        return 130
    except OSError as error:
        # Python flushes again on exit, and would report the same fault with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if is_closed_pipe(error):
            return 141
        print(f"the game cannot go on: {error.strerror}", file=sys.stderr)
        return 1
    return status
