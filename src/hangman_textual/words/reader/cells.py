"""Small questions about one row of cells, or about the text of one cell."""

import re
from collections.abc import Iterable, Sequence

from hangman_textual.words.reader.punctuation import BRACKETS
from hangman_textual.words.text.grammar import without_particles

# A phrase of up to this many words is short.
SHORT_PHRASE = 3


def filled(cells: Iterable[str]) -> list[str]:
    """Gives the cells that are not blank, without the spaces around them."""
    return [text for cell in cells if (text := cell.strip())]


def cell_at(cells: Sequence[str], column: int | None) -> str:
    """Gives a cell's stripped text, or "" if the column is None or the row is too short."""
    if column is None or column >= len(cells):
        return ""
    return cells[column].strip()


def word_count(text: str) -> int:
    """Counts an entry's words, ignoring articles, brackets and alternatives.

    `der Hund (m), -e` has 1, and `ice cream / gelato` has 2.
    """
    if text.isalpha():
        return 1
    first_alternative = re.split("[,;/\n]", BRACKETS.sub("", text))[0]
    return len(without_particles(first_alternative.replace("-", "")))


def is_short(text: str) -> bool:
    """Returns True if an entry has up to three words, as `word_count` counts them."""
    return word_count(text) <= SHORT_PHRASE


def is_long_sentence(text: str) -> bool:
    """Returns True for five or more words that end in punctuation: `Learn these ones by Friday.`"""
    has_five_words = len(text.split(maxsplit=4)) == 5
    return has_five_words and text.rstrip().endswith((".", "!", "?", ":"))
