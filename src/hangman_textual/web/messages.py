"""What a browser may say over its websocket. Only keys, taps and a window's size reach the app."""

import json
import re
from typing import Any, NamedTuple

from hangman_textual.web import limits

_TEXT = r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]"
_TYPED = re.compile(rf"(?:{_TEXT}|[\x01-\x1a\x7f])+")
# Whole sequences only: Textual would obey others, such as one that sets any size of window, and
# would join the halves of one that came in two messages.
_SEQUENCE = re.compile(
    r"\x1b(?:\[(?:1;[2-8])?[A-DFHZ]"  # Arrows, Home, End and Shift+Tab.
    r"|\[(?:[1-6]|1[1-9]|2[0-4])(?:;[2-8])?~|O[A-DFHP-S]"  # Editing and function keys.
    r"|\[<[0-9]{1,2};[1-9][0-9]{0,2};[1-9][0-9]{0,2}[Mm]"  # The mouse.
    rf"|\[200~(?:{_TEXT}|[\t\r])*\x1b\[201~)"  # A paste.
)
# Esc in the kitty protocol, which is not the start of something longer and so needs no wait.
_ESCAPE = "\x1b[27u"


class Size(NamedTuple):
    columns: int
    rows: int


class RefusedError(Exception):
    """The message is a sentence for the pupil."""


def read(text: str) -> str | Size | None:
    """Keys for the app ("" for a key that it has no use for), a new size, or None for a ping."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    match message:
        case ["stdin", "\x1b"]:
            return _ESCAPE
        case ["stdin", str(keys)]:
            return keys if _TYPED.fullmatch(keys) or _SEQUENCE.fullmatch(keys) else ""
        case ["resize", {"width": columns, "height": rows}]:
            return size(columns, rows)
        case ["ping", _]:
            return None
    raise RefusedError("The page sent something that the game does not understand.")


def size(columns: Any, rows: Any) -> Size:
    for value, most in ((columns, limits.MOST_COLUMNS), (rows, limits.MOST_ROWS)):
        if type(value) is not int or not 1 <= value <= most:
            raise RefusedError(
                f"A window can be at most {limits.MOST_COLUMNS} columns by {limits.MOST_ROWS} rows."
            )
    return Size(columns, rows)


def cost(message: str | Size | None) -> int:
    """In keys, for the pupil's allowance."""
    if isinstance(message, Size):
        return limits.RESIZE_COST
    return len(message) if message and not message.startswith("\x1b") else 1
