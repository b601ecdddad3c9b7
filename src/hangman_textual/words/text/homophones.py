"""Finds the words that sound the same as another word."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from hangman_textual.words.text.cleaning import folded

_TABLE = Path(__file__).parents[1] / "data" / "homophones.txt"


def sounds_like_another(word: str, language: str, words_of_list: Iterable[str]) -> bool:
    """Returns True if a pupil who only hears the word could reasonably write a different one.

    That is so for an English homophone such as `their`. It is also so for a word that differs only
    in accents or capitals from another in its list, as `ou` does from `où`.
    """
    if language == "en" and word.lower() in _english_homophones():
        return True
    bare = folded(word)
    return any(
        len(other) == len(word) and other != word and folded(other) == bare
        for other in words_of_list
    )


@cache
def _english_homophones() -> frozenset[str]:
    """Loads the English words that sound like another, in lowercase."""
    lines = _TABLE.read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
