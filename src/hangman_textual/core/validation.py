"""What a secret may hold, and what any text may send to a terminal."""

import unicodedata
from collections.abc import Callable

from hangman_textual.core.alphabet import ENGLISH, SCRIPTS, Alphabet, script_of

MAX_LENGTH = 256
PUNCTUATION = " '-"
_APOSTROPHES = str.maketrans("‘’‛ʼ´`", "''''''")
# Unicode's control, format, surrogate and private characters, and line and paragraph separators.
_UNSAFE_CATEGORIES = ("Cc", "Cf", "Cs", "Co", "Zl", "Zp")
# The joiners that Persian and emoji need, and the tags that spell flags such as Scotland's.
_ALLOWED_INVISIBLES = frozenset(("\n", "\u200c", "\u200d", *map(chr, range(0xE0061, 0xE0080))))


class HangmanError(Exception):
    """An error that the player can mend. Its message is a sentence that names the cause."""


def contains_character(text: str, character: str) -> bool:
    """Returns True if character is a single character that occurs in text."""
    return len(character) == 1 and character in text


def is_lowercase_letter(character: str) -> bool:
    """Returns True if the text is a single letter from a to z."""
    return contains_character(ENGLISH.letters, character)


def is_playable_letter(character: str) -> bool:
    """Returns True for a Latin, Cyrillic or Greek letter. The text must be one character."""
    return script_of(character) in SCRIPTS


def secret_error(secret: str, is_letter: Callable[[str], bool] = is_lowercase_letter) -> str | None:
    """Gives the message that says why the secret is not valid, or None if it is valid.

    `is_letter` says which characters count as letters. The message does not end in a newline.
    """
    if len(secret) > MAX_LENGTH:
        return f"the secret phrase is over {MAX_LENGTH} characters"
    for character in secret:
        if not is_letter(character) and character not in PUNCTUATION:
            return (
                f"invalid character: '{character}'\n"
                "the secret phrase must contain only lowercase letters, spaces, hyphens, "
                "and apostrophes"
            )
    return None


def straighten_apostrophes(text: str) -> str:
    """Gives the text with each curly apostrophe, or accent typed as one, replaced by `'`."""
    return text.translate(_APOSTROPHES)


def tidy_secret(typed: str, alphabet: Alphabet = ENGLISH) -> str:
    """Puts a typed secret in lowercase and NFC, with straight apostrophes. It may be invalid."""
    return straighten_apostrophes(alphabet.lower(unicodedata.normalize("NFC", typed)))


def printable(text: str) -> str:
    """Makes text safe for a terminal, by replacing control and invisible characters with U+FFFD.

    Newlines stay, and so do the joiners that some scripts and emoji need.
    """
    if text.isprintable():
        return text
    return "".join(
        "\ufffd"
        if c not in _ALLOWED_INVISIBLES and unicodedata.category(c) in _UNSAFE_CATEGORIES
        else c
        for c in text
    )
