"""A typed answer compared with the word, letter by letter."""

import unicodedata
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

from hangman_textual.core.alphabet import Alphabet, tiles_of


class ComparedLetter(NamedTuple):
    """One place of the comparison. A missing letter has no `typed`, and an extra one no `right`."""

    typed: str
    right: str
    kind: Literal["right", "wrong", "missing", "extra"]


def compare(typed: str, word: str, alphabet: Alphabet) -> tuple[ComparedLetter, ...]:
    """The letters in order, with as few faults as can be found. Capitals are no fault."""
    given, wanted = (tiles_of(unicodedata.normalize("NFC", text)) for text in (typed, word))

    def pair(first: list[str], second: list[str]) -> list[ComparedLetter]:
        return [_compared(*tiles, alphabet) for tiles in zip_longest(first, second, fillvalue="")]

    first, second = ([alphabet.lower(tile) for tile in tiles] for tiles in (given, wanted))
    runs = SequenceMatcher(None, first, second, autojunk=False).get_opcodes()
    aligned = []
    for _, start, end, word_start, word_end in runs:
        aligned += pair(given[start:end], wanted[word_start:word_end])
    # Two swapped letters read better as two wrong ones than as one extra and one missing.
    in_place = pair(given, wanted)
    return tuple(min(in_place, aligned, key=_faults))


def _compared(typed: str, right: str, alphabet: Alphabet) -> ComparedLetter:
    """Pre: at least one of the two is not empty."""
    if not typed:
        return ComparedLetter(typed, right, "missing")
    if not right:
        return ComparedLetter(typed, right, "extra")
    is_same = alphabet.lower(typed) == alphabet.lower(right)
    return ComparedLetter(typed, right, "right" if is_same else "wrong")


def _faults(letters: list[ComparedLetter]) -> int:
    """The number of letters that are not right."""
    return len([each for each in letters if each.kind != "right"])
