"""Tidies and compares the names of players, pupils, teams and classes."""

import re
import unicodedata

from hangman_textual.core import HangmanError
from hangman_textual.core.validation import printable, straighten_apostrophes

LONGEST_NAME = 24
# Characters that Unicode calls letters or symbols, but that show as nothing, such as Hangul's
# fillers and Braille's blank.
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u3164\uffa0\u2800\ufffd", " "))
# Joiners and variation selectors, which change only how their neighbours are drawn.
_UNSEEN = dict.fromkeys([0x034F, 0x200C, 0x200D, *range(0xFE00, 0xFE10)], "")
# The end of a name such as "Sam (2)".
_NUMBER = re.compile(r" \([0-9]+\)$")


def tidy_name(typed: str) -> str:
    """The name with single spaces, and without characters that show as nothing.

    Raises HangmanError if nothing visible is left, or it is too long for a scoreboard.
    """
    visible = printable(unicodedata.normalize("NFC", typed)).translate(_BLANKS)
    name = " ".join(visible.split())
    # The categories are letters, numbers, punctuation and symbols.
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise HangmanError("A name cannot be empty. Type some letters.")
    if len(name) > LONGEST_NAME:
        raise HangmanError(f"A name can have up to {LONGEST_NAME} characters. Shorten it.")
    return name


def name_key(name: str) -> str:
    """Returns the form in which names are compared.

    It ignores case, spacing, kinds of apostrophe and invisible joiners.
    """
    plain = unicodedata.normalize("NFKC", straighten_apostrophes(name)).casefold()
    return " ".join(plain.translate(_UNSEEN).split())


def split_number(name: str) -> tuple[str, str]:
    """Splits off the number that tells two pupils of one name apart.

    "Sam (2)" gives "Sam" and " (2)". "Sam" gives "Sam" and "".
    """
    own = _NUMBER.sub("", name)
    return own, name[len(own) :]
