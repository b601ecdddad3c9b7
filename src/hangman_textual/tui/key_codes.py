"""Patches Textual's parser for the kitty keyboard protocol, since some codes crash its thread."""

import re
from functools import cache

from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.keys import Keys
from textual.message import Message

# The key, its shifted and its base-layout forms; the modifiers and the kind of event; the text.
_KITTY = re.compile(r"\x1b\[(\d*)(?::\d*(?::(\d*))?)?(?:;(\d*)(?::(\d*))?)?(;[\d:]*)?([u~A-S])")
_CTRL_BIT = 4
_RELEASE = "3"
# Maps each Cyrillic or Greek letter to the Latin letter on the same physical key.
_LATIN = str.maketrans(
    "йцукенгшщзфыівапролдячсмитьςερτυθιοπασδφγηξκλζχψωβνμ",
    "qwertyuiopassdfghjklzxcvbnmwertyuiopasdfghjklzxcvbnm",
)


@cache
def mend_parser() -> None:
    """Patches Textual's input parser, once, to ignore key and mouse codes that would crash it.

    The class itself is patched, because each driver makes its own parser.
    """
    read_key, read_mouse = XTermParser._parse_extended_key, XTermParser.parse_mouse_code

    def key(parser: XTermParser, sequence: str) -> list[Key] | None:
        """Parses a key code as Textual does, but ignores one that it cannot read."""
        try:
            return read_key(parser, _simplified(sequence))
        except (ValueError, OverflowError):
            return [Key(Keys.Ignore, sequence)]

    def mouse(parser: XTermParser, code: str) -> Message | None:
        """Parses a mouse code as Textual does, but ignores one that it cannot place."""
        try:
            return read_mouse(parser, code)
        except ZeroDivisionError:  # The terminal gave its size as no pixels.
            return None

    XTermParser._parse_extended_key = key  # type: ignore[assignment]
    XTermParser.parse_mouse_code = mouse  # type: ignore[assignment]


def _simplified(sequence: str) -> str:
    """Rewrites a key code of the kitty protocol in the simple form that Textual can read.

    Optional parts are dropped, and Ctrl with a Cyrillic or Greek letter becomes Ctrl with the Latin
    letter on the same key. Any other sequence is unchanged. Raises ValueError for a key's release.
    """
    match = _KITTY.fullmatch(sequence)
    if not match or not any(match.groups()[:-1]):
        return sequence
    code, base, modifiers, event, text, end = match.groups("")
    if event == _RELEASE:
        raise ValueError(sequence)
    # The protocol sends the modifiers' bits plus one.
    has_ctrl = (int(modifiers or 1) - 1) & _CTRL_BIT
    if has_ctrl and not chr(int(code or 1)).isascii():
        code = base or str(ord(chr(int(code)).translate(_LATIN)))
    return f"\x1b[{code};{modifiers}{text}{end}" if modifiers or text else f"\x1b[{code}{end}"
