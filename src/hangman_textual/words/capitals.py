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
# Names that are ordinary words too, so that the dictionary leaves them out. They are ignored.
_NAMES_OR_WORDS = {"march", "may", "august", "mercury", "earth", "mars", "china", "turkey"}


def with_required_capitals(entries: Sequence[Entry], language: str) -> tuple[Entry, ...]:
    """Gives a list's entries with `needs_capitals` set wherever a capital is part of the word.

    Capitals do not count if the list starts every word with one out of habit. They always count for
    words that differ only in their capitals, such as `morgen` and `Morgen`.
    """
    capitalised = {entry.word for entry in entries if not entry.word.islower()}
    if not capitalised and not any(entry.needs_capitals for entry in entries):
        return tuple(entries)
    words = {entry.word for entry in entries}
    required = _differing_only_in_case(capitalised, words)
    if any(map(_starts_in_lowercase, words)) or _capitals_are_meant(capitalised, language):
        required.update(filter(_has_capital_of_its_own, capitalised))
    return tuple(_with_needs_capitals(entry, entry.word in required) for entry in entries)


def _with_needs_capitals(entry: Entry, needs_capitals: bool) -> Entry:
    """Sets an entry's `needs_capitals`. To save memory, an unchanged entry is not copied."""
    if entry.needs_capitals == needs_capitals:
        return entry
    return replace(entry, needs_capitals=needs_capitals)


def _differing_only_in_case(capitalised: set[str], words: set[str]) -> set[str]:
    """Finds the words that differ from another word only in their capitals.

    `capitalised` has those of the `words` that are not all in lowercase.
    """
    twins: set[str] = set()
    first_by_lowercase: dict[str, str] = {}
    for word in capitalised:
        lowercase = word.lower()
        other = lowercase if lowercase in words else first_by_lowercase.setdefault(lowercase, word)
        if other != word:
            twins.update((word, other))
    return twins


def _starts_in_lowercase(word: str) -> bool:
    """Returns True if the first letter is in lowercase, as in `because` and `der Hund`."""
    return next(filter(str.isalpha, word), "").islower()


def _capitals_are_meant(words: set[str], language: str) -> bool:
    """Returns True if the capitals matter in a list whose words all start with one.

    They do in German, and in English if most of the words are names. Otherwise they are just how
    the list was typed.
    """
    if all(word.isupper() for word in words):
        return False
    if language != "en":
        return language == "de"
    names = set(_ENGLISH_NAMES.read_text(encoding="utf-8").splitlines())
    unambiguous = {folded(word) for word in words} - _NAMES_OR_WORDS
    return 2 * len(unambiguous & names) > len(unambiguous)


def _has_capital_of_its_own(word: str) -> bool:
    """Returns True if the word has a capital, other than the one that starts a sentence."""
    if is_sentence(word):
        word = re.sub(r"[^\W\d_]", "", word, count=1)
    return word != word.lower()
