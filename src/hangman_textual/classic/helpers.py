"""The four helper functions and three constants that belong to the classic format."""

from hangman_textual.classic.streams import read_character
from hangman_textual.core import CLEAR_SCREEN, LOSING_MISTAKE, MAX_LENGTH, text, validation

__all__ = [
    "CLEAR_SCREEN",
    "LOSING_MISTAKE",
    "MAX_LENGTH",
    "is_lowercase_letter",
    "read_letter",
    "string_contains_character",
    "validate_secret",
]


def string_contains_character(s: str, c: str) -> bool:
    """Returns True if the single character c occurs in s."""
    return validation.contains_character(s, c)


def is_lowercase_letter(c: str) -> bool:
    """Returns True if c is a single letter from a to z."""
    return validation.is_lowercase_letter(c)


def validate_secret(secret: str) -> bool:
    """Returns True if the secret is valid. If it is not, the reason is printed."""
    error = validation.secret_error(secret)
    if error is not None:
        print(error)
    return error is None


def read_letter() -> str:
    """Prompts for a guess, and gives the one character on the next line, even if it is no letter.

    Gives "" if the line is empty or has several characters. Raises EOFError at the end of input.
    """
    print(text.CLASSIC_PROMPT, end="", flush=True)
    return read_character()
