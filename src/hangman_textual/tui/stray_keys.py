"""Spots keys that nobody pressed.

Textual spells out an escape sequence that it cannot read, such as two quick Alt combinations
("^a^b") or a terminal's report ("[?62c"). Their letters must not be guesses.
"""

from textual.events import Key

# Far quicker than anyone types.
_SAME_SEQUENCE_SECONDS = 0.02


class StrayKeys:
    def __init__(self) -> None:
        self._opener: Key | None = None

    def is_stray(self, event: Key) -> bool:
        """Must see every key, in order."""
        opener, character = self._opener, event.character or ""
        is_close = opener is not None and event.time - opener.time < _SAME_SEQUENCE_SECONDS
        if character in ("^", "["):
            self._opener = event
        elif not (
            is_close and opener and opener.character == "[" and character in "0123456789;:?<=>$"
        ):
            self._opener = None
        return is_close and character.isprintable() and character != ""
