"""The answer that is being typed, in a game's Solve, in practice and in a spelling test."""

import unicodedata
from typing import NamedTuple

from hangman_textual.core import MAX_LENGTH
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.core.validation import straighten_apostrophes

_LONGEST = 2 * MAX_LENGTH


class Draft(NamedTuple):
    """What has been typed of the whole word. While there is a draft, a key is not a guess."""

    text: str = ""
    # Why this text was not taken as an answer. It is said until the text changes.
    objection: str = ""

    def with_typed(self, character: str) -> "Draft":
        """The draft after one more key. A combining accent joins the letter before it."""
        text = unicodedata.normalize("NFC", self.text + character)
        return Draft(straighten_apostrophes(text)[:_LONGEST])

    def erased(self) -> "Draft":
        """The draft without its last character, and without that character's accents."""
        return Draft("".join(tiles_of(self.text)[:-1]))
