"""Decides, from a whole list, which of its entries must be spelt with their capitals."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hangman_textual.core.spelling import is_sentence
from hangman_textual.words.entry import Entry
from hangman_textual.words.text.cleaning import folded

# People, places, days and months, in lowercase. It is part of the solver's dictionary.
_ENGLISH_NAMES = Path(__file__).parents[1] / "solver" / "data" / "names.txt"
# Names that are ordinary words too, so that the dictionary leaves them out. They show nothing.
_NAMES_OR_WORDS = {"march", "may", "august", "mercury", "earth", "mars", "china", "turkey"}


def with_capitals_settled(entries: Sequence[Entry], language: str) -> tuple[Entry, ...]:
    """The entries of a whole list, with `needs_capitals` set where a capital is part of the word.

    It is also set on words that differ only in their capitals, such as `morgen` and `Morgen`.
    """
    capitalised = {entry.word for entry in entries if not entry.word.islower()}
    if not capitalised and not any(entry.needs_capitals for entry in entries):
        return tuple(entries)
    words = {entry.word for entry in entries}
    required = _twins(capitalised, words)
    if any(map(_starts_in_lowercase, words)) or _capitals_are_meant(capitalised, language):
        required.update(filter(_has_capital_of_its_own, capitalised))
    return tuple(
        entry
        if entry.needs_capitals == (entry.word in required)
        else replace(entry, needs_capitals=entry.word in required)
        for entry in entries
    )


def _twins(capitalised: set[str], words: set[str]) -> set[str]:
    """Those of the words that differ from another only in capitals. `capitalised` has some."""
    twins: set[str] = set()
    first_by_lowercase: dict[str, str] = {}
    for word in capitalised:
        lowercase = word.lower()
        other = lowercase if lowercase in words else first_by_lowercase.setdefault(lowercase, word)
        if other != word:
            twins.update((word, other))
    return twins


def _starts_in_lowercase(word: str) -> bool:
    """True of `because` and of `der Hund`, which show that the list's capitals are no habit."""
    return next(filter(str.isalpha, word), "").islower()


def _capitals_are_meant(words: set[str], language: str) -> bool:
    """For a list whose words all start with a capital: False if that is the typist's habit."""
    if all(word.isupper() for word in words):
        return False
    if language != "en":
        return language == "de"
    names = set(_ENGLISH_NAMES.read_text(encoding="utf-8").splitlines())
    telling = {folded(word) for word in words} - _NAMES_OR_WORDS
    return 2 * len(telling & names) > len(telling)


def _has_capital_of_its_own(word: str) -> bool:
    """Whether the word has a capital, other than the one that starts a sentence."""
    if is_sentence(word):
        word = re.sub(r"[^\W\d_]", "", word, count=1)
    return word != word.lower()
