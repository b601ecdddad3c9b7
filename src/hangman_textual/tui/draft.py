"""The answer that is being typed, in a game's Solve, in practice and in a spelling test."""

import unicodedata
from typing import NamedTuple

from hangman_textual.core import MAX_LENGTH, Alphabet
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.core.validation import straighten_apostrophes

_MAX_DRAFT_LENGTH = 2 * MAX_LENGTH
# Maps letters such as ß and ø, which Unicode cannot split into a letter and an accent, to a base.
_PLAIN_LETTERS = dict(zip("ßœæøłđðþıəґςєђћљњџ", "soaolddtieгσедтлнц", strict=True))


class Draft(NamedTuple):
    """The text that the player has typed as an answer, but has not yet sent with Enter.

    While there is a draft, a letter key adds to it instead of making a guess.
    """

    text: str = ""
    # Why this text was refused as an answer. The message shows until the text changes.
    objection: str = ""

    def with_typed(self, character: str) -> "Draft":
        """The draft after one more key. A combining accent joins the letter before it."""
        text = unicodedata.normalize("NFC", self.text + character)
        return Draft(straighten_apostrophes(text)[:_MAX_DRAFT_LENGTH])

    def erased(self) -> "Draft":
        """The draft without its last character, and without that character's accents."""
        return Draft("".join(tiles_of(self.text)[:-1]))

    def with_next_accent(self, step: int, special_letters: str, alphabet: Alphabet) -> "Draft":
        """The draft with its last letter in its next form: e, é, è and so on, and then e again.

        The forms are those among `special_letters`. With a step of -1, they go the other way.
        """
        last = alphabet.lower(self.text[-1:])
        plain = _plain_letter(last)
        accented = [each for each in special_letters if _plain_letter(each) == plain]
        forms = list(dict.fromkeys([plain, *accented]))
        if not last or last not in forms:
            return self
        form = forms[(forms.index(last) + step) % len(forms)]
        return Draft(self.text[:-1] + (alphabet.label(form) if self.text[-1].isupper() else form))

    def with_case_changed(self, alphabet: Alphabet) -> "Draft":
        """The draft with its last letter as a capital, or small again if it was one."""
        last = self.text[-1:]
        if not last.isalpha():
            return self
        changed = alphabet.lower(last) if last.isupper() else alphabet.label(last)
        return Draft(self.text[:-1] + changed)


def _plain_letter(letter: str) -> str:
    """The lowercase letter without its accent: `e` for `é`, and `s` for `ß`."""
    return _PLAIN_LETTERS.get(letter, unicodedata.normalize("NFD", letter)[:1])
